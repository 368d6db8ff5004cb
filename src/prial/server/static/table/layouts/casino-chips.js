// Chips that are on the spots but not confirmed. Without auto-confirm they are the page's alone,
// and cost nothing. With it they are the server's draft, which will be staked, so the spots show
// that draft, and change only once the server has heard.

import { figure } from "../words.js";

/** @import { Actions } from "../actions.js" */
/** @import { HandScene, Scene } from "../scene.js" */
/** @typedef {(typeof SPOTS)[number]} Spot */
/** @typedef {Record<Spot, number>} Bets */
/** @typedef {{piles: Bets[], isAutomatic: boolean}} Chips `piles` are as they were after each tap */

const SPOTS = /** @type {const} */ (["ante", "pair_plus"]);

/** @param {(spot: Spot) => number} chipsOn */
export function bets(chipsOn) {
  return /** @type {Bets} */ (Object.fromEntries(SPOTS.map((spot) => [spot, chipsOn(spot)])));
}

const NOTHING = bets(() => 0);

/** @param {Bets} placed */
export function total(placed) {
  return SPOTS.reduce((sum, spot) => sum + placed[spot], 0);
}

/** The move that makes these bets. @param {Bets} placed */
export function betText(placed) {
  const spots = SPOTS.filter((spot) => placed[spot]);
  return ["bet", ...spots.map((spot) => `${spot} ${placed[spot]}`)].join(" ");
}

/** @param {Scene} scene */
export function isBetting({ window, mine, table }) {
  return Boolean(window && mine) && table.status === "playing";
}

/** @param {Scene} scene @returns {Bets} */
export function confirmed({ window, mine }) {
  return window?.[mine?.index ?? -1] ?? NOTHING;
}

/** @param {Scene} scene @returns {Chips} */
export function chipsOf({ you, turn, table, page: { local, preferences } }) {
  /** @type {Bets[]} */
  const piles = local.turn === turn ? local.piles : [];
  if (you?.draft) {
    // After a reload, or a tap on another device, the draft is all that there is to undo.
    const isOurs = betText(piles.at(-1) ?? NOTHING) === betText(you.draft);
    return { piles: isOurs ? piles : [you.draft], isAutomatic: true };
  }
  if (piles.length > 0 && !local.wasAutomatic) return { piles, isAutomatic: false };
  const isAutomatic = Boolean(preferences.autoConfirm && table.settings.betting_window);
  return { piles: [], isAutomatic };
}

/** @param {Scene} scene */
export function unconfirmed(scene) {
  return chipsOf(scene).piles.at(-1) ?? NOTHING;
}

/** Taps wait here for the server's answer to those before them. */
let queue = Promise.resolve();

/** @param {Actions} actions @param {(chips: Chips, scene: Scene) => Partial<Chips> | undefined} how */
export function changeChips(actions, how) {
  const { hand, turn } = actions.page.live ?? {};
  queue = queue.then(async () => {
    const { scene } = actions;
    if (!scene || scene.hand !== hand || scene.turn !== turn || !isBetting(scene)) return;
    const before = chipsOf(scene);
    const { piles, isAutomatic } = { ...before, ...how(before, scene) };
    const draft = (isAutomatic && piles.at(-1)) || NOTHING;
    const isNews = betText(draft) !== betText(scene.you?.draft ?? NOTHING);
    if (isNews && !(await actions.ask({ type: "draft", ...draft }))) return;
    actions.keep({ turn, piles, wasAutomatic: isAutomatic });
    if (isAutomatic !== before.isAutomatic) actions.prefer({ autoConfirm: isAutomatic });
  });
}

/** What Repeat puts down. @param {Scene} scene @returns {Bets} */
export function lastBets({ table, page: { preferences } }) {
  const last = preferences.lastBets;
  return last?.table === table.id ? bets((spot) => last[spot] ?? 0) : NOTHING;
}

/** @param {HandScene} scene @param {Actions} actions */
export function noteBets(scene, actions) {
  const made = bets((spot) => scene.mine?.player?.[spot] ?? 0);
  if (total(made) && betText(made) !== betText(lastBets(scene))) {
    actions.prefer({ lastBets: { table: scene.table.id, ...made } });
  }
}

/** Say so if the window closed on chips that then didn't play.
 * @param {Scene} before @param {Scene} after @param {Actions} actions */
export function noticeMissed(before, after, actions) {
  const placed = total(unconfirmed(before));
  const isSameHand = after.hand === before.hand;
  if (!before.window || !placed || (isSameHand && after.window)) return;
  const { isAutomatic } = chipsOf(before);
  const player = after.mine?.player;
  const played = isSameHand
    ? player && total(player) >= total(confirmed(before)) + placed
    : isAutomatic || before.page.answered === before.turn;
  if (played) return;
  const why = isAutomatic
    ? "The table couldn't take your"
    : "Betting closed before you confirmed your";
  actions.notify(`${why} ${figure(placed)}, so it stays in your stack.`);
}
