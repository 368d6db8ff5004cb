// The pay table, priced as it is edited.

import { find, findAll } from "../dom.js";
import { answering } from "./asking.js";

const tool = find("#returns");
const form = find("form", tool, HTMLFormElement);
const ranking = find("[name=ranking]", form, HTMLSelectElement);

const ask = answering(tool, () => {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return `/odds/returns?${new URLSearchParams(fields)}`;
});

ranking.addEventListener("change", () => {
  for (const kind of findAll("[data-brag]", form)) {
    kind.textContent = kind.dataset[ranking.value] ?? "";
  }
});
form.addEventListener("input", ask);
ask();
