// What the dock says and offers when you have no hand to play.

import { buttonGrid, mainRow } from "./buttons.js";
import { offerMove } from "./moves.js";
import { isYourTurn } from "./scene.js";
import { champion } from "./tonight.js";
import { figure, isolated, ordinal } from "./words.js";

/** @import { Actions } from "./actions.js" */
/** @import { Offer } from "./buttons.js" */
/** @import { Dock } from "./dock.js" */
/** @import { Scene } from "./scene.js" */

const SEAT_BACK = { label: "Get my seat back", data: { open: "join" } };
/** @type {Offer[]} */
const RESUME_OR_VOID = [
  {
    label: "Resume",
    data: {
      send: "start",
      confirm: "Play the hand on? Anyone who has lost their cards will be folded.",
    },
  },
  {
    label: "Void the hand",
    look: "primary",
    data: { send: "void_hand", confirm: "Void the hand? Every bet goes back, and nobody wins it." },
  },
];

/** The dock of a table at a standstill; nothing, if it is dealing.
 * @param {Scene} scene @param {Actions} actions @returns {Dock | undefined} */
export function standstill(scene, actions) {
  const { table, you, choosing } = scene;
  const isHost = you?.id === table.host;
  const name = (/** @type {string} */ id) =>
    isolated(scene.players.find((person) => person.id === id)?.name ?? "the host");
  /** @param {string} label @param {string} type @param {string} [look] */
  const hosting = (label, type, look) =>
    isHost && { label, look, act: () => actions.send({ type }) };
  const invite = { label: "Invite", data: { open: "invite" } };
  const gather = [invite, hosting("Add a bot", "add_bot")];
  const { offer: own, reason } = seatOffer(scene, actions);
  /** @param {string} prompt @param {(Offer | false | undefined)[]} offers */
  const offering = (prompt, ...offers) => ({
    prompt,
    note: table.status !== "ended" && reason,
    controls: [mainRow(...offers.flatMap((offer) => offer || []))],
    isIdle: true,
  });

  if (table.status === "ended") {
    const summary = () => location.assign(`/t/${table.id}/summary`);
    const settle = { label: "Summary and settle-up", look: "primary", act: summary };
    const unlocks = table.locked ? ", and the table is unlocked" : "";
    const confirm = `Open the next night? Everyone here sits down to a fresh stack${unlocks}.`;
    const again = isHost && { label: "Same again", data: { send: "again", confirm } };
    return offering(champion(scene) || "The night has ended.", again, !you && SEAT_BACK, settle);
  }
  if (table.cut_off) {
    const onward = table.may_void ? RESUME_OR_VOID : [hosting("Resume", "start", "primary")];
    const prompt = "The table's link has changed, so it is paused.";
    const dock = offering(prompt, invite, own, ...(isHost ? onward : []));
    // Requests for seats will need the reactions' room.
    return { ...dock, note: dock.note || (isHost && "Send everyone the new one."), isIdle: false };
  }
  if (table.status === "paused") {
    return offering("The table is paused.", own, hosting("Resume", "start", "primary"));
  }
  if (table.status === "lobby") {
    const prompt = isHost
      ? "Start when everyone is here."
      : `Waiting for ${name(table.host)} to start.`;
    const learn = !isHost && { label: "How to play", data: { open: "rules" } };
    return offering(prompt, ...gather, learn, own, hosting("Start", "start", "primary"));
  }
  if (table.notice) return offering(`${table.notice}.`, ...gather, own);
  if (!choosing) return undefined;
  if (isYourTurn(scene)) return choiceOfGame(scene, actions);
  return offering(`${name(choosing)} is choosing the game.`, own);
}

/** @param {Scene} scene @param {Actions} actions @returns {Dock} */
function choiceOfGame(scene, actions) {
  const { table, moves } = scene;
  const tooBig = table.games.find(({ unavailable }) => unavailable);
  const games = moves.map((move) => ({ ...offerMove(move, scene, actions), key: move.text }));
  return {
    prompt: "Your deal: choose the game.",
    note: tooBig && `${tooBig.unavailable}.`,
    controls: [buttonGrid(games)],
  };
}

/** Why you aren't being dealt in, and whatever would mend that.
 * @param {Scene} scene @param {Actions} actions @returns {{reason?: string, offer?: Offer}} */
export function seatOffer({ you, me, mine, deal, view, table, page }, actions) {
  /** @param {string} label @param {string} type */
  const sending = (label, type) => ({ label, look: "primary", act: () => actions.send({ type }) });
  const isReclaimed = you ? !mine && !view?.result && deal?.seats.includes(you.id) : page.hasToken;
  if (isReclaimed) return { reason: "Your seat comes back when this hand ends." };
  if (me?.removed) return { reason: "The host has removed you. You can still watch." };
  if (!you && table.locked) {
    return { reason: "The table is locked, so newcomers can only watch.", offer: SEAT_BACK };
  }
  if (!you && table.tournament?.entry_open === false) {
    return { reason: "The tournament has begun, so newcomers can only watch.", offer: SEAT_BACK };
  }
  if (!you) return { offer: { label: "Take a seat", look: "primary", data: { open: "join" } } };
  const out = me?.place && `You are out, in ${ordinal(me.place)} place.`;
  if (out && !me.may_rebuy) return { reason: out };
  if (!me || me.chair === null) {
    if (table.tournament?.entry_open === false) return { reason: "The tournament has begun." };
    const reason = "You won't be dealt in until you sit down.";
    return { reason, offer: sending("Take a seat", "sit_in") };
  }
  if (out || (me.short && (!mine || view?.result))) {
    const reason = out || "You have too few chips to play.";
    if (!me.may_rebuy && !me.wants_rebuy) return { reason };
    const offer = {
      ...sending(`Rebuy for ${figure(table.settings.buy_in)}`, "rebuy"),
      detail: me.wants_rebuy ? "waiting for the host" : table.buy_in_worth,
      barred: me.wants_rebuy ? "The host has been asked" : undefined,
    };
    return { reason, offer };
  }
  if (!me.sitting_out) return {};
  const reason = `You are sitting out${table.tournament ? ", but still pay to be dealt in" : ""}.`;
  return { reason, offer: sending("Sit back in", "sit_in") };
}
