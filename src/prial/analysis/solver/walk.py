"""One pass over the tree for one seat: the opponent's ranges go down, and values come up.

A range is the chance that each hand would have played to a turn. Lines that no hand plays are
never visited. The walk is depth first, so that the rows in use stay in the processor's cache.
But endings between two open players are valued many at a time, so a turn that is done with
waits for a batch of others before its value is passed up.
"""

import numpy as np

from prial.analysis.solver.endings import add_endings, value_endings
from prial.analysis.solver.lanes import Floats, helper, inner_loop
from prial.analysis.solver.layout import END, Layout, Numbers
from prial.analysis.solver.space import NONE, Game, Space, Task
from prial.analysis.solver.turns import add_up, split_range

BATCH = 96  # turns: enough to fill the lanes with endings, few enough for the cache


@inner_loop
def walk_trunk(game: Game, task: Task, trunk: Space, costs: Numbers, loads: Numbers) -> None:
    """Go down the trunk, and give each branch reached to the thread with the least work so far.

    Once the branches are walked, `ascend` leaves the game's value in the trunk's first row.
    """
    trunk.counts[0]["stems"] = root = int(np.int64(0))  # a literal would compile `_start` twice
    trunk.rows[root, 0] = 1
    if _is_branch(game.tree, root):
        _add_stem(trunk, root, root)
    else:
        _descend(game, task, trunk, _start(game, task, trunk, root, root, trunk.rows))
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
            number, cost = _start(game, task, space, stem["turn"], stem["row"], trunk.rows), 0
            while number != NONE:
                cost -= space.counts[0]["done"]
                number = _descend(game, task, space, number)
                cost += space.counts[0]["done"]
                if space.counts[0]["done"] == BATCH:
                    ascend(game, task, space, trunk.rows)
            costs[stem["turn"]] = cost
    ascend(game, task, space, trunk.rows)


@inner_loop
def ascend(game: Game, task: Task, space: Space, trunk_rows: Floats) -> None:
    """Value the endings that wait, and then the visits that are done, which become idle."""
    value_endings(game, task.seat, space)
    counts = space.counts[0]
    for number in space.done[: counts["done"]]:
        visit = space.visits[number]
        value = space.rows[visit["value"]]
        add_up(game, task, space, visit["turn"], visit["options"], value)
        if visit["stem"] != NONE:
            trunk_rows[visit["stem"], 0] = value[0]
        counts["busy"] -= 1
        space.idle[counts["busy"]] = number
    counts["done"] = 0


@helper
def _start(game: Game, task: Task, space: Space, turn: int, stem: int, trunk_rows: Floats) -> int:
    """Visit a turn whose range, and in the end whose value, is the trunk's row `stem`."""
    spare = space.visits[space.idle[space.counts[0]["busy"]]]["options"] - 1
    space.rows[spare, 0] = trunk_rows[stem, 0]
    number = _visit(game, task, space, turn, spare, spare)
    space.visits[number]["stem"] = stem
    return number


@helper
def _descend(game: Game, task: Task, space: Space, number: int) -> int:
    """Go on from a visit until a batch is done. Returns the visit to go on from, if any."""
    tree, counts, in_trunk = game.tree, space.counts[0], len(space.scale) == 1
    while number != NONE and (in_trunk or counts["done"] < BATCH):
        visit = space.visits[number]
        turn, place = visit["turn"], visit["next"]
        option, row = tree.first_option[turn] + place, visit["options"] + place
        if option == tree.first_option[turn + 1]:
            space.done[counts["done"]] = number
            counts["done"] += 1
            number = visit["above"]
            continue
        visit["next"] += 1
        then, own_turn = tree.then[option], tree.seat[turn] == task.seat
        if then == END or not (own_turn or space.reached[row]):
            continue
        source = visit["range"] if own_turn else row
        if in_trunk and _is_branch(tree, then):
            space.rows[row, 0] = space.rows[source, 0]
            _add_stem(space, then, row)
        else:
            above, number = number, _visit(game, task, space, then, source, row)
            space.visits[number]["above"] = above
    return number


@helper
def _visit(game: Game, task: Task, space: Space, turn: int, source: int, target: int) -> int:
    """Start a visit, with the opponent's range in one row and another row for the value."""
    tree, counts, chances = game.tree, space.counts[0], space.rows[source]
    number: int = space.idle[counts["busy"]]
    counts["busy"] += 1
    visit = space.visits[number]
    visit["turn"], visit["range"], visit["value"] = turn, source, target
    visit["next"], visit["above"], visit["stem"] = 0, NONE, NONE
    if tree.just_looked[turn, 1 - task.seat]:
        blind_chance = chances[0]
        for hand in range(len(chances)):
            chances[hand] = blind_chance
    if tree.seat[turn] != task.seat:
        split_range(tree, task, space, turn, chances, visit["options"])
    add_endings(game, task.seat, space, turn, source, visit["options"])
    return number


@helper
def _is_branch(tree: Layout, turn: int) -> bool:
    return bool(max(tree.width[turn, 0], tree.width[turn, 1]) > 1)


@helper
def _add_stem(trunk: Space, turn: int, row: int) -> None:
    stem = trunk.stems[trunk.counts[0]["stems"]]
    stem["turn"], stem["row"] = turn, row
    trunk.counts[0]["stems"] += 1
