// The hand in words: its log, what a screen reader hears, and the tab's title.

import { element, find } from "../dom.js";
import { patch } from "./patch.js";
import { spokenCards } from "./pieces.js";
import { isYourTurn } from "./scene.js";
import { sound } from "./sound.js";

/** @typedef {import("./scene.js").State} State */

/** @type {Record<string, string>} */
const SPOKEN = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  "♠": "spades",
  "♥": "hearts",
  "♦": "diamonds",
  "♣": "clubs",
};
const MOST_ANNOUNCEMENTS = 20;
const tableTitle = document.title;

/** The live hand's sentences. Any from before you arrived are missing. @type {string[]} */
let story = [];

/** @param {string} text */
export function announce(text) {
  const spoken = text.replace(
    /(10|[2-9AKQJ])([♠♥♦♣])/g,
    (_, rank, suit) => `${SPOKEN[rank] ?? rank} of ${SPOKEN[suit]}`,
  );
  const region = find("#narration");
  region.append(element("p", {}, spoken));
  if (region.childElementCount > MOST_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** @param {State | undefined} before @param {State} state @param {string} prompt */
export function narrate(before, state, prompt) {
  const earlier = before?.hand === state.hand ? before : undefined;
  if (!earlier) story = [];
  const { first, lines } = state.story;
  const news = lines.filter((_, place) => !(first + place in story));
  lines.forEach((line, place) => {
    story[first + place] = line;
  });
  const turnCame = isYourTurn(state) && !(earlier && isYourTurn(earlier));
  const asked = isYourTurn(state) && state.turn !== before?.turn;
  const stopped =
    state.table.status !== before?.table.status || state.table.notice !== before.table.notice;
  const said = [
    !earlier && state.deal && `Hand ${state.hand}: ${state.deal.title}.`,
    ...news,
    ...sights(state).filter((sight) => !earlier || !sights(earlier).includes(sight)),
    (asked || stopped || (state.loan && !before?.loan)) && prompt,
  ].filter(Boolean);
  if (said.length > 0) announce(said.join(" "));
  if (turnCame) sound("turn");
  document.title = isYourTurn(state) ? `● Your turn · ${tableTitle}` : tableTitle;
}

/** What a sighted player takes in at a glance. @param {State} state */
function sights({ you, view }) {
  const made = you?.holdings.map(({ name }) => name).join(" and ");
  return [
    made && you && `You hold ${spokenCards(you.cards)}: ${made}.`,
    view?.middle?.length && `In the middle: ${spokenCards(view.middle)}.`,
  ].filter(Boolean);
}

const log = find("#log ol");
// Chat and notices take their room from the log, which should still end on its latest line.
new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);

/** @param {string[]} lines by default, those of the live hand */
export function showLog(lines = story) {
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  patch(
    log,
    lines.flatMap((line) => element("li", {}, line)),
  );
  if (wasAtEnd) log.scrollTop = log.scrollHeight;
}
