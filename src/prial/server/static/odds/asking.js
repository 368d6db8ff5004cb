// Keeps a tool's answer in step with its question.

import { find, findAll } from "../dom.js";
import { fragment } from "../room/api.js";

/**
 * Returns a function to call when the question changes. One request is out at a time, and only
 * the newest question follows it, so that quick changes never pile work on the server.
 * @param {HTMLElement} tool
 * @param {() => string} address
 */
export function answering(tool, address) {
  const answer = find(".answer", tool);
  const error = find(".error", tool);
  let busy = false;

  /** @param {DocumentFragment} fresh */
  function show(fresh) {
    for (const { id } of findAll("details[open]", answer)) {
      find(`#${id}`, fresh).toggleAttribute("open");
    }
    answer.replaceChildren(fresh);
  }

  return async function ask() {
    if (busy) return;
    busy = true;
    answer.setAttribute("aria-busy", "true");
    const asked = address();
    const reply = await fragment(asked).catch((/** @type {Error} */ refusal) => refusal);
    busy = false;
    if (asked !== address()) return ask();
    answer.removeAttribute("aria-busy");
    answer.hidden = reply instanceof Error;
    error.textContent = reply instanceof Error ? reply.message : "";
    if (!(reply instanceof Error)) show(reply);
  };
}
