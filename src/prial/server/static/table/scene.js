// A state, arranged for drawing: who sits where, and what lies in front of them.

/** @typedef {Omit<import("../protocol.js").State, "view"> & {view: View | null}} State */
/** @typedef {import("../protocol.js").Move} Move */
/** @typedef {Required<import("../protocol.js").ViewPlayer>} Player */
/**
 * Every family's fields are typed as present, since a layout reads only those of its own.
 * @typedef {{players: Player[]} & Required<Omit<import("../protocol.js").View, "players">>} View
 */
/** @typedef {import("../protocol.js").Holding} Holding */

/**
 * @typedef {object} Seat
 * @property {State["players"][number]} person
 * @property {number} slot its place on the screen: 0 at the bottom, then clockwise to 7
 * @property {number} index its number in the hand, or -1
 * @property {Player | undefined} player
 * @property {boolean} isYou
 * @property {boolean} toAct
 * @property {string[]} cards
 * @property {Holding[]} holdings
 */

/** @typedef {State & {seats: Seat[], mine?: Seat, hasHouse: boolean}} Scene `mine` is in the hand */
/** @typedef {Scene & {view: View, deal: NonNullable<State["deal"]>}} HandScene */

/** The slots that each number of seats takes, spread evenly. Odd numbers leave the top free. */
const SLOTS = [
  [],
  [0],
  [0, 4],
  [0, 3, 5],
  [0, 2, 4, 6],
  [0, 2, 3, 5, 6],
  [0, 1, 3, 4, 5, 7],
  [0, 1, 2, 3, 5, 6, 7],
  [0, 1, 2, 3, 4, 5, 6, 7],
];
export const TOP_SLOT = 4;

/** @param {State} state @param {boolean} hasHouse the house takes the top slot @returns {Scene} */
export function arrange(state, hasHouse) {
  const people = clockwiseFromYou(state, SLOTS.length - (hasHouse ? 2 : 1));
  const slots = SLOTS[people.length + (hasHouse && people.length % 2 === 0 ? 1 : 0)];
  const seats = people.map((person, place) => seatFor(state, person, slots[place]));
  return { ...state, seats, hasHouse, mine: seats.find((seat) => seat.isYou && seat.player) };
}

/** Everyone in the hand, and as many as fit of the others who have a chair.
 * @param {State} state @param {number} room */
function clockwiseFromYou({ players, deal, you }, room) {
  const people = (deal?.seats ?? []).flatMap((id) => players.filter((person) => person.id === id));
  const waiting = players.filter((person) => person.chair !== null && !people.includes(person));
  waiting.sort((a, b) => Number(b.id === you?.id) - Number(a.id === you?.id));
  for (const person of waiting.slice(0, room - people.length)) {
    const distances = people.map(({ chair }) =>
      chair === null ? Infinity : (chair - Number(person.chair) + SLOTS.length) % SLOTS.length,
    );
    people.splice(distances.indexOf(Math.min(...distances)), 0, person);
  }
  const lowestChair = Math.min(...people.map((person) => person.chair ?? Infinity));
  const yours = people.findIndex((person) => person.id === you?.id);
  const first = yours < 0 ? people.findIndex((person) => person.chair === lowestChair) : yours;
  return [...people.slice(first), ...people.slice(0, first)];
}

/** @param {State} state @param {Seat["person"]} person @param {number} slot @returns {Seat} */
function seatFor({ deal, view, you, choosing }, person, slot) {
  const index = deal?.seats.indexOf(person.id) ?? -1;
  const player = view?.players[index];
  const own = you?.seat === index ? you : undefined;
  const shown = view?.result?.shown.find(({ seat }) => seat === index);
  // A blind player's own cards stay face down to them until they are shown to everyone.
  const knowsOwn = own && !own.cards.includes("??");
  return {
    person,
    slot,
    index,
    player,
    isYou: person.id === you?.id,
    toAct: choosing === person.id || Boolean(view?.to_act.includes(index)),
    cards: knowsOwn ? own.cards : (player?.cards ?? []),
    holdings: (shown ?? own)?.holdings ?? [],
  };
}

/** @template {State} T @param {T} state @returns {state is T & Pick<HandScene, "view" | "deal">} */
export function hasHand(state) {
  return Boolean(state.view && state.deal);
}

/** @param {import("../protocol.js").State} state */
export function isYourTurn({ you, view, choosing, moves }) {
  if (!you || moves.length === 0) return false;
  return choosing === you.id || (you.seat !== null && Boolean(view?.to_act.includes(you.seat)));
}

/** @param {State} state @param {string} verb */
export function listed(state, verb) {
  return state.moves.find((move) => move.verb === verb);
}

/** The hand's moves so far, each split into words. @param {View} view */
export function history(view) {
  return view.history.map((line) => {
    const [who, verb, detail] = line.split(" ");
    return { index: Number(who.slice(1)) - 1, verb, detail };
  });
}
