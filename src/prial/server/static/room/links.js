// Links to pass on: the invitation, and the one that moves a seat.

import { find } from "../dom.js";
import { request } from "./api.js";
import { onClick, panel } from "./controls.js";
import { mountSharing } from "./sharing.js";

/** @import { Session } from "./session.js" */

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** Returns what fills the invitation's panel. @param {Session} session */
export function mountLinks(session) {
  session.on("link", ({ url, qr }) => {
    show(panel("link"), url, qr);
    panel("link").showModal();
  });

  onClick("#panels [data-copy]", (button) => {
    find("input", button.closest("dialog") ?? document, HTMLInputElement).select();
    // navigator.clipboard doesn't exist over plain HTTP, which is how friends join at home.
    if (document.execCommand("copy")) button.textContent = "Copied";
    button.focus();
  });

  async function showInvitation() {
    const [{ invitation }, qr] = await Promise.all([
      request(`/${session.tableId}`).then((response) => response.json()),
      session.fetch("invitation.svg").then((response) => response.text()),
    ]);
    show(panel("invite"), invitation, qr);
  }

  const showSharing = mountSharing(session, showInvitation);
  return () => Promise.all([showInvitation(), showSharing()]);
}

/** @param {HTMLDialogElement} dialog @param {string} url @param {string} qr */
function show(dialog, url, qr) {
  const picture = new DOMParser().parseFromString(qr, "image/svg+xml").documentElement;
  find(".qr", dialog).replaceChildren(picture);
  find("input", dialog, HTMLInputElement).value = url;
  find("[data-copy]", dialog).textContent = "Copy";
  find("[data-local]", dialog).hidden = !THIS_COMPUTER.includes(new URL(url).hostname);
}
