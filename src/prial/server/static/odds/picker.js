// The dialog in which cards are picked from the pack.

import { cardElement } from "../cards.js";
import { element, find } from "../dom.js";

/** @typedef {{name: string, cards: string[], most: number}} Pile */

const dialog = find("#picker", document, HTMLDialogElement);

/**
 * Let `pile` be changed. The dialog closes by itself once the pile is full.
 * @param {Pile} pile
 * @param {string[]} pack lowest first
 * @param {string[]} elsewhere cards that other piles hold
 * @param {() => void} changed
 */
export function pick(pile, pack, elsewhere, changed) {
  const buttons = new Map(
    pack.map((card) => [
      card,
      element("button", { onclick: () => toggle(card) }, cardElement(card)),
    ]),
  );

  /** @param {string} card */
  function toggle(card) {
    const others = pile.cards.filter((held) => held !== card);
    hold(others.length < pile.cards.length ? others : [...others, card]);
    if (pile.cards.length === pile.most) dialog.close();
  }

  /** @param {string[]} cards */
  function hold(cards) {
    pile.cards = cards;
    mark();
    changed();
  }

  function mark() {
    const full = pile.cards.length === pile.most;
    for (const [card, button] of buttons) {
      const held = pile.cards.includes(card);
      button.setAttribute("aria-pressed", String(held));
      button.disabled = !held && (full || elsewhere.includes(card));
    }
  }

  // The joker is written "Jk", and follows the clubs.
  const suits = ["s", "h", "d", "ck"].map((letters) =>
    [...letters].flatMap((letter) => [...buttons].filter(([card]) => card[1] === letter).reverse()),
  );
  find("#pack").replaceChildren(
    ...suits.map((suit) => element("div", {}, ...suit.map(([, button]) => button))),
  );
  find("#picker-title").textContent = pile.name;
  find("#clear").onclick = () => hold([]);
  mark();
  dialog.showModal();
}
