// The table's buttons. None of them may become a dearer one under a finger.

import { element, findAll } from "../dom.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {() => void} [act]
 * @property {string} [key] what it is known by from one state to the next; by default, its label
 * @property {string} [detail] a second, smaller line
 * @property {number} [price] the chips that pressing it commits
 * @property {string} [barred] why it can't be pressed now
 * @property {boolean} [pressed] for one that stays down
 * @property {string} [shortcut]
 * @property {string} [look] its classes
 * @property {Record<string, string>} [data] for a button that the panels answer
 */

const SETTLING = { id: "settling", duration: 400, easing: "ease-in" };

/** The price of each button as a finger came down on it. @type {WeakMap<Element, number>} */
const touchedAt = new WeakMap();

/** @param {Offer} offer @param {Node} [picture] shown in place of the label */
export function button(offer, picture) {
  const { label, detail, barred, pressed, shortcut } = offer;
  const node = element(
    "button",
    {
      type: "button",
      class: offer.look,
      title: barred,
      "data-key": offer.key ?? label,
      "data-price": barred ? 0 : (offer.price ?? 0),
      "aria-label": picture && label,
      "aria-disabled": barred && "true",
      "aria-pressed": pressed?.toString(),
      "aria-keyshortcuts": shortcut,
      onpointerdown: () => touchedAt.set(node, priceOf(node)),
    },
    picture ?? element("span", {}, label),
    detail && element("small", {}, ` ${detail}`),
  );
  Object.assign(node.dataset, offer.data);
  node.onclick = (event) => {
    const target = /** @type {HTMLElement} */ (event.currentTarget);
    const wasCheaper = event.detail > 0 && (touchedAt.get(target) ?? Infinity) < priceOf(target);
    touchedAt.delete(target);
    if (barred) toast(barred);
    else if (!wasCheaper && !isSettling(target)) offer.act?.();
  };
  return node;
}

/**
 * Redraw. A button that has taken the place of another, or grown dearer, fades in, and is deaf
 * until it has.
 * @param {Element} area @param {() => void} redraw for a change that the player didn't make
 */
export function guardPrices(area, redraw) {
  const before = survey(area);
  redraw();
  for (const { node, box, price, label } of survey(area)) {
    const wasHere = before.filter((old) => old.node === node || overlap(old.box, box));
    if (wasHere.some((old) => old.price < price || old.label !== label))
      node.animate({ opacity: [0.3, 1] }, SETTLING);
  }
}

/** @param {Element} area */
function survey(area) {
  return findAll("[data-price]", area).map((node) => ({
    node,
    box: node.getBoundingClientRect(),
    price: priceOf(node),
    label: node.firstChild?.textContent,
  }));
}

/** @param {HTMLElement} node */
function priceOf(node) {
  return Number(node.dataset.price);
}

/** @param {Element} node */
function isSettling(node) {
  return node.getAnimations().some(({ id }) => id === SETTLING.id);
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A row of small buttons, above the main ones. @param {import("../dom.js").Child[]} children */
export function optionRow(...children) {
  return element("div", { class: "options", "data-key": "options" }, ...children);
}

/** The main buttons. An empty place keeps its width, so that the others never shift.
 * @param {(Offer | undefined)[]} offers */
export function mainRow(...offers) {
  const buttons = offers.map((offer, place) =>
    offer ? button({ key: String(place), ...offer }) : element("span"),
  );
  return element("div", { class: "main-row", "data-key": "main" }, ...buttons);
}
