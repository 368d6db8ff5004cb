// The felt: the seats round it, and what the game puts in the middle.

import { element } from "../dom.js";
import { layoutFor } from "./layouts/index.js";
import { pots } from "./pieces.js";
import { hasHand } from "./scene.js";
import { drawSeat } from "./seat.js";
import { figure, series } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").HandScene} HandScene */

/** @param {Scene} scene @param {import("./dock.js").Desk} desk */
export function drawFelt(scene, desk) {
  if (!hasHand(scene)) {
    return [middle([], [welcome(scene)]), ...scene.seats.map((seat) => drawSeat(scene, seat, {}))];
  }
  const layout = layoutFor(scene.deal);
  const told = scene.view.result && !scene.hasHouse;
  return [
    element(
      "p",
      { class: "game" },
      element("span", { class: "game-title" }, scene.deal.title),
      ` Hand ${scene.hand}`,
      scene.table.ending && ", the last",
    ),
    layout.house?.(scene),
    middle(
      [!scene.hasHouse && pots(scene.view.pots), ...layout.centre(scene)],
      told ? [result(scene)] : layout.band(scene, desk),
    ),
    ...scene.seats.map((seat) =>
      drawSeat(scene, seat, seat.player ? layout.seat(scene, seat, seat.player, desk) : {}),
    ),
  ];
}

/** @param {import("../dom.js").Child[]} centre @param {import("../dom.js").Child[]} band */
function middle(centre, band) {
  return element(
    "div",
    { class: "middle" },
    element("div", { class: "centre" }, ...centre),
    element("div", { class: "band" }, ...band),
  );
}

/** @param {Scene} scene */
function welcome({ table }) {
  const [{ title }, ...others] = table.games;
  const games = others.length > 1 ? `${title} and ${others.length} more games` : null;
  return element(
    "div",
    { class: "welcome" },
    element("h2", {}, table.settings.title || "Prial"),
    element("p", {}, games ?? series(table.games.map((game) => game.title))),
  );
}

/** Who won which pot and why, and who still owes. @param {HandScene} scene */
function result({ view, deal, you }) {
  const name = (/** @type {number} */ seat) =>
    element("bdi", {}, seat === you?.seat ? "You" : deal.names[seat]);
  const ending = (/** @type {number} */ seat) => (seat === you?.seat ? "" : "s");
  const wins = (view.result?.payouts ?? []).map(({ seat, chips, pot, why }) =>
    element(
      "li",
      {},
      element("strong", {}, name(seat), ` win${ending(seat)} ${figure(chips)}`),
      element("span", {}, ` ${pot === "the pot" ? "" : `from ${pot} `}${why}`),
    ),
  );
  const debts = (view.result?.debts ?? []).map(({ borrower, lender, chips }) =>
    element("li", {}, name(borrower), ` owe${ending(borrower)} ${figure(chips)} to `, name(lender)),
  );
  const lines = [...wins, ...debts];
  // Many side pots can make it scroll, so a keyboard must be able to reach it.
  return element("ul", { class: "result", tabindex: 0, "aria-label": "Result" }, ...lines);
}
