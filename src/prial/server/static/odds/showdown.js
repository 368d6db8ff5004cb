// The hands on the table, and their chances.

import { cardElement } from "../cards.js";
import { element, find } from "../dom.js";
import { answering } from "./asking.js";
import { pick } from "./picker.js";

/** @typedef {import("./picker.js").Pile} Pile */

const game = find("#game", document, HTMLSelectElement);
const players = find("#players", document, HTMLSelectElement);

/** @type {Pile[]} */
let hands = [{ name: "Hand 1", cards: ["Ks", "Kd", "4c"], most: 3 }];
/** @type {Pile} */
const dead = { name: "Dead cards", cards: [], most: Number.POSITIVE_INFINITY };

function address() {
  const query = new URLSearchParams({ game: game.value, dead: dead.cards.join(" ") });
  for (const hand of hands) query.append("hand", hand.cards.join(" "));
  return `/odds/showdown?${query}`;
}

const ask = answering(find("#showdown"), address, [find("#picker")]);

/** Lay the table for the chosen game and number of hands, keeping the cards that still fit. */
function lay() {
  const { dataset } = game.selectedOptions[0];
  const pack = (dataset.pack ?? "").split(" ");
  const size = Number(dataset.size);
  const mostHands = Number(dataset.hands);
  const count = Math.min(Number(players.value || 2), mostHands);
  const counts = Array.from({ length: mostHands - 1 }, (_, place) => String(place + 2));
  players.replaceChildren(...counts.map((each) => new Option(each)));
  players.value = String(count);

  /** @param {string[]} cards */
  const inPack = (cards = []) => cards.filter((card) => pack.includes(card));
  hands = Array.from({ length: count }, (_, seat) => ({
    name: `Hand ${seat + 1}`,
    cards: inPack(hands[seat]?.cards).slice(0, size),
    most: size,
  }));
  dead.cards = inPack(dead.cards);
  find("#hands").replaceChildren(...[...hands, dead].map((pile) => pileButton(pile, pack)));
  ask();
}

/** @param {Pile} pile @param {string[]} pack */
function pileButton(pile, pack) {
  const cards = element("span", { class: "cards" });

  function draw() {
    const unknown = pile === dead ? [] : Array(pile.most - pile.cards.length).fill("??");
    cards.replaceChildren(...[...pile.cards, ...unknown].map(cardElement));
  }

  function open() {
    const elsewhere = [...hands, dead].flatMap((other) => (other === pile ? [] : other.cards));
    pick(pile, pack, elsewhere, () => {
      draw();
      ask();
    });
  }

  draw();
  const name = element(
    "span",
    {},
    pile.name,
    " ",
    element("span", { class: "hint" }, "Pick cards"),
  );
  return element(
    "button",
    { class: "pile", "aria-haspopup": "dialog", onclick: open },
    name,
    cards,
  );
}

game.addEventListener("change", lay);
players.addEventListener("change", lay);
lay();
