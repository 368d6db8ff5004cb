"""One pass over the tree for one seat: the opponent's ranges go down, and values come up.

A range is the chance that each hand would have played to a turn. Lines that no hand plays are
never visited. Endings between two open players wait until there are enough to fill the lanes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.lanes import LANES, Floats, inner_loop, into_lanes, out_of_lanes
from prial.analysis.solver.layout import FOLD, Layout
from prial.analysis.solver.showdown import FOLDED, SEEING, SEEN, Hands, Sweep, sweep

LEAST = np.float32(1e-25)  # a policy's floor, so that options with no regret share evenly
BATCH = 512  # rows to fill before valuing endings: enough for the lanes, few enough for the cache

_ZERO, _ONE = np.float32(0), np.float32(1)

# Each field but the turn, the option and the cost is the number of a row in a Space.
_VISIT = np.dtype([(name, np.int64) for name in ("turn", "range", "value", "options", "branch")])
_ENDING = np.dtype([(name, np.int64) for name in ("option", "range", "value")])


class Game(NamedTuple):
    tree: Layout
    hands: Hands
    beats: Floats  # by ending and hand, the chance of beating a blind player
    blind_beats: Floats  # by ending, the same for another blind player


class Task(NamedTuple):
    seat: int
    learning: bool  # if not, the seat makes the best reply to the policy
    policy: Floats  # options are played in proportion to these
    negligible: np.float32  # a smaller chance of reaching a line counts as none
    averages: Floats
    weight: np.float32  # of this iteration in the averages
    discount: np.float32  # on regrets


class Space(NamedTuple):
    """One thread's working space. The trunk has its own, whose rows are one number wide."""

    rows: Floats  # one an option: the opponent's range going down, then the value coming up
    reached: NDArray[np.bool_]  # by row
    visits: NDArray[Any]
    endings: NDArray[Any]  # by kind, those that are waiting
    ending_counts: NDArray[np.int64]
    sources: NDArray[np.int64]  # by lane, the row of its range
    targets: NDArray[np.int64]  # and the row for its value
    scale: Floats  # by hand, what turns one turn's policy into chances


def make_space(rows: int, width: int) -> Space:
    return Space(
        rows=np.empty((rows, width), np.float32),
        reached=np.empty(rows, np.bool_),
        visits=np.empty(rows, _VISIT),
        endings=np.empty((3, rows), _ENDING),
        ending_counts=np.zeros(3, np.int64),
        sources=np.empty(LANES, np.int64),
        targets=np.empty(LANES, np.int64),
        scale=np.empty(width, np.float32),
    )


@inner_loop
def descend(game: Game, task: Task, space: Space, start: int, free: int) -> tuple[int, int]:
    """Visit all that is reached from visit `start`. Returns the visits and the rows now in use."""
    tree, rows, visits = game.tree, space.rows, space.visits
    place, end = start, start + 1
    while place < end:
        visit = visits[place]
        place += 1
        turn = visit["turn"]
        if _leaves_trunk(tree, space, turn):
            continue
        visit["options"] = free
        own_turn = tree.seat[turn] == task.seat
        if not own_turn:
            _split_range(tree, task, space, turn, rows[visit["range"]], free)
        for option in range(tree.first_option[turn], tree.first_option[turn + 1]):
            row, free = free, free + 1
            if not (own_turn or space.reached[row]):
                continue
            source, then = visit["range"] if own_turn else row, tree.then[option]
            ending = FOLDED if then == FOLD else SEEING if own_turn else SEEN
            if then >= 0:
                below = visits[end]
                below["turn"], below["range"], below["value"] = then, source, row
                end += 1
            elif min(tree.width[turn, 0], tree.width[turn, 1]) == 1:
                _value_blind_ending(game, task.seat, turn, option, ending, rows[source], rows[row])
            else:
                waiting = space.endings[ending, space.ending_counts[ending]]
                waiting["option"], waiting["range"], waiting["value"] = option, source, row
                space.ending_counts[ending] += 1
    return end, free


@inner_loop
def ascend(game: Game, task: Task, space: Space, visits: int) -> None:
    """Work out each visit's value from those of its options, the deepest first."""
    tree, rows = game.tree, space.rows
    for place in range(visits - 1, -1, -1):
        visit = space.visits[place]
        turn, value, first = visit["turn"], rows[visit["value"]], visit["options"]
        if _leaves_trunk(tree, space, turn):
            continue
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
        if own_turn and tree.just_looked[turn]:
            mean = _ZERO
            for hand in range(width):
                mean += game.hands.share[hand] * value[hand]
            value[0] = mean


@inner_loop
def share_out(
    tree: Layout, trunk: Space, visits: int, costs: NDArray[np.int64], owners: NDArray[np.int64],
    loads: NDArray[np.int64],
) -> None:  # fmt: skip
    """Give each branch that was reached to the thread with the least work so far."""
    for thread in range(len(loads)):
        loads[thread] = 0
    for place in range(visits):
        turn, idlest = trunk.visits[place]["turn"], -1
        if tree.just_looked[turn]:
            idlest = 0
            for thread in range(len(loads)):
                if loads[thread] < loads[idlest]:
                    idlest = thread
            loads[idlest] += costs[turn]
        owners[place] = idlest


