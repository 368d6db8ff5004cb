// Picking a face and a colour, which this browser then takes from table to table.

import { find, findAll } from "../dom.js";
import { attempt, panel } from "./controls.js";

/** @import { Actions } from "../table/actions.js" */
/** @import { Scene } from "../table/scene.js" */

/** @param {Actions} actions */
export function mountLook(actions) {
  const form = find("form", panel("look"));
  form.addEventListener("change", ({ target }) => {
    const { face, colour } = actions.scene?.me ?? {};
    if (!(target instanceof HTMLInputElement && face && colour)) return;
    const look = { face, colour, [target.name]: target.value };
    attempt(target, async () => {
      await actions.session.ask({ type: "face", ...look }).finally(() => actions.update({}));
      actions.prefer({ look });
    });
  });
}

/** @param {Scene | null} before @param {Scene} scene @param {Actions} actions */
export function keepLook(
  before,
  {
    me,
    page: {
      preferences: { look },
    },
  },
  actions,
) {
  if (!look || !me || me.removed || before?.me) return;
  if (look.face !== me.face || look.colour !== me.colour) actions.send({ type: "face", ...look });
}

/** @param {Scene} scene */
export function drawLook({ me }) {
  const form = find("form", panel("look"));
  form.dataset.colour = me?.colour;
  for (const choice of /** @type {HTMLInputElement[]} */ (findAll("input", form))) {
    choice.checked = choice.value === (choice.name === "face" ? me?.face : me?.colour);
  }
}
