// The server says how long is left, and the page counts it down. Each element with `data-bank`
// shows the clock of someone who has that many seconds in their time bank.

import { findAll, setText } from "../dom.js";

const HURRY = 6; // seconds

/** @type {{length: number, ends: number} | null} */
let running = null;

/** @param {import("./scene.js").State["clock"]} clock */
export function setClock(clock) {
  running = clock && { length: clock.length, ends: performance.now() / 1000 + clock.left };
}

/** Seconds until someone with this bank runs out of time. @param {number} bank */
function secondsLeft(bank) {
  return running ? running.ends - performance.now() / 1000 + bank : Infinity;
}

/** @param {number} bank */
export function mustHurry(bank) {
  return secondsLeft(bank) <= HURRY;
}

export function showClocks() {
  if (!running) return;
  const left = secondsLeft(0);
  for (const node of findAll("[data-bank]")) {
    const bank = Number(node.dataset.bank);
    const onBank = left < 0 && bank > 0;
    const seconds = Math.max(0, onBank ? left + bank : left);
    node.classList.toggle("on-bank", onBank);
    node.style.setProperty("--left", String(seconds / (onBank ? bank : running.length)));
    if (node.role === "timer") setText(node, String(Math.ceil(seconds)));
  }
}
