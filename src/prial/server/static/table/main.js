// The live table: it draws each state that the server sends, and sends back the player's moves.

import { find, setText } from "../dom.js";
import { mountPanels } from "../room/panels.js";
import { Session } from "../room/session.js";
import { followAhead } from "./ahead.js";
import { guardPrices } from "./buttons.js";
import { mustHurry, setClock, showClocks } from "./clock.js";
import { adviceText, hearAdvice } from "./coach.js";
import { drawDock, liveDock } from "./dock.js";
import { drawFelt } from "./felt.js";
import { layoutFor } from "./layouts/index.js";
import { animateChange } from "./motion.js";
import { announce, narrate, showLog } from "./narrator.js";
import { patch } from "./patch.js";
import { mountPreferences, prefer, preferences } from "./preferences.js";
import { Replay } from "./replay.js";
import { arrange, hasHand, isYourTurn } from "./scene.js";
import { pressShortcut } from "./shortcuts.js";
import { sound, wakeSound } from "./sound.js";
import { toast } from "./toast.js";

/** @typedef {import("./scene.js").State} State */

const [room, felt, dock] = [find("#room"), find("#felt"), find("#dock")];
const session = new Session(room.dataset.table ?? "");

/** @type {State | undefined} */
let live;
/** @type {import("./scene.js").Scene | undefined} */
let drawn;
/** @type {Replay | null} */
let replay = null;

/** The turn that a move has been sent for, so that a double click sends only one. */
let answered = -1;
let hurried = -1;

/** @type {import("./dock.js").Desk} */
const desk = {
  play(move, ready = true) {
    if (!live || answered === live.turn) return;
    if (desk.send({ type: "move", turn: live.turn, move, ready })) answered = live.turn;
  },
  send: (message) => session.send(message),
  async replay(hand) {
    try {
      replay = hand ? new Replay(await (await session.fetch(`hands/${hand}.json`)).json()) : null;
    } catch (refusal) {
      toast(/** @type {Error} */ (refusal).message);
    }
    drawn = undefined;
    draw();
  },
  hasToken: () => Boolean(session.token),
  redraw: draw,
};

/** @param {State} state */
function sceneOf(state) {
  // The last hand is cleared away while the dealer picks the next game.
  const shown = state.choosing ? { ...state, deal: null, view: null } : state;
  return arrange(shown, Boolean(shown.deal && layoutFor(shown.deal).house));
}

function draw() {
  if (!live) return;
  const state = live;
  const now = sceneOf(state);
  if (hasHand(now)) {
    layoutFor(now.deal).follow?.(now, desk);
    followAhead(now, desk);
  }
  const scene = replay ? sceneOf(replay.state(state)) : now;
  room.dataset.family = scene.deal?.family ?? "";
  room.classList.toggle("your-turn", isYourTurn(scene));
  room.classList.toggle("replaying", Boolean(replay));
  setText(find("#room h1"), state.table.settings.title || "Prial");
  patch(dock, drawDock(replay?.dock(state, desk) ?? liveDock(now, desk)));
  animateChange(drawn, scene, () => patch(felt, drawFelt(scene, desk)));
  drawn = scene;
  showLog(replay?.lines);
  showClocks();
}

/** Why nobody can move, or "". @param {string} trouble */
function showTrouble(trouble) {
  room.classList.toggle("offline", Boolean(trouble));
  setText(find("#offline"), trouble);
}

function tick() {
  showClocks();
  if (live?.clock && isYourTurn(live) && hurried !== live.turn) {
    const you = live.players.find(({ id }) => id === live?.you?.id);
    if (!mustHurry(live.clock.kind === "turn" ? (you?.bank ?? 0) : 0)) return;
    hurried = live.turn;
    sound("hurry");
    announce("Time is nearly up.");
  }
}

session.on("state", (message) => {
  const state = /** @type {State} */ (message);
  const game = state.view?.result && typeof state.you?.seat === "number" && state.deal?.game;
  if (game && !preferences.learnt.includes(game)) prefer({ learnt: [...preferences.learnt, game] });
  narrate(live, state, liveDock(sceneOf(state), desk).prompt);
  live = state;
  setClock(state.clock);
  showTrouble(state.stalled ? "Moves can't be saved. Waiting…" : "");
  guardPrices(dock, draw);
});
session.on("coach", (advice) => {
  hearAdvice(advice);
  announce(adviceText(advice));
  draw();
});
session.on("error", ({ code, message }) => {
  answered = -1;
  // A move that came too late needs no words: the felt already shows what happened instead.
  if (code !== "stale") toast(message);
});
session.on("connection", (connected) => {
  answered = -1;
  if (!connected) showTrouble("Connection lost. Reconnecting…");
});

mountPanels(session, { onReplay: desk.replay });
mountPreferences(draw);
addEventListener("keydown", pressShortcut);
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeSound);
setInterval(tick, 200);
