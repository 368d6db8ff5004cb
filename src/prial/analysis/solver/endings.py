"""The endings that a walk comes to. Those between two open players wait to fill the lanes."""

import numpy as np

from prial.analysis.solver.lanes import LANES, Floats, helper, into_lanes, out_of_lanes
from prial.analysis.solver.layout import END, Numbers
from prial.analysis.solver.showdown import FOLDED, SEEING, SEEN, SHARED, sweep
from prial.analysis.solver.space import NONE, Game, Space

_ZERO, _ONE = np.float32(0), np.float32(1)


@helper
def add_endings(game: Game, seat: int, space: Space, turn: int, source: int, first: int) -> None:
    """Value a turn's endings, or leave them waiting. Its options have the rows from `first` on."""
    tree, own_turn = game.tree, game.tree.seat[turn] == seat
    showdown = NONE  # the kind of the last that can take the fold along
    for row, option in enumerate(
        range(tree.first_option[turn], tree.first_option[turn + 1]), first
    ):
        if tree.then[option] != END or not (own_turn or space.reached[row]):
            continue
        chances = source if own_turn else row
        _, winning, tying = tree.payoffs[option, seat]
        kind = FOLDED if winning == 0 else SEEING if tying == 0 else SEEN if tying == 1 else SHARED
        if min(tree.width[turn, 0], tree.width[turn, 1]) == 1:
            _value_blind_ending(game, seat, turn, option, space.rows[chances], space.rows[row])
        elif kind == FOLDED and showdown != NONE:
            waiting = space.endings[showdown, space.ending_counts[showdown] - 1]
            waiting["fold"], waiting["fold_row"] = option, row
            space.reached[row] = False  # the opponent's fold is valued in the showdown's row
        else:
            waiting = space.endings[kind, space.ending_counts[kind]]
            waiting["option"], waiting["range"], waiting["value"] = option, chances, row
            # With no fold, its row is one that it does no harm to read, or to write first.
            waiting["fold"], waiting["fold_row"] = NONE, chances if kind == SEEN else row
            space.ending_counts[kind] += 1
            if kind == (SEEING if own_turn else SEEN):
                showdown = kind


@helper
def value_endings(game: Game, seat: int, space: Space) -> None:
    """Value all that are waiting."""
    rows, lanes, payoffs = space.rows, space.lanes, game.tree.payoffs
    for kind, count in enumerate(space.ending_counts):
        space.ending_counts[kind] = 0
        for start in range(0, count, LANES):
            for lane in range(LANES):
                # Spare lanes repeat the last ending.
                waiting = space.endings[kind, min(start + lane, count - 1)]
                space.sources[lane], space.targets[lane] = waiting["range"], waiting["value"]
                space.fold_rows[lane], fold = waiting["fold_row"], waiting["fold"]
                for part, antes in enumerate(payoffs[waiting["option"], seat]):
                    lanes.payoffs[part, lane] = antes
                lanes.payoffs[-1, lane] = _ZERO if fold == NONE else payoffs[fold, seat, 0]
            _gather(rows, space.sources, lanes.ranges)
            if kind == SEEN:
                _gather(rows, space.fold_rows, lanes.folds)
            sweep(game.hands, kind, lanes)
            if kind == SEEING:
                _scatter(rows, space.fold_rows, lanes.folds)
            _scatter(rows, space.targets, lanes.values)


@helper
def _gather(rows: Floats, numbers: Numbers, lanes: Floats) -> None:
    for hand in range(0, len(lanes), LANES):
        into_lanes(rows, numbers, hand, lanes)


@helper
def _scatter(rows: Floats, numbers: Numbers, lanes: Floats) -> None:
    for hand in range(0, len(lanes), LANES):
        out_of_lanes(rows, numbers, hand, lanes)


@helper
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
