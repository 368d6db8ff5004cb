// The pay table, priced as it is edited.

import { find, findAll } from "../dom.js";
import { answering } from "./asking.js";

const tool = find("#returns");
const form = find("form", tool, HTMLFormElement);
const ranking = find("[name=ranking]", form, HTMLSelectElement);
const odds = [...form.querySelectorAll("input")].filter(({ type }) => type === "number");

const ask = answering(tool, () => {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (!odds.some((input) => input.name === name)) query.append(name, String(value));
  }
  // A number field reports text such as "3-" as blank, and a blank means something here.
  for (const input of odds) query.append(input.name, input.validity.badInput ? "?" : input.value);
  return `/odds/returns?${query}`;
});

ranking.addEventListener("change", () => {
  for (const kind of findAll("[data-brag]", form)) {
    kind.textContent = kind.dataset[ranking.value] ?? "";
  }
});
form.addEventListener("input", ask);
ask();
