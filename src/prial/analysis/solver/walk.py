"""One pass over the tree for one seat: the opponent's ranges go down, and values come up.

A range is the chance that each hand would have played to a turn. Lines that no hand plays are
never visited. The walk is depth first, so that the rows in use stay in the processor's cache.
But endings between two open players are valued many at a time, so a turn that is done with
waits for a batch of others before its value is passed up.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.lanes import (
    LANES,
    Floats,
    aligned_rows,
    inner_loop,
    into_lanes,
    out_of_lanes,
)
from prial.analysis.solver.layout import END, Layout, Numbers
from prial.analysis.solver.showdown import (
    ENDINGS,
    FOLDED,
    SEEING,
    SEEN,
    SHARED,
    Hands,
    Sweep,
    make_sweep,
    sweep,
)

LEAST = np.float32(1e-25)  # a policy's floor, so that options with no regret share evenly
BATCH = 96  # turns: enough to fill the lanes with endings, few enough for the cache

_ZERO, _ONE = np.float32(0), np.float32(1)
_NONE = -1

# "range" and "value" are rows of the Space, and so is "options", the first of the visit's own.
# "next" is the option to go down next. "stem" is the row of the trunk that a branch reports to.
_VISIT = np.dtype(
    [(name, np.int64) for name in ("turn", "range", "value", "options", "next", "above", "stem")]
)
_ENDING = np.dtype([(name, np.int64) for name in ("option", "range", "value")])
_STEM = np.dtype([(name, np.int64) for name in ("turn", "row", "thread")])
_COUNTS = np.dtype([(name, np.int64) for name in ("busy", "done", "stems")])


class Game(NamedTuple):
    tree: Layout
    hands: Hands
    beats: Floats  # by hand, the chance of beating a blind player, and then of a tie
    blind_beats: Floats  # the same two for another blind player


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
    idle: Numbers  # the visits not in use, which come after a count of those that are busy
    done: Numbers  # the visits that wait to pass their values up, each after those below it
    stems: NDArray[Any]  # the trunk's: where the branches that were reached start
    counts: NDArray[Any]
    endings: NDArray[Any]  # by kind, those that are waiting
    ending_counts: Numbers
    lanes: Sweep
    sources: Numbers  # by lane, the row of its range
    targets: Numbers  # and the row for its value
    scale: Floats  # by hand, what turns one turn's policy into chances


def make_space(game: Game, turns: int, width: int) -> Space:
    """With room for `turns` to be visited at once."""
    each = 1 + np.diff(game.tree.first_option).max()  # rows: a spare one, and the options'
    visits = np.empty(turns, _VISIT)
    visits["options"] = 1 + each * np.arange(turns)
    return Space(
        rows=aligned_rows(turns * each, width),
        reached=np.empty(turns * each, np.bool_),
        visits=visits,
        idle=np.arange(turns),
        done=np.empty(turns, np.int64),
        stems=np.empty(turns * each, _STEM),
        counts=np.zeros(1, _COUNTS),
        endings=np.empty((len(ENDINGS), turns * each), _ENDING),
        ending_counts=np.zeros(len(ENDINGS), np.int64),
        lanes=make_sweep(game.hands),
        sources=np.empty(LANES, np.int64),
        targets=np.empty(LANES, np.int64),
        scale=np.empty(width, np.float32),
    )


@inner_loop
def walk_trunk(game: Game, task: Task, trunk: Space, costs: Numbers, loads: Numbers) -> None:
    """Go down the trunk, and give each branch reached to the thread with the least work so far.

    Once the branches are walked, `ascend` leaves the game's value in the trunk's first row.
    """
    trunk.counts[0]["stems"] = root = int(np.int64(0))  # a literal would compile `_descend` twice
    trunk.rows[root, 0] = 1
    if _is_branch(game.tree, root):
        _add_stem(trunk, root, root)
    else:
        _descend(game, task, trunk, root, root, trunk.rows)
    for thread in range(len(loads)):
        loads[thread] = 0
    for place in range(trunk.counts[0]["stems"]):
        stem, idlest = trunk.stems[place], 0
        for thread in range(len(loads)):
            if loads[thread] < loads[idlest]:
                idlest = thread
        loads[idlest] += costs[stem["turn"]]
        stem["thread"] = idlest


@inner_loop
def walk_branches(
    game: Game, task: Task, trunk: Space, costs: Numbers, thread: int, space: Space
) -> None:
    """Value one thread's branches for the trunk, and note what each cost."""
    for place in range(trunk.counts[0]["stems"]):
        stem = trunk.stems[place]
        if stem["thread"] == thread:
            costs[stem["turn"]] = _descend(game, task, space, stem["turn"], stem["row"], trunk.rows)
    ascend(game, task, space, trunk.rows)


@inner_loop
def ascend(game: Game, task: Task, space: Space, trunk_rows: Floats) -> None:
    """Value the endings that wait, and then the visits that are done, which become idle."""
    _value_open_endings(game, task.seat, space)
    counts = space.counts[0]
    for number in space.done[: counts["done"]]:
        visit = space.visits[number]
        value = space.rows[visit["value"]]
        _add_up(game, task, space, visit["turn"], visit["options"], value)
        if visit["stem"] != _NONE:
            trunk_rows[visit["stem"], 0] = value[0]
        counts["busy"] -= 1
        space.idle[counts["busy"]] = number
    counts["done"] = 0


