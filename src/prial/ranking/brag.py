"""Brag's ranking of three cards."""

from collections.abc import Sequence
from itertools import combinations

from prial.cards import ACE, RANK_NAMES, Card, Cards, rank_plural, rank_symbol

KINDS = ("high card", "pair", "flush", "run", "running flush", "prial")
HIGH_CARD, PAIR, FLUSH, RUN, RUNNING_FLUSH, PRIAL = range(6)

_THREE = 1
_ABOVE_ACES = ACE + 1  # where 3-3-3 and A-2-3 rank


def strength(cards: Sequence[Card]) -> int:
    """The strength of the best three of `cards`."""
    if len(cards) > 3:
        return max(map(strength, combinations(cards, 3)))
    a, b, c = cards
    low, middle, high = sorted((a.rank, b.rank, c.rank))
    if low == high:
        return PRIAL << 12 | (_ABOVE_ACES if low == _THREE else low) << 8
    if low == middle or middle == high:
        return PAIR << 12 | middle << 8 | (low + high - middle) << 4
    suited = a.suit == b.suit == c.suit
    if high - low == 2 or (middle == _THREE and high == ACE):
        leader = high if high - low == 2 else _ABOVE_ACES
        return (RUNNING_FLUSH if suited else RUN) << 12 | leader << 8
    return (FLUSH if suited else HIGH_CARD) << 12 | high << 8 | middle << 4 | low


def poker_strength(cards: Sequence[Card]) -> int:
    """Three Card Poker: the top two kinds change places, and 3-3-3 and A-2-3 lose their honours."""
    in_brag = strength(cards)
    made = kind(in_brag)
    if made < RUN:
        return in_brag
    return {PRIAL: RUNNING_FLUSH, RUNNING_FLUSH: PRIAL}.get(made, made) << 12 | top(in_brag) << 8


def kind(strength: int) -> int:
    """An index into KINDS."""
    return strength >> 12


def top(strength: int) -> int:
    """The rank that leads a hand: its pair, or else its highest card. In A-2-3, the three."""
    rank = strength >> 8 & 15
    return _THREE if rank == _ABOVE_ACES else rank


def least_with(rank: int) -> int:
    """A strength that is reached by just the hands of `rank`-high or better."""
    return rank << 8


def best_three(cards: Sequence[Card]) -> Cards:
    """The three that play: among equals, the earliest dealt."""
    return max(combinations(cards, 3), key=strength)


def name(strength: int) -> str:
    first, second, third = strength >> 8 & 15, strength >> 4 & 15, strength & 15
    made = kind(strength)
    if made == PRIAL:
        return f"a prial of {rank_plural(top(strength))}"
    if made == PAIR:
        return f"a pair of {rank_plural(first)}, {RANK_NAMES[second]} kicker"
    ranks = (first, second, third)
    if made in (RUN, RUNNING_FLUSH):
        ranks = (ACE, 0, _THREE) if first == _ABOVE_ACES else (first, first - 1, first - 2)
    title = f"{RANK_NAMES[first]}-high" if made == HIGH_CARD else f"a {KINDS[made]}"
    return f"{title}, {'-'.join(map(rank_symbol, ranks))}"
