// The dock, under the felt: what is wanted of you, and the buttons to do it with.

import { element } from "../dom.js";
import { aheadControls } from "./ahead.js";
import { seatOffer, standstill } from "./between.js";
import { button, mainRow } from "./buttons.js";
import { adviceFor, offerCoach } from "./coach.js";
import { layoutFor } from "./layouts/index.js";
import { loanControls, turnControls } from "./moves.js";
import { preferences } from "./preferences.js";
import { hasHand, isYourTurn, listed } from "./scene.js";
import { figure, series } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").HandScene} HandScene */
/** @typedef {import("../dom.js").Child} Child */

/**
 * What the parts of the table may do.
 * @typedef {object} Desk
 * @property {(move: string, ready?: boolean) => void} play
 * @property {(message: {type: string} & Record<string, unknown>) => boolean} send false if offline
 * @property {(hand: number | null) => void} replay null goes back to the live hand
 * @property {() => boolean} hasToken true too while a reclaimed seat waits for the next hand
 * @property {() => void} redraw
 */

/** @typedef {{prompt: string, note?: Child, aside?: Child, controls: Child[]}} Dock */

/** The hand whose result you have finished reading. */
let read = 0;

/** @param {Dock} dock */
export function drawDock({ prompt, note, aside, controls }) {
  const words = element("p", {}, element("strong", {}, prompt), " ", note);
  return [element("div", { class: "prompt", "data-key": "prompt" }, words, aside), ...controls];
}

/** @param {Scene} scene @param {Desk} desk @returns {Dock} */
export function liveDock(scene, desk) {
  const still = standstill(scene, desk);
  if (still || !hasHand(scene)) return still ?? { prompt: "Dealing…", controls: [] };
  if (scene.view.result) return afterHand(scene, desk);

  const layout = layoutFor(scene.deal);
  const isNew = scene.mine && !preferences.learnt.includes(scene.deal.game);
  const guidance = isNew && !scene.mine?.player?.folded && layout.guidance(scene);
  const note = layout.warning?.(scene) || guidance;
  const [prompt, controls] = [layout.prompt?.(scene), layout.controls?.(scene, desk)];
  const aside = scene.clock?.kind === "window" && countdown();
  if (isYourTurn(scene)) {
    const coach = offerCoach(scene, desk);
    return {
      prompt: prompt ?? (scene.loan ? "You have asked for a loan." : "Your turn."),
      note: adviceFor(scene) || borrowing(scene) || note,
      aside: element("span", {}, aside, coach && button(coach)),
      controls: controls ?? turnControls(scene, desk),
    };
  }
  const names = series(scene.view.to_act.map((seat) => scene.deal.names[seat]));
  const lend = listed(scene, "lend");
  if (lend && scene.loan && !scene.loan.declined.includes(scene.you?.id ?? "")) {
    const { stack } = scene.view.players[scene.loan.seat];
    const terms = `They have ${figure(stack)}. It is repaid after the hand if it can be, or else goes on the ledger.`;
    return { prompt: `${names} asks for a loan.`, note: terms, controls: loanControls(lend, desk) };
  }
  const own = seatOffer(scene, desk);
  const waitingFor = scene.view.to_act.length > 1 ? `${scene.view.to_act.length} players` : names;
  return {
    prompt: prompt ?? `Waiting for ${waitingFor}.`,
    note: note || own?.reason,
    aside,
    controls: controls ?? (own ? [mainRow(own)] : aheadControls(scene, desk)),
  };
}

/** Why you might ask for a loan, or who has refused you one. @param {HandScene} scene */
function borrowing({ you, loan, barred, players }) {
  if (you?.may_ask_loan) return `${barred.see}.`;
  const refusers = players.filter(({ id }) => loan?.declined.includes(id)).map(({ name }) => name);
  return loan && (refusers.length ? `${series(refusers)} declined.` : "Nobody has answered yet.");
}

/** @param {HandScene} scene @param {Desk} desk @returns {Dock} */
function afterHand(scene, desk) {
  const next = scene.mine && {
    label: "Next hand",
    shortcut: "N",
    barred: read === scene.hand ? "Waiting for the others to finish reading" : undefined,
    act() {
      read = scene.hand;
      desk.send({ type: "ready" });
      desk.redraw();
    },
  };
  const offer = seatOffer(scene, desk) ?? next;
  const replay = { label: "Replay", act: () => desk.replay(scene.hand) };

  return {
    prompt: `Hand ${scene.hand} is over.`,
    aside: scene.clock && countdown(),
    note: layoutFor(scene.deal).outcome?.(scene),
    controls: [mainRow(replay, offer)],
  };
}

function countdown() {
  return element("span", { class: "countdown", role: "timer", "data-bank": 0 });
}
