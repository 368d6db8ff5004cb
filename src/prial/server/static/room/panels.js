// Everything around the felt: joining, chat, players, hosting, rules and past hands.

import { find, findAll } from "../dom.js";
import { isYourTurn } from "../table/scene.js";
import { takeErrand, visits } from "./api.js";
import { mountChat } from "./chat.js";
import { attempt, onClick, panel, reveal, sendCommand } from "./controls.js";
import { mountJoining } from "./joining.js";
import { mountLinks } from "./links.js";
import { mountPlayers } from "./players.js";

/** @import { State } from "../protocol.js" */
/** @import { Session } from "./session.js" */

// As in wide.css and notices.css.
const ROOM_FOR_CHAT = matchMedia("(min-aspect-ratio: 3 / 2) and (min-width: 75rem)");

/** @param {Session} session @param {{onReplay: (hand: number) => unknown}} felt */
export function mountPanels(session, { onReplay }) {
  /** How a panel is filled as it opens. @type {Record<string, (opener: HTMLElement) => unknown>} */
  const fillers = {
    chat: mountChat(session),
    correct: mountPlayers(session),
    invite: mountLinks(session),
    change: async () => (await import("./rules.js")).fillRuleForm(session),
    rules: async () => (await import("./rules.js")).fillRules(session),
    night: async () => (await import("./night.js")).fillNight(session),
  };
  mountJoining(session);

  onClick("[data-open]", (opener) => {
    const name = opener.dataset.open ?? "";
    const dialog = panel(name);
    if (dialog.open) return dialog.close();
    if (name === "chat" && ROOM_FOR_CHAT.matches) dialog.show();
    else dialog.showModal();
    attempt(dialog, () => fillers[name]?.(opener));
  });
  onClick("#panels [data-close]", (button) => button.closest("dialog")?.close());
  onClick("[data-send]", (button) => sendCommand(session, button));
  onClick("#panels [data-replay]", (button) => {
    panel("night").close();
    onReplay(Number(button.dataset.replay));
  });
  onClick("#panels [data-download]", async ({ dataset }) =>
    (await import("./download.js")).download(session.tableId, dataset.download ?? ""),
  );

  // The summary page links to its biggest pots like this.
  let replay = Number(new URLSearchParams(location.hash.slice(1)).get("hand"));
  let moment = "";
  session.on("state", (state) => {
    const facts = factsOf(state, session.token);
    reveal(find("#panels"), "data-when", facts);

    // A refusal over the felt is stale once the table has moved on.
    const now = `${state.hand} ${state.table.status} ${state.players.length} ${facts.host}`;
    if (now !== moment) {
      find("#room-notices > .error").textContent = "";
      if (state.you) visits.note(session.tableId, state.you.id, facts.host);
    }
    moment = now;

    const errand = facts.host && takeErrand(session.tableId);
    if (errand) findAll(`[data-send=${errand}]`)[0]?.click();
    if (replay) {
      history.replaceState(null, "", location.pathname);
      onReplay(replay);
    }
    replay = 0;
  });
}

/** What `data-when` may name. @param {State} state @param {string | null} token */
function factsOf(state, token) {
  const { table, you, players } = state;
  const me = players.find((player) => player.id === you?.id);
  const seated = me !== undefined && me.chair !== null && !me.leaving;
  return {
    lobby: table.status === "lobby",
    playing: table.status === "playing",
    paused: table.status === "paused",
    ended: table.status === "ended",
    ending: table.ending,
    locked: table.locked,
    player: you !== null,
    host: you?.id === table.host,
    watching: !token,
    seated,
    absent: you !== null && (!seated || me.sitting_out),
    short: seated && me.stack < table.settings.buy_in,
    asking: me?.wants_rebuy,
    turn: isYourTurn(state),
  };
}
