// Past hands. Loaded when first asked for.

import { find, fromTemplate } from "../dom.js";
import { attempt } from "./controls.js";

/** @import { Session } from "./session.js" */
/** @typedef {{hand: number, night: number, title: string, summary: string}} PastHand */

/** @param {Session} session @param {number} [before] */
export async function fillNight(session, before) {
  const response = await session.fetch(before ? `hands?before=${before}` : "hands");
  /** @type {{hands: PastHand[]}} */
  const { hands } = await response.json();
  const list = find("#hand-list");
  if (!before) list.replaceChildren();
  list.append(...hands.map((hand) => handRow(hand, session.state?.table.night)));
  find("#no-hands").hidden = list.childElementCount > 0;

  const oldest = hands.at(-1)?.hand ?? 1;
  const earlier = find("#earlier-hands");
  earlier.hidden = oldest === 1;
  earlier.onclick = () => attempt(earlier, () => fillNight(session, oldest));
}

/** @param {PastHand} past @param {number | undefined} tonight */
function handRow({ hand, night, title, summary }, tonight) {
  const row = fromTemplate("hand-row");
  const when = night === tonight ? "" : `Night ${night}. `;
  find("strong", row).textContent = `${hand}. ${title}`;
  find(".hint", row).textContent = when + summary;
  const replay = find("[data-replay]", row);
  replay.dataset.replay = String(hand);
  replay.ariaLabel = replay.title = `Replay hand ${hand}`;
  const download = find("[data-download]", row);
  download.dataset.download = `hands/${hand}.toml`;
  download.ariaLabel = download.title = `Download hand ${hand}`;
  return row;
}
