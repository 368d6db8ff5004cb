// The casino's betting window: chips are picked and placed here, and cost nothing until confirmed.

import { button, mainRow, optionRow } from "../buttons.js";
import { chip, DENOMINATIONS } from "../pieces.js";
import { prefer, preferences } from "../preferences.js";
import { toast } from "../toast.js";
import { brief, figure } from "../words.js";

/** @typedef {import("../scene.js").HandScene} HandScene */
/** @typedef {import("../dock.js").Desk} Desk */
/** @typedef {"ante" | "pair_plus"} Spot */
/** @typedef {Record<Spot, number>} Bets */

const NOTHING = { ante: 0, pair_plus: 0 };
const CHIPS_IN_THE_RACK = 5;

/** What each tap added, so that it can be undone. @type {Bets[]} */
let placed = [];
let placedOnTurn = -1;
let picked = 5;
let lastBets = NOTHING;
let draftSent = NOTHING;

/** @param {HandScene} scene */
export function isBetting({ window, you, table }) {
  return Boolean(window) && typeof you?.seat === "number" && table.status === "playing";
}

/** Whether the window might close on chips that were never confirmed. @param {HandScene} scene */
export function isAtRisk(scene) {
  return isBetting(scene) && placed.length > 0 && !preferences.autoConfirm;
}

/** @param {Spot} spot */
export function unconfirmed(spot) {
  return placed.reduce((sum, bets) => sum + bets[spot], 0);
}

/** @returns {Bets} */
function allUnconfirmed() {
  return { ante: unconfirmed("ante"), pair_plus: unconfirmed("pair_plus") };
}

/** @param {HandScene} scene @returns {Bets} */
function confirmed({ window, mine }) {
  return window?.[mine?.index ?? -1] ?? NOTHING;
}

/** Keep the chips on the spots, and the server's draft of them, in step with the table.
 * @param {HandScene} scene @param {Desk} desk */
export function followBetting(scene, desk) {
  const { ante, pair_plus } = scene.mine?.player ?? NOTHING;
  if (ante || pair_plus) lastBets = { ante, pair_plus };
  if (!isBetting(scene)) return;
  if (scene.turn !== placedOnTurn) {
    placedOnTurn = scene.turn;
    draftSent = scene.you?.draft ?? NOTHING;
    placed = draftSent === NOTHING ? [] : [draftSent];
  }
  const draft = preferences.autoConfirm ? allUnconfirmed() : NOTHING;
  if (betText(draft) !== betText(draftSent) && desk.send({ type: "draft", ...draft })) {
    draftSent = draft;
  }
}

/** @param {HandScene} scene @param {Spot} spot @param {Desk} desk */
export function offerSpot(scene, spot, desk) {
  const act = () => place(scene, { ...NOTHING, [spot]: pickedChip(scene) }, desk);
  return { act, shortcut: spot === "ante" ? "A" : "P" };
}

/** @param {HandScene} scene @param {Desk} desk */
export function bettingControls(scene, desk) {
  const adding = allUnconfirmed();
  const price = adding.ante + adding.pair_plus;
  const down = confirmed(scene);
  const hasBet = price + down.ante + down.pair_plus > 0;
  const isReady = !scene.mine?.toAct;
  const nothingPlaced = price ? undefined : "Put a chip on a spot first";
  const change = (/** @type {() => void} */ how) => () => {
    how();
    desk.redraw();
  };
  const chips = rack(scene).map((value, place) => {
    const offer = { label: `Chip of ${figure(value)}`, shortcut: String(place + 1), look: "pick" };
    const act = change(() => {
      picked = value;
    });
    return button(
      { ...offer, act, pressed: value === pickedChip(scene) },
      chip(value, brief(value)),
    );
  });
  const automatic = button({
    label: "Auto-confirm",
    look: "tick",
    pressed: preferences.autoConfirm,
    act: change(() => prefer({ autoConfirm: !preferences.autoConfirm })),
  });
  const undo = {
    label: "Undo",
    shortcut: "U",
    barred: nothingPlaced,
    act: change(() => placed.pop()),
  };
  const repeat = {
    label: "Repeat",
    detail: lastBets === NOTHING ? "" : figure(lastBets.ante + lastBets.pair_plus),
    shortcut: "R",
    barred: lastBets === NOTHING ? "You haven't a last bet to repeat" : undefined,
    act: () => place(scene, lastBets, desk),
  };
  const confirm = {
    label: "Confirm",
    detail: price ? figure(price) : "",
    shortcut: "C",
    price,
    barred: nothingPlaced,
    act: () => desk.play(betText(adding), isReady),
  };
  const ready = {
    key: "ready",
    label: hasBet ? "Ready" : "No bet",
    detail: price ? `bets ${figure(price)}` : "",
    shortcut: "N",
    price,
    look: hasBet ? "primary" : "",
    barred: isReady && !price ? "Waiting for the others to bet" : undefined,
    act: () => (price ? desk.play(betText(adding)) : desk.send({ type: "ready" })),
  };
  return [
    optionRow(...chips, automatic),
    mainRow(undo, repeat, ...(preferences.autoConfirm ? [] : [confirm]), ready),
  ];
}

/** @param {HandScene} scene */
function rack({ deal, mine }) {
  const { min_bet, max_bet } = deal.rules;
  const most = Math.min(max_bet, mine?.player?.stack ?? 0);
  const larger = DENOMINATIONS.filter((value) => min_bet < value && value <= most);
  return [min_bet, ...larger].slice(0, CHIPS_IN_THE_RACK);
}

/** @param {HandScene} scene */
function pickedChip(scene) {
  const values = rack(scene);
  return values.includes(picked) ? picked : values[0];
}

/**
 * Chips that wouldn't stand never go down, so that nobody finds out only as the window closes.
 * @param {HandScene} scene @param {Bets} more @param {Desk} desk
 */
function place(scene, more, desk) {
  const total = (/** @type {Spot} */ spot) =>
    confirmed(scene)[spot] + unconfirmed(spot) + more[spot];
  const [ante, pairPlus] = [total("ante"), total("pair_plus")];
  const { min_bet, max_bet } = scene.deal.rules;
  const stack = scene.mine?.player?.stack ?? 0;
  if ([ante, pairPlus].some((bet) => bet > max_bet || (bet > 0 && bet < min_bet))) {
    toast(`Each bet must be from ${figure(min_bet)} to ${figure(max_bet)}`);
  } else if (2 * ante + pairPlus > stack) {
    toast(
      `You have ${figure(stack)}${ante ? ", and must keep back enough to match your Ante" : ""}`,
    );
  } else {
    placed.push(more);
    desk.redraw();
  }
}

/** @param {Bets} bets */
function betText({ ante, pair_plus }) {
  return `bet${ante ? ` ante ${ante}` : ""}${pair_plus ? ` pair_plus ${pair_plus}` : ""}`;
}
