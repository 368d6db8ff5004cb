// The card that says why you aren't playing, and offers the way forward.

import { find, setText } from "../dom.js";

/** @import { State } from "../protocol.js" */

/** What `data-when` may name. @param {State} state @param {string | null} token */
export function factsOf({ table, you, players, deal, view, moves, choosing }, token) {
  const me = players.find((player) => player.id === you?.id);
  const seated = me !== undefined && me.chair !== null && !me.leaving;
  const seat = you?.seat ?? null;
  const inHand = seat !== null && !view?.result;
  const rules = deal?.rules ?? table.games[0].rules;
  const leastStack = Math.max(1, seat === null ? (rules.ante ?? rules.min_bet) : 0);
  return {
    lobby: table.status === "lobby",
    playing: table.status === "playing",
    paused: table.status === "paused",
    ended: table.status === "ended",
    gathering: table.status === "lobby" || (table.status === "playing" && table.notice !== null),
    locked: table.locked,
    player: you !== null,
    host: you?.id === table.host,
    watching: !token,
    reclaiming: Boolean(token) && !you,
    seated,
    absent: you !== null && (!seated || me.sitting_out),
    short: seated && me.stack < table.settings.buy_in,
    broke: seated && !inHand && me.stack < leastStack && table.status !== "ended",
    asking: Boolean(me?.wants_rebuy),
    turn: moves.length > 0 && (choosing === you?.id || Boolean(view?.to_act.includes(seat ?? -1))),
    busy: moves.length > 0 || (inHand && !view?.players[seat].folded),
  };
}

/** @param {State} state @param {ReturnType<typeof factsOf>} facts */
export function showPrompt(state, facts) {
  const prompt = find("#room-prompt");
  const [heading, detail] = situation(state, facts) ?? ["", ""];
  prompt.hidden = !heading;
  setText(find("strong", prompt), heading);
  setText(find(".hint", prompt), detail);
}

/** @param {State} state @param {ReturnType<typeof factsOf>} facts */
function situation({ table, players, moves }, facts) {
  const host = players.find((player) => player.id === table.host)?.name ?? "the host";
  /** @param {string} act */
  const waiting = (act) => (facts.host ? "" : `Waiting for ${host} to ${act}.`);
  if (facts.ended) return ["The night has ended", ""];
  if (facts.paused && !moves.length) return ["Paused", waiting("resume")];
  if (facts.busy) return null;
  if (facts.reclaiming) return ["Your seat is waiting", "It is yours from the next hand."];
  if (facts.watching) return ["You're watching", table.locked ? "The table is locked." : ""];
  if (facts.absent) return [facts.seated ? "You're sitting out" : "You have no seat", ""];
  if (facts.broke) return ["You're out of chips", facts.asking ? waiting("allow a rebuy") : ""];
  if (facts.lobby) {
    const count = players.filter((player) => player.chair !== null).length;
    return [count > 1 ? `${count} at the table` : "The table is open", waiting("start")];
  }
  return table.notice ? ["Waiting to deal", `${table.notice}.`] : null;
}
