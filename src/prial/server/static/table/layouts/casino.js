import { cardLabel } from "../../cards.js";
import { element } from "../../dom.js";
import { button } from "../buttons.js";
import { cardRow, chip, tag } from "../pieces.js";
import { TOP_SLOT } from "../scene.js";
import { holdingNames } from "../seat.js";
import { brief, figure, label, signed } from "../words.js";
import {
  bettingControls,
  followBetting,
  isAtRisk,
  isBetting,
  offerSpot,
  unconfirmed,
} from "./casino-bets.js";

/** @typedef {import("../scene.js").HandScene} HandScene */

const SPOTS = /** @type {const} */ ([
  ["pair_plus", "Pair Plus"],
  ["ante", "Ante"],
  ["play", "Play"],
]);

/** @type {import("./index.js").Layout} */
export const casino = {
  house({ view }) {
    const holdings = view.result?.shown.find(({ seat }) => seat === null)?.holdings ?? [];
    const attributes = { class: "seat house", role: "group", "aria-label": "The dealer" };
    return element(
      "div",
      { ...attributes, "data-key": "house", "data-slot": TOP_SLOT, "data-seat": "house" },
      element("div", { class: "holding" }, cardRow(view.dealer)),
      element("div", { class: "plate" }, "Dealer"),
      element("div", { class: "standing" }, ...holdingNames(holdings)),
    );
  },

  seat(scene, { index, isYou, slot }, player, desk) {
    const slip = scene.window?.[index];
    const bets = { ...player, ...slip };
    const skipped =
      !bets.ante && !bets.pair_plus && (slip?.ready ?? scene.view.phase !== "betting");
    const spots = SPOTS.map(([spot, name]) => {
      const adding = isYou && spot !== "play" && isBetting(scene) ? unconfirmed(spot) : null;
      const chips = bets[spot] + (adding ?? 0);
      const face = element(
        "span",
        { class: `spot ${spot} ${adding ? "unconfirmed" : ""}` },
        slot === 0 && element("span", { class: "spot-name" }, name),
        chips > 0 && chip(chips, brief(chips)),
      );
      const said = `${name}: ${figure(chips)}${adding ? ", not confirmed" : ""}`;
      if (adding === null || spot === "play") {
        return element("span", { role: "img", "aria-label": said }, face);
      }
      return button({ ...offerSpot(scene, spot, desk), key: spot, label: said }, face);
    });
    const status = skipped ? tag("No bet") : slip?.ready && tag("Ready");
    const row = element("div", { class: slot ? "spots" : "spots large" }, ...spots);
    return slot
      ? { tags: [!skipped && !player.folded && row, status] }
      : { beside: row, tags: [status] };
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

  prompt(scene) {
    if (!isBetting(scene)) return undefined;
    return scene.mine?.toAct ? "Place your bets." : "Waiting for the others to bet.";
  },

  controls: (scene, desk) => (isBetting(scene) ? bettingControls(scene, desk) : undefined),

  outcome({ view, you }) {
    const payouts = view.result?.payouts.filter(({ seat }) => seat === you?.seat) ?? [];
    const parts = payouts.flatMap(({ chips, pot, why }, place) => [
      `${label(pot)} `,
      element("b", { class: chips < 0 ? "loss" : "win" }, chips ? signed(chips) : "returned"),
      why === payouts[place + 1]?.why ? " and " : ` ${why}. `,
    ]);
    return element("span", { class: "payouts" }, ...parts);
  },

  warning: (scene) =>
    isAtRisk(scene) && "Press Confirm or Ready, or the chips you have just placed won't play.",

  guidance({ view, mine }) {
    if (!mine?.toAct) return "";
    return view.phase === "betting"
      ? "Pick a chip, then a spot. The Ante takes on the dealer; Pair Plus pays on your own cards alone."
      : "Playing costs a second bet, equal to your Ante. Folding loses all that you have bet.";
  },

  follow: followBetting,
};

/** @param {string} title @param {Record<string, number | null>} odds */
function payTable(title, odds) {
  const rows = Object.entries(odds).map(
    ([hand, pays]) =>
      pays !== null &&
      element("tr", {}, element("th", {}, label(hand)), element("td", {}, `${figure(pays)} to 1`)),
  );
  if (!rows.some(Boolean)) return null;
  return element("table", {}, element("caption", {}, title), element("tbody", {}, ...rows));
}
