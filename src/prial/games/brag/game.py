"""Brag, as the rest of Prial sees it."""

from collections.abc import Iterator

from prial.cards import Cards, read_cards
from prial.engine.game import Game, Opening, Preset
from prial.engine.results import Holding
from prial.engine.rules import Json, Rules
from prial.engine.verbs import A_SEAT_AND_AMOUNT, AN_AMOUNT, Place, Verb
from prial.games.brag.hand import BragReferee, brag_holdings, shows_a_prial
from prial.games.brag.memory import remember
from prial.games.brag.rules import BragRules
from prial.games.brag.stage import BragStage
from prial.games.brag.view import BragView
from prial.games.brag.words import BragWords


class Brag(Game):
    name = "brag"
    referee, view, stage = BragReferee, BragView, BragStage
    table_sizes = range(2, 9)
    verbs = (
        Verb("fold", place=Place.LEFT, shortcut="F"),
        Verb("see", place=Place.MIDDLE, shortcut="S"),
        Verb("cover", place=Place.MIDDLE, shortcut="C"),
        Verb("bet", AN_AMOUNT, Place.RIGHT, "B", multiples=(2, 3, 5)),
        Verb("look", shortcut="L", optional=True),
        Verb("lend", A_SEAT_AND_AMOUNT, shortcut="Y", optional=True),
    )
    when_time_is_up = ("fold",)
    stakes = ("ante", "raise_limit")

    def presets(self) -> Iterator[Preset]:
        for name, title, tagline, rules in (
            ("brag", "Three Card Brag", "The classic", BragRules()),
            ("four-card-brag", "Four Card Brag", "Best three of four", BragRules(cards=4)),
            ("five-card-brag", "Five Card Brag", "Best three of five", BragRules(cards=5)),
        ):
            yield Preset(name, title, tagline, self, rules, BragWords())

    def least_stack(self, rules: BragRules, is_dealer: bool) -> int:
        return rules.ante

    def hand_sizes(self, rules: BragRules) -> range:
        return range(3, rules.cards + 1)

    def holdings(self, preset: Preset, cards: Cards) -> tuple[Holding, ...]:
        return brag_holdings(cards)

    def carry_over(self, hand: BragReferee, shuffled: int) -> Json:
        assert hand.result
        if shows_a_prial(hand.result) or not _keeps_order(hand.rules):
            return {}
        return {"pack": " ".join(hand.next_pack()), "shuffled": shuffled + 1}

    def opening(self, preset: Preset, carried: Json) -> Opening:
        pack = read_cards(carried.get("pack", ""))
        if _keeps_order(preset.rules) and len(pack) == len(preset.pack):
            return Opening({}, pack, carried["shuffled"])
        return Opening({})

    def remember(self, memory: Json, view: BragView) -> Json:
        return remember(memory, view)


def _keeps_order(rules: Rules) -> bool:
    return isinstance(rules, BragRules) and rules.shuffle == "after_prial"
