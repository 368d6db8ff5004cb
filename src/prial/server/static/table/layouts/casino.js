import { cardLabel } from "../../cards.js";
import { classes, element } from "../../dom.js";
import { button } from "../buttons.js";
import { cardRow, chip, tag } from "../pieces.js";
import { TOP_SLOT } from "../scene.js";
import { holdingNames } from "../seat.js";
import { brief, capital, figure, signed } from "../words.js";
import { bettingDock, offerSpot } from "./casino-bets.js";
import { isBetting, noteBets, noticeMissed, total, unconfirmed } from "./casino-chips.js";

/** @import { HandScene } from "../scene.js" */

const SPOTS = /** @type {const} */ ([
  ["pair_plus", "Pair Plus"],
  ["ante", "Ante"],
  ["play", "Play"],
]);

/** @type {import("./index.js").Layout} */
export const casino = {
  name: "casino",
  title: "The casino",
  ownVerbs: ["bet", "skip"],
  celebrates: ["prial", "running flush"],
  shortcuts: {
    "1 2 3": "Pick a chip",
    "A P": "Put it on Ante; on Pair Plus",
    "U R C N": "Undo; repeat; confirm; ready",
    "F P": "Fold; play",
  },

  house({ view, shown }) {
    const turned = shown.find(({ seat }) => seat === null);
    const attributes = { class: "seat house", role: "group", "aria-label": "The dealer" };
    return element(
      "div",
      { ...attributes, "data-key": "house", "data-slot": TOP_SLOT, "data-seat": "house" },
      element("div", { class: "holding" }, cardRow(turned?.cards ?? view.dealer)),
      element("div", { class: "plate" }, "Dealer"),
      element("div", { class: "standing" }, ...holdingNames(turned?.holdings ?? [])),
    );
  },

  seat(scene, { index, isYou, slot }, player, actions) {
    const slip = scene.window?.[index];
    const bets = { ...player, ...slip };
    const skipped = !total(bets) && (slip?.ready ?? scene.view.phase !== "betting");
    const spots = SPOTS.map(([spot, name]) => {
      const isOpen = isYou && spot !== "play" && isBetting(scene);
      const adding = isOpen ? unconfirmed(scene)[spot] : 0;
      const chips = bets[spot] + adding;
      const face = element(
        "span",
        { class: classes("spot", spot, adding > 0 && "unconfirmed") },
        slot === 0 && element("span", { class: "spot-name" }, name),
        chips > 0 && chip(chips, brief(chips)),
      );
      const said = `${name}: ${figure(chips)}${adding ? ", not confirmed" : ""}`;
      if (!isOpen) return element("span", { role: "img", "aria-label": said }, face);
      return button({ ...offerSpot(spot, actions), label: said }, face);
    });
    const status = skipped ? tag("No bet") : slip?.ready && tag("Ready");
    const row = element("div", { class: classes("stakes spots", !slot && "large") }, ...spots);
    const staked = slip ? total(slip) : 0;
    return slot
      ? { staked, tags: [!skipped && !player.folded && row, status] }
      : { staked, beside: row, tags: [status] };
  },

  centre({ deal }) {
    const { qualifier, min_bet, max_bet } = deal.rules;
    const [rank] = cardLabel(`${qualifier}s`).split(" ");
    return [
      element("p", { class: "legend" }, `Dealer plays with ${rank}-high or better`),
      element("p", { class: "small-print" }, `Bets ${figure(min_bet)} to ${figure(max_bet)}`),
    ];
  },

  band({ deal }) {
    const { pair_plus, ante_bonus } = deal.rules;
    const tables = [payTable("Pair Plus", pair_plus), payTable("Ante Bonus", ante_bonus)];
    return [element("div", { class: "pay-tables" }, ...tables)];
  },

  dock(scene, actions) {
    if (isBetting(scene)) return bettingDock(scene, actions);
    const note = outcome(scene);
    return note ? { note, isIdle: false } : undefined;
  },

  guidance({ view, mine }) {
    if (!mine?.toAct) return "";
    return view.phase === "betting"
      ? "Pick a chip, then a spot. The Ante takes on the dealer; Pair Plus pays on your own cards alone."
      : "Playing costs a second bet, equal to your Ante. Folding loses all that you have bet.";
  },

  onState: noteBets,
  onChange: noticeMissed,
};

/** What each of your bets won or lost. @param {HandScene} scene */
function outcome({ view, you }) {
  const payouts = view.result?.payouts.filter(({ seat }) => seat === you?.seat) ?? [];
  const parts = payouts.flatMap(({ chips, label, why }, place) => [
    `${label} `,
    element("b", { class: chips < 0 ? "loss" : "win" }, chips ? signed(chips) : "returned"),
    why === payouts[place + 1]?.why ? " and " : ` ${why}. `,
  ]);
  return parts.length > 0 && element("span", { class: "payouts" }, ...parts);
}

/** @param {string} title @param {Record<string, number | null>} odds */
function payTable(title, odds) {
  const rows = Object.entries(odds).map(
    ([kind, pays]) =>
      pays !== null &&
      element(
        "tr",
        {},
        element("th", {}, capital(kind.replaceAll("_", " "))),
        element("td", {}, `${figure(pays)} to 1`),
      ),
  );
  if (!rows.some(Boolean)) return null;
  return element("table", {}, element("caption", {}, title), element("tbody", {}, ...rows));
}
