"""The tree as flat arrays, for the kernels."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.hands import HANDS
from prial.analysis.solver.lanes import Floats
from prial.analysis.solver.tree import Turn

FOLD, SHOW = -1, -2  # in place of the next turn's number


class Layout(NamedTuple):
    """Turns are numbered in the order of `every_turn`, and their options follow suit.

    The turns at which both players are blind are the trunk, and each look from there starts a
    branch. A blind player treats all hands alike, so a branch meets the trunk in single numbers.
    """

    seat: NDArray[np.int64]
    width: NDArray[np.int64]  # by turn and seat: the hands to tell apart, which is 1 when blind
    just_looked: NDArray[np.bool_]
    first_option: NDArray[np.int64]  # one more than there are turns
    offset: NDArray[np.int64]  # of a turn's options × width numbers, in a table such as regrets
    then: NDArray[np.int64]  # by option
    stakes: Floats  # by option and seat, if the hand ends: as a Sweep has them


def lay_out(root: Turn) -> Layout:
    turns: list[Turn] = []
    just_looked: list[bool] = []
    then: list[int] = []

    def number(turn: Turn, looked: bool) -> int:
        index, first = len(turns), len(then)
        turns.append(turn)
        just_looked.append(looked)
        then.extend(FOLD if option.move == "fold" else SHOW for option in turn.options)
        for place, option in enumerate(turn.options, first):
            if option.then:
                then[place] = number(option.then, option.move == "look")
        return index

    number(root, False)
    seat = np.array([turn.seat for turn in turns])
    width = np.where([turn.blind for turn in turns], 1, HANDS)
    counts = np.array([len(turn.options) for turn in turns])
    own = np.array([option.paid for turn in turns for option in turn.options], np.float32)
    other, folds = own[:, ::-1], np.equal(then, FOLD)[:, None]
    stays = seat.repeat(counts)[:, None] != (0, 1)
    stakes = np.where(folds & stays, other, -own), np.where(folds, 0, own + other)
    return Layout(
        seat=seat,
        width=width,
        just_looked=np.array(just_looked),
        first_option=np.append(0, counts.cumsum()),
        offset=np.append(0, (counts * width[np.arange(len(seat)), seat]).cumsum()),
        then=np.array(then),
        stakes=np.stack(stakes, axis=-1),
    )
