// People at the table: their faces, and what they say, shown for a moment at their seats.

import { classes, element } from "../dom.js";
import { button } from "./buttons.js";
import { announce } from "./narrator.js";

/** @import { Actions } from "./actions.js" */
/** @import { Scene, Seat } from "./scene.js" */

/** The server knows them by these names. @type {Record<string, [emoji: string, label: string]>} */
const REACTIONS = {
  nice: ["👍", "Nice"],
  laugh: ["😂", "Ha ha"],
  wow: ["😮", "Wow"],
  think: ["🤔", "Hmm"],
  cry: ["😭", "Ouch"],
  clap: ["👏", "Well played"],
};
const SHORTEST = 2500; // milliseconds that a bubble stays
const LONGEST = 6000;
const A_LETTER = 60;

/** @param {Pick<Seat["person"], "face" | "colour" | "name">} person */
export function face({ face, colour, name }) {
  const attributes = { class: "face", "data-colour": colour, "aria-hidden": "true" };
  return element("span", attributes, face ?? [...name][0]);
}

/** Show a chat line, or a reaction by its name, at a player's seat.
 * @param {string} player @param {string} said @param {boolean} isReaction @param {Actions} actions */
export function speak(player, said, isReaction, actions) {
  const { preferences, bubbles, live } = actions.page;
  const [text, label] = (isReaction ? REACTIONS[said] : [said, said]) ?? [];
  if (!text || !preferences.bubbles || preferences.muted.includes(player)) return;
  const latest = { key: performance.now(), text, isReaction };
  actions.update({ bubbles: { ...bubbles, [player]: latest } });
  announce(`${live?.players.find(({ id }) => id === player)?.name}: ${label}`);
  setTimeout(
    () => {
      const { bubbles } = actions.page;
      if (bubbles[player] !== latest) return;
      actions.update({ bubbles: { ...bubbles, [player]: undefined } });
    },
    Math.min(LONGEST, SHORTEST + A_LETTER * text.length),
  );
}

/** @param {Scene} scene @param {Seat["person"]} person */
export function bubble({ page }, { id }) {
  const said = page.bubbles[id];
  if (!said) return null;
  const look = classes("bubble", said.isReaction && "reaction");
  return element(
    "p",
    { class: look, "data-key": said.key, "aria-hidden": "true" },
    element("span", { dir: "auto" }, said.text),
  );
}

/** @param {Scene} scene @param {Actions} actions */
export function reactionRow({ me, page }, actions) {
  if (!me || me.chair === null || !page.preferences.bubbles) return null;
  const reactions = Object.entries(REACTIONS).map(([reaction, [emoji, label]]) =>
    button({ label, act: () => actions.send({ type: "react", reaction }) }, new Text(emoji)),
  );
  return element(
    "div",
    { class: "reactions", role: "group", "aria-label": "Reactions", "data-key": "reactions" },
    button({ label: "Your face and colour", data: { open: "look" } }, face(me)),
    ...reactions,
  );
}
