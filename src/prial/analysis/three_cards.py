"""Three cards against a dealer's three, counted exactly without visiting the deals.

The dealer's possible hands are all hands, less those that hold one of the player's cards, plus
those that hold two, less the one that holds three. Suits never rank, so few of those sets differ.
This is plain Python because it finishes sooner than NumPy loads.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, product
from typing import NamedTuple

from prial.cards import ACE, PACK, Card, Cards
from prial.errors import PrialError, unknown
from prial.games.rules import as_word
from prial.ranking import brag

_THREE = 1


def _poker_strength(cards: Sequence[Card]) -> int:
    """Three Card Poker: the top two kinds change places, and 3-3-3 and A-2-3 lose their honours."""
    strength = brag.strength(cards)
    kind = brag.kind(strength)
    if kind < brag.RUN:
        return strength
    top = strength >> 8 & 15
    kind = {brag.PRIAL: brag.RUNNING_FLUSH, brag.RUNNING_FLUSH: brag.PRIAL}.get(kind, kind)
    return kind << 12 | (_THREE if top > ACE else top) << 8


class Showdowns(NamedTuple):
    """How many of the dealer's possible hands end each way."""

    unqualified: int
    wins: int
    ties: int
    losses: int


class Order:
    """A ranking of three cards. `lines` and `kinds` are indexed by `brag.kind(strength)`."""

    def __init__(
        self, strength: Callable[[Sequence[Card]], int], kinds: Sequence[str], lines: Sequence[str]
    ) -> None:
        self.strength = strength
        self.kinds = kinds
        self.lines = [line.replace(" ", "_") for line in lines]  # in a pay table
        self._holding: dict[Cards, list[int]] = {}

    def showdowns(self, hand: Cards, seen: Cards, qualifier: int) -> Showdowns:
        """`seen` is one of the dealer's cards, or none. `qualifier` is a rank."""
        mine, least = self.strength(hand), brag.least_with(qualifier)
        unqualified = below = up_to = total = 0
        for size in range(4 - len(seen)):
            sign = (-1) ** size
            for shared in combinations(hand, size):
                strengths = self.holding(seen + shared)
                unqualified += sign * bisect_left(strengths, least)
                below += sign * bisect_left(strengths, mine)
                up_to += sign * bisect_right(strengths, mine)
                total += sign * len(strengths)
        if mine < least:
            return Showdowns(unqualified, 0, 0, total - unqualified)
        return Showdowns(unqualified, below - unqualified, up_to - below, total - up_to)

    def holding(self, cards: Cards) -> list[int]:
        """The strength of every hand that holds `cards`, in order."""
        if len(cards) == 3:
            return [self.strength(cards)]
        if cards not in self._holding:
            alike = _in_first_suits(cards)
            self._holding[cards] = self._complete(cards) if alike == cards else self.holding(alike)
        return self._holding[cards]

    def _complete(self, cards: Cards) -> list[int]:
        longer = [self.holding((*cards, card)) for card in PACK if card not in cards]
        # Each hand turns up once for each card that was missing.
        return sorted(chain.from_iterable(longer))[:: 3 - len(cards)]


def _in_first_suits(cards: Cards) -> Cards:
    cards = tuple(sorted(cards))
    suits = _pattern([card.suit for card in cards])
    return tuple(PACK[4 * card.rank + suit] for card, suit in zip(cards, suits, strict=True))


def _pattern(suits: Iterable[int]) -> tuple[int, ...]:
    """Suits numbered in the order that they appear."""
    numbers: dict[int, int] = {}
    return tuple([numbers.setdefault(suit, len(numbers)) for suit in suits])


def distinct_deals(seen_rank: int | None) -> Iterator[tuple[Cards, Cards, int]]:
    """A hand, the seen card if any, and how many deals differ from them only by their suits."""
    seen = () if seen_rank is None else (PACK[4 * seen_rank],)
    patterns = Counter(map(_pattern, product(range(4), repeat=len(seen) + 3)))
    for ranks in combinations_with_replacement(range(13), 3):
        repeats = {3: 1, 2: 2, 1: 6}[len(set(ranks))]  # orders of the cards that share a rank
        low, middle, high = (PACK[4 * rank : 4 * rank + 4] for rank in ranks)
        for suits, ways in patterns.items():
            hand = high[suits[-3]], middle[suits[-2]], low[suits[-1]]
            if len({*hand, *seen}) == len(suits):
                yield hand, seen, ways // repeats


@cache
def order_of(ranking: str) -> Order:
    if (name := as_word(ranking)) == "brag":
        return Order(brag.strength, brag.KINDS, brag.KINDS)
    if name == "poker":
        common = brag.KINDS[: brag.RUN]
        kinds = (*common, "straight", "three of a kind", "straight flush")
        return Order(_poker_strength, kinds, (*common, "run", "prial", "running flush"))
    raise PrialError(unknown("ranking", ranking, ("brag", "poker")))
