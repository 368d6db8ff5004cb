// What the panels share. Their markup says what each control does:
//   data-when="host !ended"  shown only while all of these hold
//   data-send="pause"        sends that command, with any JSON in data-fields
//   data-confirm="Sure?"     asks first
//   data-open="invite"       opens that panel
//   data-toggle="lock"       takes turns with the others of that name, which inherit its focus

import { find, findAll, setText } from "../dom.js";
import { Refused } from "./api.js";

/** @import { Session } from "./session.js" */

/** @param {string} name */
export function panel(name) {
  return find(`#${name}-panel`, document, HTMLDialogElement);
}

/**
 * Handle clicks on whatever matches `selector`, now or later.
 * @param {string} selector @param {(control: HTMLElement) => unknown} handler
 */
export function onClick(selector, handler) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(selector);
    if (control instanceof HTMLElement) attempt(control, () => handler(control));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, string>, button: HTMLElement | null) => unknown} handler
 */
export function onSubmit(form, handler) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    attempt(form, () => handler(fields, event.submitter));
  });
}

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * Do a control's work, once at a time, and show any refusal in the enclosing `data-errors`.
 * @param {Element} control @param {() => unknown} work
 */
export async function attempt(control, work) {
  if (busy.has(control)) return;
  const report = find(":scope > .error", control.closest("[data-errors]") ?? find("[data-errors]"));
  report.textContent = "";
  busy.add(control);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    report.textContent = `${error.message}.`;
    report.scrollIntoView({ block: "nearest" });
  } finally {
    busy.delete(control);
  }
}

/**
 * Show each element whose `attribute` lists only facts that hold, and hide the others.
 * @param {ParentNode} root @param {string} attribute @param {Record<string, unknown>} facts
 */
export function reveal(root, attribute, facts) {
  const focused = document.activeElement;
  for (const node of findAll(`[${attribute}]`, root)) {
    const conditions = node.getAttribute(attribute)?.split(" ") ?? [];
    const holds = conditions.every((word) =>
      word[0] === "!" ? !facts[word.slice(1)] : facts[word],
    );
    node.toggleAttribute("hidden", !holds);
  }
  // When Pause gives way to Resume, the keyboard should stay where it was.
  if (focused instanceof HTMLElement && focused.hidden && focused.dataset.toggle) {
    const others = findAll(`[data-toggle=${focused.dataset.toggle}]`, root);
    others.find((other) => !other.hidden)?.focus();
  }
}

/** @param {Session} session @param {HTMLElement} button */
export async function sendCommand(session, button) {
  const { send, fields = "{}", confirm } = button.dataset;
  if (confirm && !(await confirmed(confirm, button.textContent))) return;
  await session.ask({ type: send, ...JSON.parse(fields) });
}

/** @param {string} question @param {string} action @returns {Promise<boolean>} */
export function confirmed(question, action) {
  const dialog = panel("confirm");
  setText(find("#confirm-question"), question);
  setText(find("[value=yes]", dialog), action);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
