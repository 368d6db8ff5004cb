"""What a casino hand is worth, and whether to play it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from operator import mul
from typing import NamedTuple

from prial.analysis.casino.three_cards import Showdowns, distinct_deals, order_of
from prial.analysis.limits import check_whole, given_cards
from prial.cards import PACK, RANKS, Cards, check_cards, rank_symbol
from prial.engine.rules import MOST_CHIPS, Rules, as_word, by_word
from prial.errors import PrialError, quoted
from prial.games.casino.rules import CasinoRules, PayTable
from prial.games.registry import find_preset
from prial.ranking import brag

HouseRules = Mapping[str, object] | Rules | None

# What the Ante and Play win together, in antes, for each field of Showdowns.
ANTES_WON = (1, 2, 0, -2)
_PAY_TABLES = ("ante_bonus", "pair_plus")


class Stakes(NamedTuple):
    ante: int
    pair_plus: int

    @property
    def needed(self) -> int:
        """The least stack that may place these bets, since it must cover Play too."""
        return 2 * self.ante + self.pair_plus


@dataclass(frozen=True, slots=True)
class HandValue:
    """The chips that each choice wins on average, counting the bets already down."""

    play: Fraction
    fold: Fraction

    @property
    def best(self) -> str:
        return "play" if self.play >= self.fold else "fold"


class Casino:
    """A ranking, a qualifier and two pay tables."""

    def __init__(self, rules: HouseRules, ranking: str = "brag") -> None:
        self.order = order_of(ranking)
        self.rules = self._checked({} if rules is None else rules)
        self.qualifier = RANKS.index(self.rules.qualifier)
        # Chips won for each chip bet, by kind of hand.
        self.bonus = [self.rules.ante_bonus.odds(line) or 0 for line in self.order.lines]
        listed = map(self.rules.pair_plus.odds, self.order.lines)
        self.pair_plus = [-1 if odds is None else odds for odds in listed]

    def _checked(self, rules: Mapping[str, object] | Rules) -> CasinoRules:
        """The rules, with each pay table keyed as the referee's are."""
        unnamed = []  # short and default tables, whose odds go by this ranking's order
        if isinstance(rules, Mapping):
            rules = by_word(rules)
            for name in _PAY_TABLES:
                if isinstance(table := rules.get(name), Mapping):
                    rules[name] = by_word(table, self.order.line)
                else:
                    unnamed.append(name)
        checked = find_preset("casino", rules).rules
        assert isinstance(checked, CasinoRules)
        return checked.changed({name: self._in_order(getattr(checked, name)) for name in unnamed})

    def _in_order(self, table: PayTable) -> dict[str, int]:
        return dict(zip(reversed(self.order.lines), table.as_dict().values(), strict=False))

    def extras(self, kind: int, stakes: Stakes) -> int:
        """What a hand that plays wins from the Ante Bonus and Pair Plus."""
        return stakes.ante * self.bonus[kind] + stakes.pair_plus * self.pair_plus[kind]

    def value(self, hand: Cards, seen: Cards, stakes: Stakes) -> HandValue:
        showdowns = self.order.showdowns(hand, seen, self.qualifier)
        extras = self.extras(brag.kind(self.order.strength(hand)), stakes)
        play = Fraction(stakes.ante * _antes_won(showdowns), sum(showdowns)) + extras
        return HandValue(play, Fraction(-sum(stakes)))

    def decider(self, stakes: Stakes, least: int | None) -> Callable[[int, Showdowns], bool]:
        """Whether a hand of some strength is played, under the strategy that gave `least`."""
        if least is not None:
            return lambda strength, _: strength >= least
        # What a fold gives up, whatever the dealer holds.
        saved = [self.extras(kind, stakes) + sum(stakes) for kind in range(len(self.bonus))]
        return lambda strength, showdowns: (
            stakes.ante * _antes_won(showdowns) + saved[brag.kind(strength)] * sum(showdowns) >= 0
        )

    def least_played(self, strategy: str) -> int | None:
        """The strength from which `strategy` plays, or None if it weighs each hand."""
        word = as_word(strategy)
        if word in ("best", "never_fold"):
            return None if word == "best" else 0
        typed = re.sub(r"[-–,\s]|high|or better", "", str(strategy).lower()).replace("10", "t")
        if re.fullmatch(r"[2-9tjqka]{1,3}", typed):
            return self._weakest_from([RANKS.index(rank) for rank in typed.upper()])
        try:
            return self.order.strength(_three_cards(typed))
        except PrialError:
            raise PrialError(
                f"{quoted(strategy)} is not a strategy: choose best, never-fold, or the weakest"
                " hand to play, such as Q-6-4"
            ) from None

    def _weakest_from(self, ranks: list[int]) -> int:
        """The weakest hand of three ranks. Fewer begin a pair or a high card, and never a run."""
        ranks = _in_naming_order(ranks)
        kind = brag.HIGH_CARD if len(set(ranks)) == len(ranks) else brag.PAIR

        def fits(hand: Cards) -> bool:
            held = _in_naming_order([card.rank for card in hand])
            if len(ranks) == 3:
                return held == ranks
            return held >= ranks and brag.kind(self.order.strength(hand)) == kind

        return min(self.order.strength(hand) for hand, _, _ in distinct_deals(None) if fits(hand))


def hand_value(
    cards: str | Iterable[str],
    rules: HouseRules = None,
    *,
    ranking: str = "brag",
    ante: int = 1,
    pair_plus: int = 0,
    dealer_card: str | None = None,
) -> HandValue:
    """The exact value of Play and of Fold for one casino hand, in chips."""
    hand, seen = _three_cards(cards), given_cards("dealer_card", dealer_card)
    if len(seen) > 1:
        raise PrialError(f"Only one of the dealer's cards can be seen, not {len(seen)}")
    check_cards(hand + seen, PACK)
    return Casino(rules, ranking).value(hand, seen, checked_stakes(ante, pair_plus))


def checked_stakes(ante: int, pair_plus: int, least_ante: int = 1) -> Stakes:
    return Stakes(
        check_whole("ante", ante, least_ante, MOST_CHIPS),
        check_whole("pair_plus", pair_plus, 0, MOST_CHIPS),
    )


def every_hand() -> Iterable[Cards]:
    return combinations(reversed(PACK), 3)


def short_name(hand: Cards) -> str:
    """Such as "Q-6-4", "9-9-A" or "J-7-2 suited"."""
    ranks = "-".join(map(rank_symbol, _in_naming_order([card.rank for card in hand])))
    return f"{ranks} suited" if len({card.suit for card in hand}) == 1 else ranks


def _antes_won(showdowns: Showdowns) -> int:
    antes: int = sum(map(mul, ANTES_WON, showdowns))
    return antes


def _in_naming_order(ranks: list[int]) -> list[int]:
    return sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)


def _three_cards(cards: str | Iterable[str]) -> Cards:
    hand = given_cards("A hand", cards)
    check_cards(hand, PACK)
    if len(hand) != 3:
        raise PrialError(f"A casino hand has 3 cards, not {len(hand)}")
    return hand
