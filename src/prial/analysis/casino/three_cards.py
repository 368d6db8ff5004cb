"""Three cards against a dealer's three, counted exactly without visiting the deals.

The dealer's possible hands are all hands, less those that hold one of the player's cards, plus
those that hold two, less the one that holds three. Suits never rank, so few of those sets differ.
This is plain Python because it finishes sooner than NumPy loads.
"""

from bisect import bisect_left as place
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations_with_replacement, permutations, product
from math import comb
from typing import NamedTuple

from prial.cards import PACK, Card, Cards
from prial.games.casino.rankings import ORDERS
from prial.ranking import brag

Strength = Callable[[Sequence[Card]], int]

_DEALERS_HANDS = comb(49, 3), comb(48, 2)  # with no card seen, and with one


class Showdowns(NamedTuple):
    """How many of the dealer's possible hands end each way."""

    unqualified: int
    wins: int
    ties: int
    losses: int


class Holdings(dict[Cards, list[int]]):
    """For up to three cards, the strength of every hand that holds them, in order."""

    def __init__(self, strength: Strength) -> None:
        self._strength = strength

    def __missing__(self, cards: Cards) -> list[int]:
        if len(cards) == 3:
            return [self._strength(cards)]
        alike = _in_first_suits(cards)
        self[cards] = self._complete(cards) if alike == cards else self[alike]
        return self[cards]

    def _complete(self, cards: Cards) -> list[int]:
        if len(cards) < 2:
            longer = [self[*cards, card] for card in PACK if card not in cards]
            # Each hand turns up once for each card that was missing.
            return sorted(chain.from_iterable(longer))[:: 3 - len(cards)]
        # These are clubs or diamonds, so a heart stands for any card that makes no flush.
        strengths = [self._strength((*cards, heart)) for heart in PACK[2::4]] * 4
        if cards[0].suit == cards[1].suit:
            strengths[:13] = [self._strength((*cards, club)) for club in PACK[::4]]
        for card in cards:
            strengths[13 * card.suit + card.rank] = -1  # held already, so dropped below
        return sorted(strengths)[2:]


class Dealer:
    """The dealer's possible hands, under one ranking and qualifier."""

    def __init__(self, ranking: str, qualifier: int) -> None:
        self._holding, self._least = holdings_under(ranking), brag.least_with(qualifier)

    def showdowns(self, hand: Cards, mine: int, seen: Cards) -> Showdowns:
        """`mine` is the hand's strength, and `seen` is one of the dealer's cards, or none."""
        (a, b, c), holding, least = hand, self._holding, self._least
        if seen:
            every, (d,) = holding[seen], seen
            with_a, with_b, with_c = holding[d, a], holding[d, b], holding[d, c]
            with_ab, with_ac, with_bc = holding[d, a, b], holding[d, a, c], holding[d, b, c]
        else:
            every, with_a, with_b, with_c = holding[()], holding[a,], holding[b,], holding[c,]
            with_ab, with_ac, with_bc = holding[a, b], holding[a, c], holding[b, c]
        weaker = [
            place(every, than)
            - (place(with_a, than) + place(with_b, than) + place(with_c, than))
            + (place(with_ab, than) + place(with_ac, than) + place(with_bc, than))
            - (mine < than and not seen)
            for than in ((least,) if mine < least else (least, mine, mine + 1))
        ]
        total = _DEALERS_HANDS[len(seen)]
        if mine < least:
            return Showdowns(weaker[0], 0, 0, total - weaker[0])
        unqualified, below, up_to = weaker
        return Showdowns(unqualified, below - unqualified, up_to - below, total - up_to)


def _in_first_suits(cards: Cards) -> Cards:
    """The same ranks in clubs, or in clubs and diamonds."""
    return tuple(
        PACK[4 * rank + (place and cards[0].suit != cards[1].suit)]
        for place, rank in enumerate(sorted([card.rank for card in cards]))
    )


def _pattern(suits: Iterable[int]) -> tuple[int, ...]:
    """Suits numbered in the order that they appear."""
    numbers: dict[int, int] = {}
    return tuple([numbers.setdefault(suit, len(numbers)) for suit in suits])


def distinct_deals(seen_rank: int | None) -> Iterator[tuple[Cards, Cards, int]]:
    """A hand, the seen card if any, and how many deals differ from them only by their suits."""
    seen = () if seen_rank is None else (PACK[4 * seen_rank],)
    for low, middle, high in combinations_with_replacement(range(13), 3):
        shape = _pattern([*(card.rank for card in seen), high, middle, low])
        for (a, b, c), copies in _suitings(shape):
            yield (PACK[4 * high + a], PACK[4 * middle + b], PACK[4 * low + c]), seen, copies


@cache
def _suitings(ranks: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    """The different suits that the last three of these ranks can have, and the copies of each."""
    start = len(ranks) - 3
    orders = [
        (*range(start), *order)
        for order in permutations(range(start, len(ranks)))
        if tuple(ranks[place] for place in order) == ranks[start:]
    ]
    ways: Counter[tuple[int, ...]] = Counter()
    for suits, count in Counter(map(_pattern, product(range(4), repeat=len(ranks)))).items():
        if len(set(zip(ranks, suits, strict=True))) == len(ranks):
            ways[min(_pattern(suits[place] for place in order) for order in orders)] += count
    return [(suits[start:], count // len(orders)) for suits, count in ways.items()]


@cache
def holdings_under(ranking: str) -> Holdings:
    return Holdings(ORDERS[ranking].strength)