@inner_loop
def walk_branches(
    game: Game, task: Task, trunk: Space, owners: NDArray[np.int64], costs: NDArray[np.int64],
    thread: int, space: Space, lanes: Sweep,
) -> None:  # fmt: skip
    """Value one thread's branches for the trunk, and note what each cost."""
    # A literal 0 would have Numba compile `descend` and `ascend` a second time.
    start = visits = free = int(np.int64(0))
    for place in range(len(owners)):
        if owners[place] == thread:
            stem, root = trunk.visits[place], space.visits[visits]
            root["turn"] = stem["turn"]
            root["range"] = root["value"] = stem["branch"] = free
            space.rows[free, 0] = trunk.rows[stem["range"], 0]
            visits, free = descend(game, task, space, visits, free + 1)
            costs[stem["turn"]] = free - stem["branch"]
        if free >= BATCH or place == len(owners) - 1:
            _value_open_endings(game, task.seat, space, lanes)
            ascend(game, task, space, visits)
            for done in range(start, place + 1):
                if owners[done] == thread:
                    stem = trunk.visits[done]
                    trunk.rows[stem["value"], 0] = space.rows[stem["branch"], 0]
            start, visits, free = place + 1, 0, 0


@inner_loop
def _leaves_trunk(tree: Layout, space: Space, turn: int) -> bool:
    return len(space.scale) == 1 and tree.just_looked[turn]


@inner_loop
def _find_scale(tree: Layout, policy: Floats, turn: int, width: int, scale: Floats) -> None:
    for hand in range(width):
        scale[hand] = 0
    for offset in range(tree.offset[turn], tree.offset[turn + 1], width):
        liking = policy[offset:]
        for hand in range(width):
            scale[hand] += liking[hand]
    for hand in range(width):
        scale[hand] = _ONE / scale[hand]


@inner_loop
def _split_range(
    tree: Layout, task: Task, space: Space, turn: int, before: Floats, row: int
) -> None:
    """Divide the opponent's range among their options, into the rows from `row` on."""
    width, scale = tree.width[turn, 1 - task.seat], space.scale
    if tree.just_looked[turn]:
        blind_chance = before[0]
        for hand in range(width):
            before[hand] = blind_chance
    _find_scale(tree, task.policy, turn, width, scale)
    for offset in range(tree.offset[turn], tree.offset[turn + 1], width):
        after, liking, reached = space.rows[row], task.policy[offset:], False
        for hand in range(width):
            chance = liking[hand] * scale[hand] * before[hand]
            after[hand] = chance if chance > task.negligible else _ZERO
            reached |= chance > task.negligible
        if reached and task.learning:
            average = task.averages[offset:]
            for hand in range(width):
                average[hand] += task.weight * after[hand]
        space.reached[row] = reached
        row += 1


@inner_loop
def _learn(tree: Layout, task: Task, space: Space, turn: int, first: int, value: Floats) -> None:
    """Add up the value of following the policy here, and learn from each option's regret."""
    width, scale = tree.width[turn, task.seat], space.scale
    offsets = range(tree.offset[turn], tree.offset[turn + 1], width)
    _find_scale(tree, task.policy, turn, width, scale)
    for row, offset in enumerate(offsets, first):
        worth, liking = space.rows[row], task.policy[offset:]
        for hand in range(width):
            value[hand] += liking[hand] * scale[hand] * worth[hand]
    for row, offset in enumerate(offsets, first):
        worth, regret = space.rows[row], task.policy[offset:]
        for hand in range(width):
            regret[hand] = max(regret[hand] * task.discount + (worth[hand] - value[hand]), LEAST)


@inner_loop
def _value_blind_ending(
    game: Game, seat: int, turn: int, option: int, ending: int, chances: Floats, value: Floats
) -> None:
    """A blind player's range is the whole pack, so these endings need no sweep."""
    losing, winning = game.tree.stakes[option, seat]
    chance = chances[0]
    if game.tree.width[turn, seat] > 1:
        for hand in range(len(value)):
            value[hand] = chance * (losing + winning * game.beats[ending, hand])
    elif game.tree.width[turn, 1 - seat] > 1:
        loses_to, total = game.beats[SEEN if ending == SEEING else SEEING], _ZERO
        for hand in range(len(chances)):
            payoff = losing + winning * (_ONE - loses_to[hand])
            total += game.hands.share[hand] * chances[hand] * payoff
        value[0] = total
    else:
        value[0] = chance * (losing + winning * game.blind_beats[ending])


@inner_loop
def _value_open_endings(game: Game, seat: int, space: Space, lanes: Sweep) -> None:
    rows, sources, targets = space.rows, space.sources, space.targets
    last_tile = rows.shape[1] - LANES
    for ending, count in enumerate(space.ending_counts):
        space.ending_counts[ending] = 0
        for start in range(0, count, LANES):
            for lane in range(LANES):
                # Spare lanes repeat the last ending.
                waiting = space.endings[ending, min(start + lane, count - 1)]
                sources[lane], targets[lane] = waiting["range"], waiting["value"]
                stakes = game.tree.stakes[waiting["option"], seat]
                lanes.stakes[0, lane], lanes.stakes[1, lane] = stakes
            for hand in range(0, rows.shape[1], LANES):
                into_lanes(rows, sources, min(hand, last_tile), lanes.ranges)
            sweep(game.hands, ending, lanes)
            for hand in range(0, rows.shape[1], LANES):
                out_of_lanes(rows, targets, min(hand, last_tile), lanes.values)
