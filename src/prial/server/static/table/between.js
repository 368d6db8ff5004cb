// What the dock says and offers when you have no hand to play.

import { mainRow } from "./buttons.js";
import { gameChoices } from "./moves.js";
import { isYourTurn } from "./scene.js";
import { figure } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./dock.js").Desk} Desk */
/** @typedef {import("./dock.js").Dock} Dock */
/** @typedef {import("./buttons.js").Offer} Offer */
/** @typedef {Offer & {reason?: string}} SeatOffer `reason` says why you aren't being dealt in */

/** The dock of a table at a standstill; nothing, if it is dealing.
 * @param {Scene} scene @param {Desk} desk @returns {Dock | undefined} */
export function standstill(scene, desk) {
  const { table, you, choosing } = scene;
  const name = (/** @type {string | null} */ id) =>
    scene.players.find((person) => person.id === id)?.name ?? "the host";
  /** @param {string} label @param {string} type @param {string} [look] */
  const hosting = (label, type, look) =>
    you?.id === table.host && { label, look, act: () => desk.send({ type }) };
  const gather = [{ label: "Invite", data: { open: "invite" } }, hosting("Add a bot", "add_bot")];
  const own = seatOffer(scene, desk);
  if (table.status === "ended") {
    const summary = () => location.assign(`/t/${table.id}/summary`);
    const settle = { label: "Summary and settle-up", look: "primary", act: summary };
    const confirm = "Open the next night? Everyone here sits down to a fresh stack.";
    const again = you?.id === table.host && {
      label: "Same again",
      data: { send: "again", confirm },
    };
    return offering("The night has ended.", again, settle);
  }
  if (table.status === "paused") {
    return offering("The table is paused.", own, hosting("Resume", "start", "primary"));
  }
  if (table.status === "lobby") {
    const start = hosting("Start", "start", "primary");
    const prompt = start
      ? "Start when everyone is here."
      : `Waiting for ${name(table.host)} to start.`;
    const learn = !start && { label: "How to play", data: { open: "rules" } };
    return offering(prompt, ...gather, learn, own, start);
  }
  if (table.notice) return offering(`${table.notice}.`, ...gather, own);
  if (!choosing) return undefined;
  if (!isYourTurn(scene)) return offering(`${name(choosing)} is choosing the game.`, own);
  const tooBig = table.games.flatMap(({ unavailable }) => (unavailable ? `${unavailable}.` : []));
  return {
    prompt: "Your deal: choose the game.",
    note: tooBig[0],
    controls: gameChoices(scene, desk),
  };
}

/** Whatever would get you dealt in, if anything is needed.
 * @param {Scene} scene @param {Desk} desk @returns {SeatOffer | undefined} */
export function seatOffer({ you, players, table, mine, view }, desk) {
  const person = players.find(({ id }) => id === you?.id);
  const sitIn = { look: "primary", act: () => desk.send({ type: "sit_in" }) };
  if (!you && desk.hasToken()) {
    return {
      label: "Yours from the next hand",
      barred: "Your seat comes back when this hand ends",
    };
  }
  if (!you) return { label: "Take a seat", look: "primary", data: { open: "join" } };
  if (!person || person.chair === null) {
    return { label: "Take a seat", reason: "You won't be dealt in until you sit down.", ...sitIn };
  }
  const leftOut = table.notice || (view && !mine);
  const isBroke = person.stack === 0 || (leftOut && person.stack < leastAnte(table));
  if (isBroke) {
    return {
      label: `Rebuy for ${figure(table.settings.buy_in)}`,
      look: "primary",
      detail: person.wants_rebuy ? "waiting for the host" : "",
      barred: person.wants_rebuy ? "The host has been asked" : undefined,
      act: () => desk.send({ type: "rebuy" }),
    };
  }
  if (!person.sitting_out) return undefined;
  return { label: "Sit back in", reason: "You are sitting out.", ...sitIn };
}

/** @param {Scene["table"]} table */
function leastAnte({ games }) {
  return Math.min(...games.map(({ rules }) => rules.ante ?? rules.min_bet));
}

/** @param {string} prompt @param {(SeatOffer | false | undefined)[]} offers @returns {Dock} */
function offering(prompt, ...offers) {
  const made = offers.flatMap((offer) => offer || []);
  return { prompt, note: made.find(({ reason }) => reason)?.reason, controls: [mainRow(...made)] };
}
