// Each family of games has one layout, which is all that the table knows of it.

import { brag } from "./brag.js";
import { casino } from "./casino.js";
import { grabBag } from "./grab-bag.js";

/** @typedef {import("../../dom.js").Child} Child */
/** @typedef {import("../scene.js").HandScene} HandScene */
/** @typedef {import("../scene.js").Seat} Seat */
/** @typedef {import("../dock.js").Desk} Desk */

/**
 * @typedef {object} SeatParts
 * @property {Child[]} [tags] chips and labels, for as long as the hand lasts
 * @property {Child} [beside] something to go with the cards
 * @property {Parameters<typeof import("../pieces.js").cardRow>[1]} [cards]
 */

/**
 * @typedef {object} Layout
 * @property {(scene: HandScene, seat: Seat, player: NonNullable<Seat["player"]>, desk: Desk) => SeatParts} seat
 * @property {(scene: HandScene) => Child[]} centre goes under the pot
 * @property {(scene: HandScene, desk: Desk) => Child[]} band goes across the middle
 * @property {(scene: HandScene) => string} guidance for someone's first hand
 * @property {(scene: HandScene) => Child} [warning] comes before any guidance
 * @property {(scene: HandScene) => Child} [house] the house's seat, in a game that has no pot
 * @property {(scene: HandScene) => Child} [outcome] your own result, in a game that has no pot
 * @property {(scene: HandScene, desk: Desk) => Child[] | undefined} [controls] in place of the usual
 * @property {(scene: HandScene) => string | undefined} [prompt] in place of the usual
 * @property {(scene: HandScene) => {verb: string, cost: number} | undefined} [staying] the move
 *   expected to keep you in the hand, which may be chosen ahead. It is played only if then listed
 * @property {(scene: HandScene, desk: Desk) => void} [follow] sees every live state
 */

/** @type {Record<string, Layout>} */
const LAYOUTS = { brag, casino, "grab-bag": grabBag };

/** @param {{family: string}} deal */
export function layoutFor(deal) {
  return LAYOUTS[deal.family];
}
