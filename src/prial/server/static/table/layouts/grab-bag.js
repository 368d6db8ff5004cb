import { cardLabel } from "../../cards.js";
import { element } from "../../dom.js";
import { mainRow } from "../buttons.js";
import { offerMove } from "../moves.js";
import { cardRow, tag, wager } from "../pieces.js";
import { history, listed } from "../scene.js";
import { figure } from "../words.js";

/** @typedef {import("../scene.js").HandScene} HandScene */

const PICKS = ["Picking", "Picks next", "3rd pick", "4th pick", "5th pick", "6th pick", "7th pick"];
/** @type {Record<string, string>} */
const DONE = { check: "Checked", keep: "Kept", replace: "Replaced" };
/** @type {Record<string, string>} */
const LOWS = {
  eight: " The lowest five different ranks, eight or under, take half.",
  any: " The lowest hand takes half.",
};

/** The card that you have marked to replace, and in which hand. */
let marked = { hand: 0, card: "" };

/** @type {import("./index.js").Layout} */
export const grabBag = {
  seat(scene, { index, isYou, toAct, cards }, player, desk) {
    const { view } = scene;
    const replacing = view.phase === "replacing" && !player.folded && !player.all_in;
    const status = replacing ? (toAct ? "Choosing" : "Ready") : lastDeed(view, index);
    /** @type {import("../pieces.js").Picker} */
    const pick = (card, place) =>
      listed(scene, "replace") && {
        label: `Mark the ${cardLabel(card)} to replace`,
        pressed: card === markedCard(scene),
        shortcut: String(place + 1),
        act() {
          marked = { hand: scene.hand, card: card === markedCard(scene) ? "" : card };
          desk.redraw();
        },
      };
    const order = view.pickers.indexOf(index);
    return {
      cards: isYou ? { down: cards.length - player.up.length, pick } : {},
      tags: [
        wager(player.bet),
        order >= 0 && tag(PICKS[order], order ? "" : "picking"),
        player.all_in && tag("All-in", "all-in"),
        status && !isYou && tag(status),
      ],
    };
  },

  centre({ view, deal }) {
    const { bets } = deal.rules;
    const round = `Round ${view.round + 1} of ${bets.length} · bet ${figure(bets[view.round])}`;
    return [!view.result && element("p", { class: "small-print" }, round)];
  },

  band(scene, desk) {
    if (scene.view.middle.length === 0) return [];
    /** @type {import("../pieces.js").Picker} */
    const pick = (card, place) => {
      const grab = scene.moves.find((move) => move.verb === "grab" && move.card === card);
      const label = `Grab the ${cardLabel(card)}`;
      return grab && { label, shortcut: String(place + 1), act: () => desk.play(grab.text) };
    };
    const attributes = { class: "bag", role: "group", "aria-label": "The middle" };
    return [element("div", attributes, cardRow(scene.view.middle, { pick }))];
  },

  prompt(scene) {
    if (listed(scene, "grab")) return "Grab a card from the middle.";
    if (listed(scene, "keep")) return "Keep your cards, or pick one to replace.";
    const [verb, card] = scene.you?.pending?.split(" ") ?? [];
    const choice = card ? `replace the ${cardLabel(card)}` : "keep your cards";
    return verb && `You will ${choice}. Waiting for the others.`;
  },

  controls(scene, desk) {
    const keep = listed(scene, "keep");
    if (!keep) return listed(scene, "grab") && [];
    const card = markedCard(scene);
    const replace = scene.moves.find((move) => move.card === card);
    const swap = {
      label: `Replace for ${figure(scene.deal.rules.replace_cost)}`,
      detail: replace ? cardLabel(card) : "pick a card first",
      barred: replace ? undefined : "Pick the card of yours that you want to replace",
      shortcut: "R",
      look: "primary",
      act: () => replace && desk.play(replace.text),
    };
    return [mainRow(offerMove(keep, desk), swap)];
  },

  guidance({ view, deal }) {
    if (view.phase === "replacing")
      return "Everyone chooses at once, in secret. One round is left.";
    if (view.phase === "betting") {
      return `Bets are fixed. The best poker hand wins.${LOWS[deal.rules.low] ?? ""}`;
    }
    const bug = deal.rules.bug ? " The joker is an ace, or fills a straight or flush." : "";
    return `You grab four face-up cards in all; those dealt to you are secret. Build a poker hand, or spoil a rival's.${bug}`;
  },

  staying({ view, mine }) {
    if (view.phase !== "betting" || !mine?.player || mine.player.all_in) return undefined;
    const owed = Math.max(...view.players.map(({ bet }) => bet)) - mine.player.bet;
    return { verb: owed ? "call" : "check", cost: Math.min(owed, mine.player.stack) };
  },
};

/** @param {HandScene} scene */
function markedCard({ hand }) {
  return marked.hand === hand ? marked.card : "";
}

/** What a seat last did, if it left no chips to show it. @param {HandScene["view"]} view @param {number} index */
function lastDeed(view, index) {
  const moves = history(view).filter((move) => move.index === index);
  return view.phase === "betting" && DONE[moves.at(-1)?.verb ?? ""];
}
