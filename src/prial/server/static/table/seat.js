// One seat: cards, name plate, and what the table should know about the player.

import { element } from "../dom.js";
import { cardRow, tag } from "./pieces.js";
import { hasHand } from "./scene.js";
import { figure, label, signed } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Seat} Seat */

/** @param {Scene} scene @param {Seat} seat @param {import("./layouts/index.js").SeatParts} parts */
export function drawSeat(scene, seat, parts) {
  const { person, player, isYou } = seat;
  const won = winnings(scene, seat);
  const cards = player?.folded && !isYou ? [] : seat.cards;
  const classes = [
    "seat",
    seat.toAct && "to-act",
    (won ?? 0) > 0 && "winner",
    (player ? player.folded : hasHand(scene) || person.sitting_out) && "out",
  ];
  return element(
    "div",
    {
      class: classes.filter(Boolean).join(" "),
      role: "group",
      "aria-label": person.name + (isYou ? " (you)" : ""),
      "data-key": person.id,
      "data-slot": seat.slot,
      "data-seat": seat.index,
    },
    element(
      "div",
      { class: "holding" },
      cardRow(cards, { holdings: seat.holdings, ...parts.cards }),
      parts.beside,
    ),
    plate(scene, seat),
    element(
      "div",
      { class: "standing" },
      ...(scene.view?.result ? [] : (parts.tags ?? [])),
      ...statuses(scene, seat).map((status) => tag(status)),
      ...(player?.folded ? [] : holdingNames(seat.holdings)),
    ),
  );
}

/** @param {import("./scene.js").Holding[]} holdings */
export function holdingNames(holdings) {
  return holdings.map(({ way, name }) => tag(label(name), `named ${way}`));
}

/** @param {Scene} scene @param {Seat} seat */
function plate(scene, seat) {
  const { person, player } = seat;
  const won = winnings(scene, seat);
  const slip = scene.window?.[seat.index];
  const stack = player && !scene.view?.result ? player.stack : person.stack;
  const isDealer = person.id === scene.deal?.seats.at(-1) && !scene.hasHouse;
  const timed = seat.toAct && scene.clock?.kind === "turn" && !person.bot;
  return element(
    "div",
    { class: "plate" },
    element("bdi", { class: "name", title: person.name }, person.name),
    element(
      "span",
      { class: "figures" },
      element("span", { class: "chips" }, figure(stack - (slip ? slip.ante + slip.pair_plus : 0))),
      won !== null && element("b", { class: won < 0 ? "loss" : "win" }, ` ${signed(won)}`),
      timed && element("span", { class: "seconds", role: "timer", "data-bank": person.bank }),
      person.bot && element("span", { class: "bot" }, " bot"),
    ),
    isDealer && element("span", { class: "dealer", role: "img", "aria-label": "Dealer" }, "D"),
    timed && element("span", { class: "fuse", "data-key": "fuse", "data-bank": person.bank }),
  );
}

/** What the hand paid a seat, or null if it paid nothing. @param {Scene} scene @param {Seat} seat */
function winnings({ view }, { index }) {
  const payouts = view?.result?.payouts.filter(({ seat }) => seat === index) ?? [];
  return payouts.length ? payouts.reduce((sum, { chips }) => sum + chips, 0) : null;
}

/** @param {Scene} scene @param {Seat} seat */
function statuses(scene, { person, player }) {
  const absence = person.stack ? "In next hand" : "Out of chips";
  return [
    player?.folded && "Folded",
    person.chair === null || person.leaving
      ? "Leaving"
      : !person.connected
        ? "Away"
        : person.sitting_out
          ? "Sitting out"
          : !player && hasHand(scene) && absence,
  ].flatMap((status) => status || []);
}
