// The coach speaks only when asked, and only about the turn that it was asked on.

import { cardLabel } from "../cards.js";
import { element } from "../dom.js";
import { capital } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../protocol.js").Advice} Advice */

const EXACT = new Intl.NumberFormat("en-GB", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 2,
});

/** @type {Advice | null} */
let latest = null;

/** @param {Advice} advice */
export function hearAdvice(advice) {
  latest = advice;
}

/** @param {Scene} scene @param {import("./dock.js").Desk} desk */
export function offerCoach({ table, turn }, desk) {
  if (!table.coach || latest?.turn === turn) return undefined;
  return { label: "Coach", shortcut: "H", look: "coach", act: () => desk.send({ type: "coach" }) };
}

/** @param {Scene} scene */
export function adviceFor({ turn }) {
  return latest?.turn === turn && element("span", { class: "advice" }, adviceText(latest));
}

/** @param {Advice} advice */
export function adviceText({ move, reason, chance, price, values }) {
  const suggestion = move
    .replace(/(?<=^(?:grab|replace) )\S+/, (card) => `the ${cardLabel(card)}`)
    .replace("pair_plus", "Pair Plus");
  const worth = Object.entries(values).map(
    ([verb, chips]) => `${capital(verb)} ${EXACT.format(chips)}`,
  );
  const sentences = [
    `Coach says ${suggestion}`,
    reason,
    chance !== null && `Your chance is about ${Math.round(100 * chance)}%`,
    price,
    worth.length > 0 && `Worth in chips: ${worth.join(", ")}`,
  ];
  return sentences.flatMap((text) => (text ? text.replace(/\.?$/, ".") : [])).join(" ");
}
