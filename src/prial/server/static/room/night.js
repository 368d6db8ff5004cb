// Past hands. Loaded when first asked for.

import { find, fromTemplate } from "../dom.js";
import { attempt, panel } from "./controls.js";

/** @import { Actions } from "../table/actions.js" */
/** @typedef {{hand: number, night: number, title: string, summary: string}} PastHand */

/** @param {Actions} actions @param {number} [before] */
export async function fillNight(actions, before) {
  const response = await actions.session.fetch(before ? `hands?before=${before}` : "hands");
  /** @type {{hands: PastHand[]}} */
  const { hands } = await response.json();
  const list = find("#hand-list");
  if (!before) list.replaceChildren();
  list.append(...hands.map((hand) => handRow(hand, actions)));
  find("#no-hands").hidden = Boolean(before) || hands.length > 0;

  const oldest = hands.at(-1)?.hand ?? 1;
  const earlier = find("#earlier-hands");
  earlier.hidden = oldest === 1;
  earlier.onclick = () => attempt(earlier, () => fillNight(actions, oldest));
}

/** @param {PastHand} past @param {Actions} actions */
function handRow({ hand, night, title, summary }, actions) {
  const row = fromTemplate("hand-row");
  const when = night === actions.page.live?.table.night ? "" : `Night ${night}. `;
  find("strong", row).textContent = `${hand}. ${title}`;
  find(".hint", row).textContent = when + summary;
  const [replay, download] = row.querySelectorAll("button");
  replay.title = `Replay hand ${hand}`;
  replay.onclick = () => {
    panel("night").close();
    actions.replay(hand);
  };
  download.title = `Download hand ${hand}`;
  download.dataset.download = `hands/${hand}.toml`;
  for (const button of [replay, download]) button.setAttribute("aria-label", button.title);
  return row;
}
