// A past hand, a step at a time. Each step is dressed as a state, so that the felt can draw it.

import { mainRow } from "./buttons.js";
import { announce } from "./narrator.js";
import { isYourTurn } from "./scene.js";

/** @typedef {import("./scene.js").State} State */
/** @typedef {{view: import("./scene.js").View, you: Partial<State["you"]>, lines: string[]}} Frame */
/** @typedef {{hand: number, deal: NonNullable<State["deal"]>, frames: Frame[]}} PastHand */

export class Replay {
  #step = 0;
  #past;

  /** @param {PastHand} past */
  constructor(past) {
    this.#past = past;
  }

  /** The sentences up to this step. */
  get lines() {
    return this.#past.frames.slice(0, this.#step + 1).flatMap(({ lines }) => lines);
  }

  /** @param {State} live @returns {State} */
  state(live) {
    const { hand, deal, frames } = this.#past;
    const { view, you } = frames[this.#step];
    const players = deal.seats.map((id, seat) => ({
      // Someone from an earlier night is known only by the hand's own label.
      id,
      name: deal.names[seat],
      bot: null,
      ...live.players.find((person) => person.id === id),
      chair: seat,
      stack: view.players[seat].stack,
      bank: 0,
      connected: true,
      sitting_out: false,
      leaving: false,
      wants_rebuy: false,
    }));
    const own = live.you && you && { ...live.you, ...you, memory: null, draft: null };
    const still = { moves: [], clock: null, window: null, loan: null, choosing: null };
    return {
      ...live,
      ...still,
      table: { ...live.table, ending: false },
      hand,
      deal,
      view,
      players,
      you: own,
    };
  }

  /** @param {State} live @param {import("./dock.js").Desk} desk @returns {import("./dock.js").Dock} */
  dock(live, desk) {
    const { hand, frames } = this.#past;
    const last = frames.length - 1;
    /** @param {string} label @param {string} shortcut @param {number} step */
    const goTo = (label, shortcut, step) => ({
      label,
      shortcut,
      barred: step === this.#step ? `This is the ${step ? "last" : "first"} step` : undefined,
      act: () => {
        this.#step = step;
        announce(this.#caption());
        desk.redraw();
      },
    });
    const close = {
      label: isYourTurn(live) ? "Your turn" : "Close",
      detail: isYourTurn(live) ? "at the table" : "",
      look: isYourTurn(live) ? "primary" : "",
      shortcut: "Escape",
      act: () => desk.replay(null),
    };
    const row = mainRow(
      goTo("Start", "Home", 0),
      goTo("Back", "ArrowLeft", Math.max(0, this.#step - 1)),
      goTo("Next", "ArrowRight", Math.min(last, this.#step + 1)),
      goTo("End", "End", last),
      close,
    );
    const prompt = `Replay of hand ${hand}, step ${this.#step + 1} of ${frames.length}.`;
    return { prompt, note: this.#caption(), controls: [row] };
  }

  #caption() {
    return this.#past.frames[this.#step].lines[0] ?? "The hand begins.";
  }
}
