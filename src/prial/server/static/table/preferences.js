// How this browser likes its table. Each preference is a checkbox in the dialog, of the same name.

import { find, findAll } from "../dom.js";
import { remembered } from "../room/api.js";

const DEFAULTS = {
  sound: true,
  fourColour: false,
  alwaysLook: false,
  autoConfirm: false,
  shortcuts: true,
  /** The games whose first hand is behind this player. @type {string[]} */
  learnt: [],
};

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...JSON.parse(remembered.get("preferences") || "{}") };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remembered.set("preferences", JSON.stringify(Object.assign(preferences, changes)));
  show();
}

function show() {
  document.documentElement.toggleAttribute("data-four-colour", preferences.fourColour);
  document.documentElement.toggleAttribute("data-shortcuts", preferences.shortcuts);
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("#preferences input"))) {
    box.checked = Reflect.get(preferences, box.name);
  }
}

/** @param {() => void} onChange */
export function mountPreferences(onChange) {
  const dialog = find("#preferences", document, HTMLDialogElement);
  find("#open-preferences").addEventListener("click", () => dialog.showModal());
  find("#guide-again").addEventListener("click", () => {
    prefer({ learnt: [] });
    onChange();
  });
  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) prefer({ [target.name]: target.checked });
    onChange();
  });
  show();
}
