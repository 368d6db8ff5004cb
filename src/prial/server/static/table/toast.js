import { element, find } from "../dom.js";

/** Say why something wasn't done. The stylesheet fades it out. @param {string} message */
export function toast(message) {
  const note = element("p", { onanimationend: () => note.remove() }, message);
  find("#toast").replaceChildren(note);
}
