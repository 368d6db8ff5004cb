// Everything around the felt: joining, chat, players, hosting, rules and past hands.

import { element, find, findAll, setText } from "../dom.js";
import { patch } from "../table/patch.js";
import { isYourTurn } from "../table/scene.js";
import { nightLines, terms } from "../table/tonight.js";
import { takeErrand, visits } from "./api.js";
import { drawChat, isChatBeside, mountChat } from "./chat.js";
import { attempt, onClick, panel, reveal, sendCommand } from "./controls.js";
import { mountJoining } from "./joining.js";
import { mountLinks } from "./links.js";
import { drawLook, mountLook } from "./look.js";
import { drawPlayers, mountPlayers } from "./players.js";

/** @import { Actions } from "../table/actions.js" */
/** @import { Scene } from "../table/scene.js" */

/** @param {Actions} actions */
export function mountPanels(actions) {
  const { session } = actions;
  /** How a panel is filled as it opens. @type {Record<string, () => unknown>} */
  const fillers = {
    chat: mountChat(actions),
    invite: mountLinks(session),
    change: async () => (await import("./rules.js")).fillRuleForm(session),
    rules: async () => (await import("./rules.js")).fillRules(session),
    night: async () => (await import("./night.js")).fillNight(actions),
  };
  mountJoining(session);
  mountPlayers(actions);
  mountLook(actions);

  onClick("[data-open]", ({ dataset: { open: name = "" } }) => {
    const dialog = panel(name);
    if (!dialog.open && !(name === "chat" && isChatBeside())) dialog.showModal();
    attempt(dialog, () => fillers[name]?.());
  });
  onClick("#panels [data-close]", (button) => button.closest("dialog")?.close());
  onClick("[data-send]", (button) => sendCommand(session, button));
  onClick("#panels [data-download]", async ({ dataset }) =>
    (await import("./download.js")).download(session.tableId, dataset.download ?? ""),
  );

  // The summary page links to its biggest pots like this.
  const replay = Number(new URLSearchParams(location.hash.slice(1)).get("hand"));
  if (replay) {
    history.replaceState(null, "", location.pathname);
    actions.replay(replay);
  }

  let moment = "";
  session.on("state", ({ hand, table, you }) => {
    const isHost = you?.id === table.host;
    const now = `${hand} ${table.status} ${you?.id} ${isHost}`;
    if (you && now !== moment) visits.note(session.tableId, you.id, isHost);
    moment = now;
    const errand = isHost && takeErrand(session.tableId);
    // Its button is there once this state has been drawn.
    if (errand) setTimeout(() => findAll(`[data-send=${errand}]`)[0]?.click());
  });
}

/** @param {Scene} scene @param {Actions} actions */
export function drawPanels(scene, actions) {
  reveal(find("#panels"), "data-when", factsOf(scene));
  drawChat(scene);
  drawPlayers(scene, actions);
  drawLook(scene);
  patch(find("#tonight"), [element("span", {}, terms(scene)), ...nightLines(scene)]);
  const { details } = scene.page;
  setText(find("#details-heading"), details?.title ?? "Details");
  patch(find("#details-panel .room-panel-body"), details?.body() ?? []);
}

/** What `data-when` may name. @param {Scene} scene */
function factsOf(scene) {
  const { table, you, me, page } = scene;
  const seated = me !== undefined && me.chair !== null && !me.leaving;
  return {
    lobby: table.status === "lobby",
    playing: table.status === "playing",
    paused: table.status === "paused",
    ended: table.status === "ended",
    ending: table.ending,
    locked: table.locked,
    mayJoin: table.status !== "ended" && !table.locked && table.tournament?.entry_open !== false,
    tournament: table.tournament,
    player: you !== null,
    removed: me?.removed,
    host: you?.id === table.host,
    standIn: table.stand_in,
    watching: !page.hasToken,
    seated,
    absent: you !== null && (!seated || me.sitting_out),
    mayRebuy: me?.may_rebuy,
    asking: me?.wants_rebuy,
    turn: isYourTurn(scene),
  };
}
