"""The casino, as the rest of Prial sees it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from prial.cards import Cards
from prial.engine.game import Game, Preset
from prial.engine.moves import Move
from prial.engine.results import Holding
from prial.engine.verbs import AMOUNT, Argument, Place, Verb, chips
from prial.games.brag.hand import brag_holdings
from prial.games.casino.hand import CasinoReferee
from prial.games.casino.rules import CasinoRules
from prial.games.casino.view import CasinoView
from prial.games.casino.window import BettingWindow
from prial.games.casino.words import CasinoWords


def _read_bets(verb: str, rest: str) -> Move | None:
    found = re.fullmatch(
        rf"(ante|pair_plus) {AMOUNT}(?:,? (?!\1)(ante|pair_plus) {AMOUNT})?",
        re.sub(r"pair[ -]?plus", "pair_plus", rest),
    )
    if not found:
        return None
    bets = [Move(verb, chips(found[n + 1]), spot=found[n]) for n in (1, 3) if found[n]]
    bets.sort(key=lambda bet: bet.spot != "ante")
    return replace(bets[0], side=bets[1]) if bets[1:] else bets[0]


class Casino(Game):
    name = "casino"
    referee, view, stage = CasinoReferee, CasinoView, BettingWindow
    table_sizes = range(1, 8)
    verbs = (
        Verb("bet", Argument(_read_bets, "say where the bet goes, and a whole number of chips")),
        Verb("skip"),
        Verb("fold", place=Place.LEFT, shortcut="F"),
        Verb("play", place=Place.RIGHT, shortcut="P"),
    )
    places = ("dealer",)
    when_time_is_up = ("skip", "fold")
    is_banked = True

    def presets(self) -> Iterator[Preset]:
        also = ("Casino Three Card Brag",)
        yield Preset(
            "casino", "Casino Brag", "Against the house", self, CasinoRules(), CasinoWords(), also
        )

    def chips_to_join(self, rules: CasinoRules) -> int:
        return rules.min_bet

    def chips_to_play(self, rules: CasinoRules) -> int:
        return 2 * rules.min_bet  # an Ante, and its Play bet

    def largest_prize(self, rules: CasinoRules) -> int:
        odds = [*rules.ante_bonus.as_dict().values(), *rules.pair_plus.as_dict().values()]
        return int(max(odds, default=0) * rules.max_bet)

    def hand_sizes(self, rules: CasinoRules) -> range:
        return range(3, 4)

    def holdings(self, preset: Preset, cards: Cards) -> tuple[Holding, ...]:
        return brag_holdings(cards)
