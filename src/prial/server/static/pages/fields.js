// The fields of form/field.html. This knows no rule: the server reads what was typed, and says
// what applies and what is wrong.

import { find, findAll, setText } from "../dom.js";

/**
 * @typedef {object} Checked
 * @property {Record<string, unknown>} values
 * @property {Record<string, string>} faults
 * @property {string[]} hidden
 * @property {Record<string, string>} titles
 */

/** What is typed in `section`, with a table or a list as an object of its parts. @param {ParentNode} section */
export function readFields(section) {
  /** @type {Record<string, any>} */
  const typed = {};
  for (const control of findAll("[data-path]", section)) {
    const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
    const [name, part] = (control.dataset.path ?? "").split(".");
    const entry = type === "checkbox" ? checked : value;
    typed[name] = part ? { ...typed[name], [part]: entry } : entry;
  }
  return typed;
}

/** @param {ParentNode} section @param {Checked} checked */
export function showChecked(section, { faults, hidden, titles }) {
  for (const option of findAll("[data-option]", section)) {
    option.hidden = hidden.includes(option.dataset.option ?? "");
  }
  for (const title of findAll("[data-title]", section)) {
    setText(title, titles[title.dataset.title ?? ""]);
  }
  for (const control of findAll("[data-path]", section)) {
    control.setAttribute("aria-invalid", String((control.dataset.path ?? "") in faults));
  }
  for (const place of findAll("[data-fault]", section)) {
    const here = Object.keys(faults).filter((path) => path.split(".")[0] === place.dataset.fault);
    setText(place, here.map((path) => faults[path]).join(" "));
  }
}

/** Unfold the first fault and go to its field. Returns its text, if there is one. @param {ParentNode} root */
export function goToFault(root) {
  const fault = findAll("[data-fault]", root).find((place) => place.textContent);
  for (const folded of findAll("details", root)) {
    if (fault && folded.contains(fault)) folded.setAttribute("open", "");
  }
  const controls = findAll("input, select", fault?.closest(".option") ?? new DocumentFragment());
  (controls.find((each) => each.getAttribute("aria-invalid") === "true") ?? controls[0])?.focus();
  fault?.scrollIntoView({ block: "center" });
  return fault?.textContent;
}

/** Make each list of usual values fill in its field, or offer it for typing. @param {HTMLElement} root */
export function offerUsualValues(root) {
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.matches("[data-usual]"))) return;
    const listed = find("[data-path]", target.closest(".option") ?? root, HTMLInputElement);
    listed.hidden = !target.selectedOptions[0].matches("[data-other]");
    if (listed.hidden) listed.value = target.value;
  });
}
