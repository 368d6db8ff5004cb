"""What a walk is given, and the memory that it works in."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.lanes import LANES, Floats, aligned_rows
from prial.analysis.solver.layout import Layout, Numbers
from prial.analysis.solver.showdown import ENDINGS, Hands, Sweep, make_sweep

NONE = -1  # in place of a visit or a row

# "range" and "value" are rows of the Space, and so is "options", the first of the visit's own.
# "next" is the option to go down next. "stem" is the row of the trunk that a branch reports to.
_VISIT = np.dtype(
    [(name, np.int64) for name in ("turn", "range", "value", "options", "next", "above", "stem")]
)
# A showdown takes its turn's fold along, if there is one: "fold" is the option, and has a row.
_ENDING = np.dtype([(name, np.int64) for name in ("option", "range", "value", "fold", "fold_row")])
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
    fold_rows: Numbers  # and the row of its fold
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
        fold_rows=np.empty(LANES, np.int64),
        scale=np.empty(width, np.float32),
    )