@inner_loop
def _descend(game: Game, task: Task, space: Space, turn: int, stem: int, trunk_rows: Floats) -> int:
    """Visit and count all that is reached from `turn`, whose range is the trunk's row `stem`."""
    tree, counts, in_trunk = game.tree, space.counts[0], len(space.scale) == 1
    spare = space.visits[space.idle[counts["busy"]]]["options"] - 1
    space.rows[spare, 0] = trunk_rows[stem, 0]
    number, visited = _visit(game, task, space, turn, spare, spare), 1
    space.visits[number]["stem"] = stem
    while number != _NONE:
        visit = space.visits[number]
        turn, place = visit["turn"], visit["next"]
        option, row = tree.first_option[turn] + place, visit["options"] + place
        if option == tree.first_option[turn + 1]:
            space.done[counts["done"]] = number
            counts["done"] += 1
            number = visit["above"]
            if counts["done"] >= BATCH and not in_trunk:
                ascend(game, task, space, trunk_rows)
            continue
        visit["next"] += 1
        then, own_turn = tree.then[option], tree.seat[turn] == task.seat
        if not (own_turn or space.reached[row]):
            continue
        source = visit["range"] if own_turn else row
        if then == END:
            _end(game, task.seat, space, turn, option, source, row)
        elif in_trunk and _is_branch(tree, then):
            space.rows[row, 0] = space.rows[source, 0]
            _add_stem(space, then, row)
        else:
            above, number = number, _visit(game, task, space, then, source, row)
            space.visits[number]["above"] = above
            visited += 1
    return visited


@inner_loop
def _visit(game: Game, task: Task, space: Space, turn: int, source: int, target: int) -> int:
    """Start a visit, with the opponent's range in one row and another row for the value."""
    tree, counts, chances = game.tree, space.counts[0], space.rows[source]
    number: int = space.idle[counts["busy"]]
    counts["busy"] += 1
    visit = space.visits[number]
    visit["turn"], visit["range"], visit["value"] = turn, source, target
    visit["next"], visit["above"], visit["stem"] = 0, _NONE, _NONE
    if tree.just_looked[turn, 1 - task.seat]:
        blind_chance = chances[0]
        for hand in range(len(chances)):
            chances[hand] = blind_chance
    if tree.seat[turn] != task.seat:
        _split_range(tree, task, space, turn, chances, visit["options"])
    return number


@inner_loop
def _is_branch(tree: Layout, turn: int) -> bool:
    return bool(max(tree.width[turn, 0], tree.width[turn, 1]) > 1)


@inner_loop
def _add_stem(trunk: Space, turn: int, row: int) -> None:
    stem = trunk.stems[trunk.counts[0]["stems"]]
    stem["turn"], stem["row"] = turn, row
    trunk.counts[0]["stems"] += 1


@inner_loop
def _end(
    game: Game, seat: int, space: Space, turn: int, option: int, source: int, target: int
) -> None:
    if min(game.tree.width[turn, 0], game.tree.width[turn, 1]) == 1:
        _value_blind_ending(game, seat, turn, option, space.rows[source], space.rows[target])
        return
    _, winning, tying = game.tree.payoffs[option, seat]
    ending = FOLDED if winning == 0 else SEEING if tying == 0 else SEEN if tying == 1 else SHARED
    waiting = space.endings[ending, space.ending_counts[ending]]
    waiting["option"], waiting["range"], waiting["value"] = option, source, target
    space.ending_counts[ending] += 1


@inner_loop
def _add_up(game: Game, task: Task, space: Space, turn: int, first: int, value: Floats) -> None:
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
def _find_scale(tree: Layout, policy: Floats, turn: int, width: int, scale: Floats) -> None:
    for hand in range(width):
        scale[hand] = 0
    for offset in tree.offset[tree.first_option[turn] : tree.first_option[turn + 1]]:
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


@inner_loop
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


@inner_loop
def _value_blind_ending(
    game: Game, seat: int, turn: int, option: int, chances: Floats, value: Floats
) -> None:
    """A blind player's range is the whole pack, so these endings need no sweep."""
    losing, winning, tying = game.tree.payoffs[option, seat]
    beats, ties, chance = game.beats[0], game.beats[1], chances[0]
    if game.tree.width[turn, seat] > 1:
        for hand in range(len(value)):
            value[hand] = chance * (losing + winning * (beats[hand] + tying * ties[hand]))
    elif game.tree.width[turn, 1 - seat] > 1:
        total = _ZERO
        for hand in range(len(chances)):
            payoff = losing + winning * (_ONE - beats[hand] - (_ONE - tying) * ties[hand])
            total += game.hands.share[hand] * chances[hand] * payoff
        value[0] = total
    else:
        value[0] = chance * (losing + winning * (game.blind_beats[0] + tying * game.blind_beats[1]))


@inner_loop
def _value_open_endings(game: Game, seat: int, space: Space) -> None:
    rows, lanes, sources, targets = space.rows, space.lanes, space.sources, space.targets
    for ending, count in enumerate(space.ending_counts):
        space.ending_counts[ending] = 0
        for start in range(0, count, LANES):
            for lane in range(LANES):
                # Spare lanes repeat the last ending.
                waiting = space.endings[ending, min(start + lane, count - 1)]
                sources[lane], targets[lane] = waiting["range"], waiting["value"]
                for part, antes in enumerate(game.tree.payoffs[waiting["option"], seat]):
                    lanes.payoffs[part, lane] = antes
            for hand in range(0, rows.shape[1], LANES):
                into_lanes(rows, sources, hand, lanes.ranges)
            sweep(game.hands, ending, lanes)
            for hand in range(0, rows.shape[1], LANES):
                out_of_lanes(rows, targets, hand, lanes.values)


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
