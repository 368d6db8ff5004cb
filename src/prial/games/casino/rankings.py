"""The two orders of three cards that a casino deals by: Brag's and Three Card Poker's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from prial.cards import ACE, Card, rank_plural, rank_symbol
from prial.ranking import brag


@dataclass(frozen=True, slots=True, eq=False)
class Order:
    """`kinds` and `lines` run from the worst hand up, and `kind(strength)` indexes them."""

    strength: Callable[[Sequence[Card]], int]
    name: Callable[[int], str]  # of a strength
    kinds: tuple[str, ...]
    lines: tuple[str, ...]  # each kind's line of a pay table, which keeps Brag's name for it

    def kind(self, strength: int) -> int:
        return brag.kind(strength)


_PLAIN = brag.KINDS[: brag.RUN]
_POKER_KINDS = (*_PLAIN, "straight", "three of a kind", "straight flush")


def _poker_name(strength: int) -> str:
    kind, top = _POKER_KINDS[brag.kind(strength)], brag.top(strength)
    if kind in _PLAIN:
        return brag.name(strength)
    if kind == "three of a kind":
        return f"three {rank_plural(top)}"
    ranks = (top, top - 1, top - 2) if top > 1 else (ACE, 0, 1)
    return f"a {kind}, {'-'.join(map(rank_symbol, ranks))}"


_LINES = ("high_card", "pair", "flush", "run")
ORDERS = {
    "brag": Order(brag.strength, brag.name, brag.KINDS, (*_LINES, "running_flush", "prial")),
    "poker": Order(
        brag.poker_strength, _poker_name, _POKER_KINDS, (*_LINES, "prial", "running_flush")
    ),
}
