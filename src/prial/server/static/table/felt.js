// The felt: the seats round it, and what the game puts in the middle.

import { element } from "../dom.js";
import { pots } from "./pieces.js";
import { drawResult, fanfare } from "./result.js";
import { hasHand } from "./scene.js";
import { drawSeat } from "./seat.js";
import { series } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {Actions} actions */
export function drawFelt(scene, actions) {
  if (!hasHand(scene)) {
    return [middle([], [welcome(scene)]), ...scene.seats.map((seat) => drawSeat(scene, seat, {}))];
  }
  const { layout, view, deal } = scene;
  const isTold = view.result && !layout.house;
  return [
    element(
      "p",
      { class: "game" },
      element("span", { class: "game-title" }, deal.title),
      ` Hand ${scene.hand}`,
      scene.table.ending && ", the last",
    ),
    layout.house?.(scene),
    middle(
      [!layout.house && pots(view.pots), ...(layout.centre?.(scene, actions) ?? [])],
      isTold ? [drawResult(scene, actions)] : (layout.band?.(scene, actions) ?? []),
    ),
    ...scene.seats.map((seat) =>
      drawSeat(scene, seat, seat.player ? layout.seat(scene, seat, seat.player, actions) : {}),
    ),
    fanfare(scene),
  ];
}

/** @param {Child[]} centre @param {Child[]} band */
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
    element("h2", { dir: "auto" }, table.settings.title || "Prial"),
    element("p", {}, games ?? series(table.games.map((game) => game.title))),
  );
}
