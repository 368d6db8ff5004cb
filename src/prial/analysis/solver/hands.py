"""The 1,755 hands that differ by more than a renaming of suits, weakest first."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from prial.analysis.solver.typed import read_hand
from prial.cards import PACK, Card, Cards, check_cards
from prial.ranking.brag import strength

Pattern = tuple[tuple[int, ...], ...]

HANDS = 1755


def pattern(cards: Iterable[Card]) -> Pattern:
    """What is left of some cards when suits lose their names."""
    by_suit = defaultdict(list)
    for card in cards:
        by_suit[card.suit].append(card.rank)
    return tuple(sorted(tuple(sorted(ranks)) for ranks in by_suit.values()))


def by_pattern(pack: Cards, size: int) -> dict[Pattern, list[Cards]]:
    groups = defaultdict(list)
    for cards in combinations(pack, size):
        groups[pattern(cards)].append(cards)
    return groups


@cache
def classes(pack: Cards = PACK) -> dict[Pattern, list[Cards]]:
    """Every three cards of the pack, by pattern. Saved solves rely on this order."""
    groups = by_pattern(pack, 3)
    return dict(sorted(groups.items(), key=lambda group: (strength(group[1][0]), group[0])))


def hand_number(cards: str | Iterable[str]) -> int:
    """Where three cards, as people type them, come among the classes."""
    held = read_hand(cards)
    check_cards(held, PACK)
    return list(classes()).index(pattern(held))
