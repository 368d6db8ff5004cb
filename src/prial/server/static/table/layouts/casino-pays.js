// The pay tables on the felt. A tap on one opens its rules and its house edge.

import { classes, element } from "../../dom.js";
import { fragment } from "../../room/api.js";
import { capital, figure } from "../words.js";

/** @import { Actions } from "../actions.js" */
/** @import { HandScene } from "../scene.js" */

const LINES_ON_A_PHONE = 9;

/** @param {HandScene} scene @param {Actions} actions */
export function payTables({ view, deal }, actions) {
  const tables = Object.entries(view.pay_tables ?? {}).reverse();
  const buttons = tables.map(([spot, odds]) => {
    const title = view.spots?.[spot] ?? spot;
    const onclick = () => explain(title, `/odds/bet/${spot}?${asQuery(deal.rules)}`, actions);
    const heading = spot === "ante" && Object.keys(odds).length > 0 ? "Ante Bonus" : title;
    const attributes = { type: "button", "aria-haspopup": "dialog", "data-key": spot, onclick };
    const said = element("span", { class: "visually-hidden" }, "Odds of ");
    return element("button", attributes, said, payTable(heading, odds));
  });
  const lines = tables.flatMap(([, odds]) => Object.keys(odds)).length;
  const isLong = lines > LINES_ON_A_PHONE || tables.length > 2;
  return [element("div", { class: classes("pay-tables", isLong && "long") }, ...buttons)];
}

/** @param {string} heading @param {Record<string, number>} odds */
function payTable(heading, odds) {
  const lines = Object.entries(odds).flatMap(([hand, pays]) => [
    element("span", { class: "hand" }, capital(hand)),
    element("span", { class: "odds" }, `${figure(pays)} to 1`),
  ]);
  const best = Math.max(...Object.values(odds));
  return element(
    "span",
    { class: "pay-table" },
    element("b", {}, heading),
    lines.length > 0 && element("span", { class: "best" }, `up to ${figure(best)} to 1`),
    ...lines,
  );
}

/** @param {string} title @param {string} address @param {Actions} actions */
async function explain(title, address, actions) {
  const waiting = () => [element("p", { class: "hint" }, "Working out the odds…")];
  actions.explain(title, waiting);
  const reply = await fragment(address).catch((/** @type {Error} */ refusal) => refusal);
  if (actions.page.details?.body !== waiting) return;
  const body = () => [reply instanceof Error ? reply.message : reply.cloneNode(true)];
  actions.update({ details: { title, body } });
}

/** The rules as the Odds page has them in its address. @param {Record<string, any>} rules */
function asQuery(rules) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rules)) {
    if (typeof value !== "object") query.set(name, value);
    else if (Object.keys(value).length === 0) query.set(name, "none");
    else for (const [line, odds] of Object.entries(value)) query.set(`${name}.${line}`, `${odds}`);
  }
  return query;
}
