// The form of games, house rules and settings. It knows no rule: the server's markup names each.

import { find, findAll } from "../dom.js";
import { Refused } from "../room/api.js";

/** Returns what reads the form. @param {HTMLFormElement} form */
export function mountRuleForm(form) {
  const games = findAll("[data-game]", form).map((rules) => ({
    rules: find("fieldset", rules, HTMLFieldSetElement),
    section: rules,
    tick: find(`#${rules.id}-played`, form, HTMLInputElement),
  }));
  const played = () => games.filter(({ tick }) => tick.checked);

  function showChosen() {
    for (const { rules, section, tick } of games) section.hidden = rules.disabled = !tick.checked;
  }
  showChosen();
  form.addEventListener("change", showChosen);
  // The browser can't point at a fault that is folded away.
  form.addEventListener("invalid", ({ target }) => unfold(target), { capture: true });

  return () => {
    if (!played().length) throw new Refused({ code: "bad_request", message: "Pick a game" });
    return {
      games: played().map(({ section }) => ({ game: section.dataset.game, rules: read(section) })),
      settings: read(find("[data-settings]", form)),
    };
  };
}

/** @param {EventTarget | null} control */
function unfold(control) {
  if (control instanceof Element) control.closest("details")?.setAttribute("open", "");
}

/** @param {HTMLElement} section */
function read(section) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const control of findAll("[data-option]", section)) {
    values[control.dataset.option ?? ""] = valueIn(control);
  }
  return values;
}

/** @param {HTMLElement} control @returns {unknown} */
function valueIn(control) {
  if (control instanceof HTMLSelectElement) {
    return control.dataset.kind === "integer" ? Number(control.value) : control.value;
  }
  if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") return control.checked;
    if (control.type === "number") return control.value ? control.valueAsNumber : null;
    return control.value;
  }
  const parts = findAll("[data-part]", control);
  if (control.dataset.kind === "array") return parts.map(valueIn);
  return Object.fromEntries(parts.map((part) => [part.dataset.part, valueIn(part)]));
}
