// Chat, and the table's announcements, which also appear over the felt.

import { element, find, findAll, fromTemplate } from "../dom.js";
import { remembered } from "./api.js";
import { onSubmit, panel } from "./controls.js";

/** @import { ChatLine } from "../protocol.js" */
/** @import { Session } from "./session.js" */

const MOST_LINES = 300;
const PASSING_FOR = 5000;

/** Returns what to do as the panel opens. @param {Session} session */
export function mountChat(session) {
  const dialog = panel("chat");
  const log = find("#chat-lines");
  const input = find("input", dialog, HTMLInputElement);
  const readKey = `read:${session.tableId}`;
  /** @type {number | null} */
  let latest = null;
  let unread = 0;

  function markRead() {
    unread = 0;
    remembered.set(readKey, String(latest));
    showUnread(0);
  }

  session.on("state", ({ chat, players, you }) => {
    const isBacklog = latest === null;
    const lines = chat.filter((line) => line.id > (latest ?? 0));
    latest = lines.at(-1)?.id ?? latest ?? 0;
    // A newcomer has missed nothing.
    if (isBacklog && !remembered.get(readKey)) markRead();
    if (!lines.length) return;

    const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    log.append(
      ...lines.map((line) => element("p", { class: !line.name && "hint" }, ...wording(line))),
    );
    while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    if (wasAtEnd) log.scrollTop = log.scrollHeight;

    const ownName = players.find((player) => player.id === you?.id)?.name;
    const read = isBacklog ? Number(remembered.get(readKey)) : 0;
    for (const line of lines.filter(({ id, name }) => id > read && name !== ownName)) {
      if (line.lasting) announceForGood(line, () => unread || markRead());
      else if (!isBacklog && !dialog.open) announceInPassing(line);
      if (line.name) unread++;
    }
    if (dialog.open) markRead();
    else showUnread(unread);
  });

  onSubmit(find("form", dialog, HTMLFormElement), async ({ text }) => {
    input.value = "";
    await session.ask({ type: "chat", text }).catch((refusal) => {
      input.value ||= text;
      throw refusal;
    });
    log.scrollTop = log.scrollHeight;
  });

  return () => {
    markRead();
    log.scrollTop = log.scrollHeight;
  };
}

/** @param {ChatLine} line */
function wording({ name, text }) {
  return name ? [element("bdi", {}, name), " ", text] : [text];
}

/** @param {number} count */
function showUnread(count) {
  find("#unread").hidden = count === 0;
  find("#unread span").textContent = count > 9 ? "9+" : String(count);
}

/** @param {ChatLine} line */
function announceInPassing(line) {
  const kind = `room-notice passing${line.name ? " said" : ""}`;
  const notice = element("p", { class: kind }, ...wording(line));
  for (const old of findAll("#announcements .passing").slice(0, -1)) old.remove();
  find("#announcements").append(notice);
  setTimeout(() => notice.remove(), PASSING_FOR);
}

/** @param {ChatLine} line @param {() => unknown} onDismiss */
function announceForGood(line, onDismiss) {
  const notice = fromTemplate("lasting-notice");
  find("span", notice).textContent = line.text;
  find("button", notice).addEventListener("click", () => {
    notice.remove();
    onDismiss();
  });
  find("#announcements").append(notice);
}
