// A move chosen before your turn. It lapses if the price of staying changes.

import { mainRow } from "./buttons.js";
import { layoutFor } from "./layouts/index.js";
import { describeMove } from "./moves.js";
import { isYourTurn, listed } from "./scene.js";

/** @typedef {import("./scene.js").HandScene} HandScene */
/** @typedef {import("./dock.js").Desk} Desk */

/** @type {{verb: string, cost: number, terms: string} | null} */
let chosen = null;

/** @param {HandScene} scene */
function staying(scene) {
  if (scene.view.result || scene.mine?.player?.folded) return undefined;
  return layoutFor(scene.deal).staying?.(scene);
}

/** @param {HandScene} scene */
function terms(scene) {
  return JSON.stringify([scene.hand, scene.view.round, scene.view.stake, staying(scene)]);
}

/** @param {HandScene} scene @param {Desk} desk */
export function followAhead(scene, desk) {
  if (chosen?.terms !== terms(scene)) chosen = null;
  if (!chosen || !isYourTurn(scene)) return;
  const move = listed(scene, chosen.verb);
  if (move?.cost === chosen.cost) desk.play(move.text);
  chosen = null;
}

/** @param {HandScene} scene @param {Desk} desk */
export function aheadControls(scene, desk) {
  const stay = staying(scene);
  if (!stay) return [];
  /** @type {Parameters<typeof mainRow>} */
  const row = [undefined, undefined, undefined];
  for (const move of stay.cost ? [{ verb: "fold", cost: 0 }, stay] : [stay]) {
    const { place, ...offer } = describeMove(move);
    const pressed = chosen?.verb === move.verb;
    const act = () => {
      chosen = pressed ? null : { ...move, terms: terms(scene) };
      desk.redraw();
    };
    row[place] = { ...offer, detail: "on my turn", look: "tick", pressed, act };
  }
  return [mainRow(...row)];
}
