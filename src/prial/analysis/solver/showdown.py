"""What an ending is worth to each hand against a range, with exact card removal.

The opponent's hands that share no card with yours are all of them, less those with each of your
cards, plus those with each of your pairs, less your own. So it is enough to keep a total for each
such *part* of a hand, and parts that differ only in suit names can share one.
"""

from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.hands import by_pattern, classes, pattern
from prial.analysis.solver.lanes import (
    Floats,
    Lanes,
    inner_loop,
    lane_rows,
    load,
    plus,
    repeat,
    store,
    times,
)
from prial.cards import PACK, Cards
from prial.ranking.brag import strength

# How a hand ends, for the player whose values are wanted. Whoever pays to see loses a tie.
FOLDED, SEEING, SEEN = range(3)

_PARTS = 6  # three cards and three pairs

# The total of all hands is settled after each run of this many, since one long sum rounds badly.
_RUN = 32
_Whole = tuple[Lanes, Lanes]  # what is settled, and the run so far


class Hands(NamedTuple):
    share: Floats  # how often each hand is dealt
    ties: NDArray[np.uint32]  # where each run of equal strength starts, and where the last ends
    parts: NDArray[np.uint8]  # by hand, the numbers of its parts
    part_count: int
    weights: Floats  # by hand, what it adds to each part's total and, last, to the whole
    own_weight: float


class Sweep(NamedTuple):
    """The working space for valuing one ending in each lane."""

    stakes: Floats  # the payoff for losing, and what winning adds to it
    ranges: Floats  # by hand, the chance that an opponent who holds it plays to the ending
    values: Floats  # by hand
    totals: Floats  # by part


@cache
def tabulate(pack: Cards = PACK) -> Hands:
    groups = list(classes(pack).values())
    alike = by_pattern(pack, 1) | by_pattern(pack, 2)
    number = {part: index for index, part in enumerate(alike)}
    parts = [
        [pattern(part) for size in (1, 2) for part in combinations(group[0], size)]
        for group in groups
    ]
    sizes = np.array([len(group) for group in groups])
    sharers = np.array([[len(alike[part]) for part in row] + [1] for row in parts])
    signs = np.array([-1, -1, -1, 1, 1, 1, 1])
    rivals = comb(len(pack) - 3, 3)
    _, starts = np.unique([strength(group[0]) for group in groups], return_index=True)
    return Hands(
        share=(sizes / sizes.sum()).astype(np.float32),
        ties=np.append(starts, len(groups)).astype(np.uint32),
        parts=np.array([[number[part] for part in row] for row in parts], np.uint8),
        part_count=len(number),
        weights=(signs * sizes[:, None] / sharers / rivals).astype(np.float32),
        own_weight=-1 / rivals,
    )


def make_sweep(hands: Hands) -> Sweep:
    count = len(hands.share)
    return Sweep(lane_rows(2), lane_rows(count), lane_rows(count), lane_rows(hands.part_count))


def against_any_hand(hands: Hands) -> Floats:
    """By ending and hand, the chance of beating a hand that nobody has looked at."""
    beats, space = np.zeros((3, len(hands.share)), np.float32), make_sweep(hands)
    space.stakes[1] = space.ranges[:] = 1
    for ending in (SEEING, SEEN):
        sweep(hands, ending, space)
        beats[ending] = space.values[:, 0]
    return beats


@inner_loop
def sweep(hands: Hands, ending: int, space: Sweep) -> None:
    """Turn the ranges in `space` into values, in time linear in the number of hands.

    The totals start as if every opponent won. Each is counted as beaten when the sweep passes it.
    """
    _, ties, parts, part_count, weights, own_weight = hands
    stakes, ranges, values, totals = space
    losing, winning = load(stakes, 0), load(stakes, 1)
    own = times(plus(losing, winning) if ending == SEEN else losing, repeat(own_weight))

    def count(hand: int, amount: Lanes, whole: _Whole) -> _Whole:
        for index in range(_PARTS):
            part, added = parts[hand, index], times(amount, repeat(weights[hand, index]))
            store(totals, part, plus(load(totals, part), added))
        settled, run = whole[0], plus(whole[1], times(amount, repeat(weights[hand, _PARTS])))
        return (settled, run) if hand % _RUN else (plus(settled, run), repeat(0))

    def value(hand: int, whole: _Whole) -> Lanes:
        worth = plus(plus(whole[0], whole[1]), times(load(ranges, hand), own))
        for index in range(_PARTS):
            worth = plus(worth, load(totals, parts[hand, index]))
        return worth

    for part in range(part_count):
        store(totals, part, repeat(0))
    whole = repeat(0), repeat(0)
    for hand in range(len(parts)):
        whole = count(hand, times(load(ranges, hand), losing), whole)
    if ending == FOLDED:
        for hand in range(len(parts)):
            store(values, hand, value(hand, whole))
        return
    for tie in range(len(ties) - 1):
        equals = range(ties[tie], ties[tie + 1])
        if ending == SEEING:
            for hand in equals:
                store(values, hand, value(hand, whole))
        for hand in equals:
            whole = count(hand, times(load(ranges, hand), winning), whole)
        if ending == SEEN:
            for hand in equals:
                store(values, hand, value(hand, whole))
