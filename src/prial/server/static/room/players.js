// The list of players, and what the host can do about each.

import { find, fromTemplate, setText } from "../dom.js";
import { figure } from "../table/words.js";
import { onClick, onSubmit, panel, playerOf, reveal, syncRows } from "./controls.js";

/** @import { Player, State } from "../protocol.js" */
/** @import { Session } from "./session.js" */

/** Returns what fills the panel that corrects a stack. @param {Session} session */
export function mountPlayers(session) {
  session.on("state", (state) => {
    const { players, table, you } = state;
    const mayAnswer = you?.id === table.host && table.status !== "ended";
    const update = (/** @type {HTMLElement} */ row, /** @type {Player} */ player) =>
      showPlayer(row, player, state);
    syncRows(find("#player-list"), players, () => fromTemplate("player-row"), update);
    syncRows(
      find("#rebuy-requests"),
      players.filter((player) => player.wants_rebuy && mayAnswer),
      () => fromTemplate("rebuy-request"),
      (row, { name }) =>
        setText(find("span", row), `${name} asks for ${figure(table.settings.buy_in)} more`),
    );
  });

  onClick("#panels [data-manage]", (button) => {
    const actions = find(".button-grid", button.closest("li") ?? document);
    actions.hidden = !actions.hidden;
    button.ariaExpanded = String(!actions.hidden);
  });
  onSubmit(find("#add-bot", document, HTMLFormElement), ({ level }) =>
    session.ask({ type: "add_bot", level }),
  );

  const form = find("form", panel("correct"), HTMLFormElement);
  onSubmit(form, async ({ chips }, button) => {
    const sign = Number(button?.getAttribute("value"));
    await session.ask({ type: "correct", player: playerOf(form), chips: sign * Number(chips) });
    panel("correct").close();
  });
  return (/** @type {HTMLElement} */ opener) => {
    const player = session.state?.players.find(({ id }) => id === playerOf(opener));
    form.reset();
    form.dataset.player = player?.id;
    setText(
      find("#correct-whom"),
      `Chips for ${player?.name}, who has ${figure(player?.stack ?? 0)}`,
    );
  };
}

/** @param {HTMLElement} row @param {Player} player @param {State} state */
function showPlayer(row, player, { table, you }) {
  const seated = player.chair !== null;
  const notes = [
    player.id === you?.id && "you",
    player.id === table.host && "host",
    player.bot && `${player.bot} bot`,
    !seated ? "left" : player.leaving ? "leaving" : player.sitting_out && "sitting out",
    seated && !player.connected && "not connected",
    player.wants_rebuy && "asks to rebuy",
  ];
  setText(find("strong", row), player.name);
  setText(find(".hint", row), notes.filter(Boolean).join(" · "));
  setText(find(".number", row), seated ? figure(player.stack) : "");
  find(".presence", row).classList.toggle("connected", seated && player.connected);

  const manage = find("[data-manage]", row);
  manage.ariaLabel = `Manage ${player.name}`;
  manage.hidden = you?.id !== table.host;
  find(".button-grid", row).hidden = manage.hidden || manage.ariaExpanded !== "true";
  reveal(row, "data-if", {
    seated: seated && table.status !== "ended",
    connected: player.connected,
    out: player.sitting_out,
    human: !player.bot,
    other: player.id !== you?.id,
  });
}
