"""The sums at one turn of a walk, a row of hands at a time."""

import numpy as np

from prial.analysis.solver.lanes import Floats, helper, inner_loop
from prial.analysis.solver.layout import END, Layout
from prial.analysis.solver.space import Game, Space, Task

LEAST = np.float32(1e-25)  # a policy's floor, so that options with no regret share evenly

_ZERO, _ONE = np.float32(0), np.float32(1)


@helper
def split_range(
    tree: Layout, task: Task, space: Space, turn: int, before: Floats, row: int
) -> None:
    """Divide the opponent's range among their options, into the rows from `row` on."""
    width, scale = tree.width[turn, 1 - task.seat], space.scale
    _find_scale(tree, task.policy, turn, width, scale)
    for offset in tree.offset[tree.first_option[turn] : tree.first_option[turn + 1]]:
        after, liking, reached = space.rows[row], task.policy[offset:], False
        for hand in range(width):
            chance = liking[hand] * scale[hand] * before[hand]
            after[hand] = chance if chance > task.negligible else _ZERO
            reached |= chance > task.negligible
        if reached and task.weight:
            average = task.averages[offset:]
            for hand in range(width):
                average[hand] += task.weight * after[hand]
        space.reached[row] = reached
        row += 1


@helper
def add_up(game: Game, task: Task, space: Space, turn: int, first: int, value: Floats) -> None:
    """Work out a turn's value from those of its options, which are in the rows from `first` on."""
    tree, rows = game.tree, space.rows
    width = tree.width[turn, task.seat]
    last = first + tree.first_option[turn + 1] - tree.first_option[turn]
    own_turn = tree.seat[turn] == task.seat
    for hand in range(width):
        value[hand] = rows[first, hand] if own_turn and not task.learning else _ZERO
    if not own_turn:
        for row in range(first, last):
            if space.reached[row]:
                for hand in range(width):
                    value[hand] += rows[row, hand]
    elif task.learning:
        _learn(tree, task, space, turn, first, value)
    else:
        for row in range(first + 1, last):
            for hand in range(width):
                value[hand] = max(value[hand], rows[row, hand])
    if tree.just_looked[turn, task.seat]:
        mean = _ZERO
        for hand in range(width):
            mean += game.hands.share[hand] * value[hand]
        value[0] = mean


@inner_loop
def find_reach(game: Game, averages: Floats, seat: int, by_turn: Floats, by_option: Floats) -> None:
    """How often `seat`'s average strategy makes all its own moves on the way to each option."""
    tree, share = game.tree, game.hands.share
    by_turn[0] = 1
    for turn in range(len(tree.seat)):
        options, total = range(tree.first_option[turn], tree.first_option[turn + 1]), _ZERO
        own_turn = tree.seat[turn] == seat
        for option in options if own_turn else range(0):
            sums, weight = averages[tree.offset[option] :], _ZERO
            for hand in range(tree.width[turn, seat]):
                weight += share[hand] * sums[hand]
            by_option[option] = weight
            total += weight
        for option in options:
            by_option[option] = by_turn[turn] * (by_option[option] / total if own_turn else _ONE)
            if tree.then[option] != END:
                by_turn[tree.then[option]] = by_option[option]


@helper
def _learn(tree: Layout, task: Task, space: Space, turn: int, first: int, value: Floats) -> None:
    """Add up the value of following the policy here, and learn from each option's regret."""
    width, scale = tree.width[turn, task.seat], space.scale
    offsets = tree.offset[tree.first_option[turn] : tree.first_option[turn + 1]]
    _find_scale(tree, task.policy, turn, width, scale)
    for row, offset in enumerate(offsets, first):
        worth, liking = space.rows[row], task.policy[offset:]
        for hand in range(width):
            value[hand] += liking[hand] * scale[hand] * worth[hand]
    for row, offset in enumerate(offsets, first):
        worth, regret = space.rows[row], task.policy[offset:]
        for hand in range(width):
            regret[hand] = max(regret[hand] * task.discount + (worth[hand] - value[hand]), LEAST)


@helper
def _find_scale(tree: Layout, policy: Floats, turn: int, width: int, scale: Floats) -> None:
    for hand in range(width):
        scale[hand] = 0
    for offset in tree.offset[tree.first_option[turn] : tree.first_option[turn + 1]]:
        liking = policy[offset:]
        for hand in range(width):
            scale[hand] += liking[hand]
    for hand in range(width):
        scale[hand] = _ONE / scale[hand]
