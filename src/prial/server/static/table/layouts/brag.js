import { element } from "../../dom.js";
import { button } from "../buttons.js";
import { offerMove } from "../moves.js";
import { gauge, tag, wager } from "../pieces.js";
import { listed } from "../scene.js";
import { loanDock, loanRequest } from "./brag-loans.js";
import { deckMemory } from "./brag-memory.js";

/** @type {import("./index.js").Layout} */
export const brag = {
  name: "brag",
  title: "Brag",
  ownVerbs: ["look", "lend"],
  celebrates: ["prial"],
  preferences: { alwaysLook: "Always look at my cards in Brag" },
  shortcuts: {
    "F S C B": "Fold; see; cover; bet",
    L: "Look",
    "O Y N": "Ask for a loan; lend; decline",
  },

  seat(scene, { isYou, toAct }, player, actions) {
    const look = isYou && listed(scene, "look");
    return {
      cards: { final: true },
      beside: look && button({ ...offerMove(look, scene, actions), meaning: "look", look: "look" }),
      tags: [
        !player.folded && !player.covered && wager(player.bet),
        player.blind && !player.folded && tag("Blind", "blind"),
        player.covered && tag("Covered", "all-in"),
        scene.loan && toAct && tag("Asks for a loan"),
      ],
    };
  },

  centre({ view, deal }) {
    if (view.result) return [];
    const ago = `${deal.shuffled} hand${deal.shuffled === 1 ? "" : "s"} ago`;
    const shuffled = deal.shuffled ? `Shuffled ${ago}` : "Freshly shuffled";
    return [gauge("Stake", view.stake), element("p", { class: "small-print" }, shuffled)];
  },

  band: (scene, actions) => [deckMemory(scene, actions)],
  dock: loanDock,
  sight: loanRequest,

  guidance({ mine, deal }) {
    if (mine?.player?.blind) {
      return "Until you look you are blind, and bet at half price. Outlast the rest, or pay to see the last rival.";
    }
    const best = deal.rules.cards > 3 ? "Your best three play. " : "";
    return `${best}Bet the stake or more, or fold. Best first: prial, running flush, run, flush, pair.`;
  },

  onState(scene, actions) {
    const look = listed(scene, "look");
    if (look && scene.page.preferences.alwaysLook) actions.play(look.text);
  },
};
