// The controls of the casino's betting window: pick a chip, put it on a spot, and confirm.

import { button, mainRow, optionRow } from "../buttons.js";
import { chip, DENOMINATIONS } from "../pieces.js";
import { listed } from "../scene.js";
import { toast } from "../toast.js";
import { brief, figure } from "../words.js";
import {
  bets,
  betText,
  changeChips,
  chipsOf,
  confirmed,
  lastBets,
  total,
  unconfirmed,
} from "./casino-chips.js";

/** @import { Actions } from "../actions.js" */
/** @import { Dock } from "../dock.js" */
/** @import { HandScene, Scene } from "../scene.js" */
/** @import { Bets, Spot } from "./casino-chips.js" */

const CHIPS_IN_THE_RACK = 5;
const USUAL_CHIP = 5;

/** @param {Spot} spot @param {Actions} actions */
export function offerSpot(spot, actions) {
  const act = () => place(actions, (scene) => bets((each) => (each === spot ? picked(scene) : 0)));
  // Its words change with every chip, but a second tap is meant.
  return { act, key: spot, meaning: spot, shortcut: spot === "ante" ? "A" : "P" };
}

/** @param {HandScene} scene @param {Actions} actions @returns {Partial<Dock>} */
export function bettingDock(scene, actions) {
  const { piles, isAutomatic } = chipsOf(scene);
  const isTimed = scene.table.settings.betting_window > 0;
  const isReady = !scene.mine?.toAct;
  const isAtRisk = piles.length > 0 && !isAutomatic && (isTimed || isReady);
  const chips = rack(scene).map((value, place) =>
    button(
      {
        label: `Chip of ${figure(value)}`,
        shortcut: String(place + 1),
        look: "pick",
        pressed: value === picked(scene),
        act: () => actions.prefer({ chip: value }),
      },
      chip(value, brief(value)),
    ),
  );
  const automatic = button({
    label: "Auto-confirm",
    look: "tick",
    pressed: isAutomatic,
    act: () => changeChips(actions, () => ({ isAutomatic: !isAutomatic })),
  });
  return {
    prompt: isReady ? "Waiting for the others to bet." : "Place your bets.",
    note: isAtRisk && "Press Confirm or Ready, or the chips you have just placed won't play.",
    controls: [
      optionRow(...chips, (isTimed || isAutomatic) && automatic),
      mainRow(...mainOffers(scene, actions)),
    ],
    isIdle: false,
  };
}

/** @param {HandScene} scene @param {Actions} actions */
function mainOffers(scene, actions) {
  const [adding, last] = [unconfirmed(scene), lastBets(scene)];
  const placed = total(adding);
  const hasBet = placed + total(confirmed(scene)) > 0;
  const isReady = !scene.mine?.toAct;
  const nothingPlaced = placed ? undefined : "Put a chip on a spot first";
  const undo = {
    label: "Undo",
    shortcut: "U",
    meaning: "undo",
    barred: nothingPlaced,
    act: () => changeChips(actions, ({ piles }) => ({ piles: piles.slice(0, -1) })),
  };
  const repeat = {
    label: "Repeat",
    detail: total(last) ? figure(total(last)) : "",
    shortcut: "R",
    barred: total(last) ? undefined : "You haven't a last bet to repeat",
    act: () => place(actions, lastBets),
  };
  const confirm = {
    label: "Confirm",
    detail: placed ? figure(placed) : "",
    shortcut: "C",
    barred: nothingPlaced,
    act: () => actions.play(betText(adding), { ready: isReady }),
  };
  // Unlike `ready`, a move also takes back any draft that is still on its way.
  const move = placed ? betText(adding) : listed(scene, "skip")?.text;
  const ready = {
    key: "ready",
    label: hasBet ? "Ready" : "No bet",
    detail: placed ? `bets ${figure(placed)}` : "",
    shortcut: "N",
    look: hasBet ? "primary" : "",
    barred: isReady && !placed ? "Waiting for the others to bet" : undefined,
    act: () => (move ? actions.play(move) : actions.send({ type: "ready" })),
  };
  return chipsOf(scene).isAutomatic ? [undo, repeat, ready] : [undo, repeat, confirm, ready];
}

/** @param {Scene} scene @returns {number[]} */
function rack({ deal, mine }) {
  const { min_bet, max_bet } = deal?.rules ?? {};
  const most = Math.min(max_bet, mine?.player?.stack ?? 0);
  const larger = DENOMINATIONS.filter((value) => min_bet < value && value <= most);
  return [min_bet, ...larger].slice(0, CHIPS_IN_THE_RACK);
}

/** @param {Scene} scene */
function picked(scene) {
  const [values, wanted] = [rack(scene), scene.page.preferences.chip ?? USUAL_CHIP];
  return values.includes(wanted) ? wanted : values[0];
}

/**
 * Chips that wouldn't stand never go down, so that nobody finds out only as the window closes.
 * @param {Actions} actions @param {(scene: Scene) => Bets} more
 */
function place(actions, more) {
  changeChips(actions, ({ piles }, scene) => {
    const pile = bets((spot) => unconfirmed(scene)[spot] + more(scene)[spot]);
    const fault = faultWith(
      bets((spot) => confirmed(scene)[spot] + pile[spot]),
      scene,
    );
    if (fault) toast(fault);
    return fault ? undefined : { piles: [...piles, pile] };
  });
}

/** @param {Bets} all @param {Scene} scene */
function faultWith(all, { deal, mine }) {
  const { min_bet, max_bet } = deal?.rules ?? {};
  const stack = mine?.player?.stack ?? 0;
  if (Object.values(all).some((bet) => bet > max_bet || (bet > 0 && bet < min_bet))) {
    return `Each bet must be from ${figure(min_bet)} to ${figure(max_bet)}`;
  }
  const kept = all.ante ? ", and must keep back enough to match your Ante" : "";
  return total(all) + all.ante > stack && `You have ${figure(stack)}${kept}`;
}
