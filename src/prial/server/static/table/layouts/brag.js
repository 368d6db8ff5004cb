import { element } from "../../dom.js";
import { button } from "../buttons.js";
import { cardRow, gauge, tag, wager } from "../pieces.js";
import { preferences } from "../preferences.js";
import { history, listed } from "../scene.js";

/** @type {import("./index.js").Layout} */
export const brag = {
  seat(scene, { index, isYou, toAct }, player, desk) {
    const look = isYou && listed(scene, "look");
    const lastBet = history(scene.view)
      .reverse()
      .find((move) => move.index === index && move.verb === "bet");
    const betting = !player.folded && !player.covered;
    return {
      beside:
        look &&
        button({ label: "Look", look: "look", shortcut: "L", act: () => desk.play("look") }),
      tags: [
        betting && wager(Number(lastBet?.detail ?? 0)),
        player.blind && !player.folded && tag("Blind", "blind"),
        player.covered && tag("Covered", "all-in"),
        scene.loan && toAct && tag("Asks for a loan"),
      ],
    };
  },

  centre({ view, deal }) {
    const ago = `${deal.shuffled} hand${deal.shuffled === 1 ? "" : "s"} ago`;
    return [
      !view.result && gauge("Stake", view.stake),
      element(
        "p",
        { class: "small-print" },
        deal.shuffled ? `Shuffled ${ago}` : "Freshly shuffled",
      ),
    ];
  },

  band({ you }) {
    if (!you?.memory) return [];
    const { due, maybe } = you.memory;
    if (due.length + maybe.length === 0) {
      return [element("p", { class: "small-print" }, "No card that you have seen is due")];
    }
    return [remembered("Due", due), remembered("Maybe", maybe)];
  },

  guidance({ mine, deal }) {
    if (mine?.player?.blind) {
      return "Until you look you are blind, and bet at half price. Outlast the rest, or pay to see the last rival.";
    }
    const best = deal.rules.cards > 3 ? "Your best three play. " : "";
    return `${best}Bet the stake or more, or fold. Best first: prial, running flush, run, flush, pair.`;
  },

  staying({ view, mine }) {
    if (!mine?.player || mine.player.covered) return undefined;
    const cost = mine.player.blind ? Math.ceil(view.stake / 2) : view.stake;
    return cost <= mine.player.stack ? { verb: "bet", cost } : undefined;
  },

  follow(scene, desk) {
    if (preferences.alwaysLook && listed(scene, "look")) desk.play("look");
  },
};

/** @param {string} heading @param {string[]} cards */
function remembered(heading, cards) {
  if (cards.length === 0) return null;
  return element("div", { class: "memory" }, element("span", {}, heading), cardRow(cards));
}
