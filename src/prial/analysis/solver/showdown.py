"""What an ending is worth to each hand against a range, with exact card removal.

The opponent's hands that share no card with yours are all of them, less those with each of your
cards, plus those with each of your pairs, less your own. So it is enough to keep a total for each
such *part* of a hand, and parts that are alike can share one.
"""

from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.hands import Classes
from prial.analysis.solver.lanes import (
    LANES,
    Floats,
    Lanes,
    aligned_rows,
    inner_loop,
    load,
    plus,
    repeat,
    store,
    times,
)

# How a hand ends, for the player whose values are wanted. Whoever pays to see loses a tie,
# and at the pot limit equal hands share.
ENDINGS = FOLDED, SEEING, SEEN, SHARED = range(4)

_PARTS = 6  # three cards and three pairs

# The total of all hands is settled after each run of this many, since one long sum rounds badly.
_RUN = 32
_Whole = tuple[Lanes, Lanes]  # what is settled, and the run so far


class Hands(NamedTuple):
    """The classes, and enough copies of the last, which are never dealt, to fill the lanes."""

    share: Floats  # how often each hand is dealt
    ties: NDArray[np.uint32]  # where each run of equal strength starts, and where the last ends
    parts: NDArray[np.uint16]  # by hand, the numbers of its parts
    part_count: int
    weights: Floats  # by hand, what it adds to each part's total and, last, to the whole
    own_weight: float


class Sweep(NamedTuple):
    """The working space for valuing one ending in each lane.

    A see shares most of its sums with the fold at the same turn, so it takes that along.
    """

    payoffs: Floats  # a row for each part of a Payoff, and one for the fold's
    ranges: Floats  # by hand, the chance that an opponent who holds it plays to the ending
    values: Floats  # by hand
    folds: Floats  # by hand. SEEING: the value of folding. SEEN: the range that folds instead
    totals: Floats  # by part


@lru_cache(maxsize=16)
def tabulate(classes: Classes) -> Hands:
    spare = -len(classes) % LANES
    examples = [members[0] for members in classes.members] + [classes.members[-1][0]] * spare
    sizes = np.array([len(members) for members in classes.members] + [0] * spare)
    alike = classes.by_pattern(1) | classes.by_pattern(2)
    number = {part: index for index, part in enumerate(alike)}
    parts = [
        [classes.pattern(part) for size in (1, 2) for part in combinations(example, size)]
        for example in examples
    ]
    sharers = np.array([[len(alike[part]) for part in row] + [1] for row in parts])
    signs = np.array([-1, -1, -1, 1, 1, 1, 1])
    rivals = comb(len(classes.pack) - 3, 3)
    _, starts = np.unique(classes.strengths, return_index=True)
    return Hands(
        share=(sizes / sizes.sum()).astype(np.float32),
        ties=np.append(starts, len(examples)).astype(np.uint32),
        parts=np.array([[number[part] for part in row] for row in parts], np.uint16),
        part_count=len(number),
        weights=(signs * sizes[:, None] / sharers / rivals).astype(np.float32),
        own_weight=-1 / rivals,
    )


def make_sweep(hands: Hands) -> Sweep:
    sizes = 4, *[len(hands.share)] * 3, hands.part_count
    return Sweep(*map(aligned_rows, sizes))


def against_any_hand(hands: Hands) -> Floats:
    """By hand, the chance of beating a hand that nobody has looked at; then of equalling it."""
    space = make_sweep(hands)
    space.payoffs[1] = space.ranges[:] = 1
    space.payoffs[2, 1] = 1
    sweep(hands, SHARED, space)
    beats, beats_or_equals = space.values[:, :2].T
    return np.array([beats, beats_or_equals - beats])


@inner_loop
def sweep(hands: Hands, ending: int, space: Sweep) -> None:
    """Turn the ranges in `space` into values, in time linear in the number of hands.

    Going up from the weakest, each opponent is added to the totals as the sweep passes it.
    """
    _, ties, parts, part_count, weights, own_weight = hands
    payoffs, ranges, values, folds, totals = space
    losing, winning, folding = load(payoffs, 0), load(payoffs, 1), load(payoffs, 3)
    tying = times(winning, load(payoffs, 2))
    own = repeat(own_weight)

    def count(hand: int, amount: Lanes, whole: _Whole) -> _Whole:
        for index in range(_PARTS):
            part, added = parts[hand, index], times(amount, repeat(weights[hand, index]))
            store(totals, part, plus(load(totals, part), added))
        settled, run = whole[0], plus(whole[1], times(amount, repeat(weights[hand, _PARTS])))
        return (settled, run) if hand % _RUN else (plus(settled, run), repeat(0))

    def met(hand: int, whole: _Whole) -> Lanes:
        """The total of the opponents that `hand` can meet, but for the term for `hand` itself."""
        total = plus(whole[0], whole[1])
        for index in range(_PARTS):
            total = plus(total, load(totals, parts[hand, index]))
        return total

    for part in range(part_count):
        store(totals, part, repeat(0))
    whole = repeat(0), repeat(0)

    if ending == SEEING:  # first those that each hand beats, and then all that it meets
        for tie in range(len(ties) - 1):
            for hand in range(ties[tie], ties[tie + 1]):
                store(values, hand, times(met(hand, whole), winning))
            for hand in range(ties[tie], ties[tie + 1]):
                whole = count(hand, load(ranges, hand), whole)
        for hand in range(len(parts)):
            everyone = plus(met(hand, whole), times(load(ranges, hand), own))
            store(values, hand, plus(load(values, hand), times(everyone, losing)))
            store(folds, hand, times(everyone, folding))
        return

    # The totals start as if every opponent won, or folded.
    for hand in range(len(parts)):
        amount = times(load(ranges, hand), losing)
        if ending == SEEN:
            amount = plus(amount, times(load(folds, hand), folding))
        whole = count(hand, amount, whole)
        store(values, hand, times(plus(amount, times(load(ranges, hand), tying)), own))
    for tie in range(len(ties) - 1):
        equals = range(ties[tie], ties[tie + 1])
        if ending != FOLDED:
            for hand in equals:
                whole = count(hand, times(load(ranges, hand), tying), whole)
        for hand in equals:
            store(values, hand, plus(load(values, hand), met(hand, whole)))
        if ending == SHARED:
            rest = plus(winning, times(tying, repeat(-1)))
            for hand in equals:
                whole = count(hand, times(load(ranges, hand), rest), whole)
