// A key presses whichever control on the page names it in `aria-keyshortcuts`.

import { findAll } from "../dom.js";

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open], :is(input, textarea, select):focus")) return;
  const control = findAll("[aria-keyshortcuts]").find(
    (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase(),
  );
  // A key held down mustn't play the next turn too.
  if (!control || (event.repeat && !event.key.startsWith("Arrow"))) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}
