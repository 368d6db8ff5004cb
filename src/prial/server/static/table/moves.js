// Buttons for the moves that the server lists. Each kind of move always has the same place.

import { element, find } from "../dom.js";
import { button, mainRow, optionRow } from "./buttons.js";
import { listed } from "./scene.js";
import { capital, figure, readChips } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Move} Move */
/** @typedef {import("./dock.js").Desk} Desk */
/** @typedef {import("./buttons.js").Offer} Offer */

/** @type {Record<string, {place: number, shortcut: string, says?: string}>} */
const VERBS = {
  fold: { place: 0, shortcut: "F" },
  check: { place: 1, shortcut: "C" },
  keep: { place: 1, shortcut: "K" },
  call: { place: 1, shortcut: "C", says: "Call" },
  see: { place: 1, shortcut: "S", says: "See for" },
  cover: { place: 1, shortcut: "C", says: "Cover with" },
  bet: { place: 2, shortcut: "B", says: "Bet" },
  raise: { place: 2, shortcut: "R", says: "Raise to" },
  play: { place: 2, shortcut: "P", says: "Play for" },
  lend: { place: 2, shortcut: "Y", says: "Lend" },
};
const USUAL_RAISES = [2, 3, 5];

/** A move's words, key and place. @param {Pick<Move, "verb" | "cost" | "amount" | "weight">} move */
export function describeMove({ verb, cost, amount = cost, weight = 1 }) {
  const { says, place, shortcut } = VERBS[verb];
  const price = cost === amount ? "" : `costs ${figure(cost)}`;
  return {
    place,
    shortcut,
    label: says ? `${says} ${figure(amount)}` : capital(verb),
    detail: weight > 1 ? `counts as ${figure(amount * weight)}` : price,
    price: cost,
  };
}

/** @param {Move} move @param {Desk} desk @returns {Offer} */
export function offerMove(move, desk) {
  const act = () => desk.play(move.text);
  const look = move.verb === "fold" ? "danger" : VERBS[move.verb].place === 2 ? "primary" : "";
  return { ...describeMove(move), look, act };
}

/** @param {Scene} scene @param {Desk} desk */
export function turnControls(scene, desk) {
  /** @type {(Offer | undefined)[]} */
  const row = [undefined, undefined, undefined];
  for (const [verb, barred] of Object.entries(scene.barred)) {
    const { place, shortcut } = VERBS[verb];
    // Under "See", "You can't see a blind player" need only say "not a blind player".
    const detail = barred.replace(`You can't ${verb}`, "not");
    row[place] = { label: capital(verb), detail, barred, shortcut, look: "explained" };
  }
  for (const move of scene.moves.filter(({ verb }) => verb in VERBS)) {
    row[VERBS[move.verb].place] = offerMove(move, desk);
  }
  if (scene.you?.may_ask_loan) {
    row[1] = { label: "Ask for a loan", shortcut: "O", act: () => desk.send({ type: "ask_loan" }) };
  }
  const bet = listed(scene, "bet");
  if (!bet?.amount || !bet.most || bet.most === bet.amount) return [mainRow(...row)];
  row[2] = offerTyped(bet, bet.amount, desk);
  return [
    optionRow(...raises(bet, bet.amount, bet.most, desk), amountBox(bet, desk)),
    mainRow(...row),
  ];
}

/** @param {Move} lend @param {Desk} desk */
export function loanControls(lend, desk) {
  const decline = {
    label: "Decline",
    shortcut: "N",
    act: () => desk.send({ type: "decline_loan" }),
  };
  return [
    optionRow(amountBox(lend, desk)),
    mainRow(decline, undefined, offerTyped(lend, Number(lend.most), desk)),
  ];
}

/** @param {Scene} scene @param {Desk} desk */
export function gameChoices({ moves }, desk) {
  const games = moves.map(({ text, title = text }, place) =>
    button({ key: text, label: title, shortcut: String(place + 1), act: () => desk.play(text) }),
  );
  return [element("div", { class: "games", "data-key": "games" }, ...games)];
}

/** @param {Move} bet @param {number} least @param {number} most @param {Desk} desk */
function raises(bet, least, most, desk) {
  const amounts = new Set(USUAL_RAISES.map((times) => Math.min(times * least, most)));
  return [...amounts].map((amount, place) => {
    const shortcut = String(place + 1);
    return button({ ...offerMove(at(bet, amount), desk), key: shortcut, shortcut, look: "" });
  });
}

/** The same move for another amount. @param {Move} move @param {number} amount @returns {Move} */
function at(move, amount) {
  const cost = move.cost + amount - Number(move.amount);
  return { ...move, amount, cost, text: move.text.replace(/\d+$/, String(amount)) };
}

/** @param {Move} move @param {number} usual @param {Desk} desk @returns {Offer} */
function offerTyped(move, usual, desk) {
  const box = document.querySelector(`#dock input[data-key="${move.verb}"]`);
  const typed = box instanceof HTMLInputElement && box.value.trim();
  const amount = typed ? readChips(typed) : usual;
  const [least, most] = [Number(move.amount), Number(move.most)];
  if (least <= amount && amount <= most) return offerMove(at(move, amount), desk);
  const range = `${figure(least)} to ${figure(most)}`;
  return { label: capital(move.verb), detail: range, barred: `Type a whole number from ${range}` };
}

/** @param {Move} move @param {Desk} desk */
function amountBox({ verb }, desk) {
  const box = element("input", {
    "data-key": verb,
    "aria-label": "Another amount",
    "aria-keyshortcuts": "A",
    placeholder: verb === "lend" ? "Another amount" : "Other",
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    oninput: () => desk.redraw(),
    onkeydown: (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      if (key === "Enter") find("#dock .main-row > :last-child").click();
      if (key === "Escape") box.blur();
    },
  });

  return box;
}
