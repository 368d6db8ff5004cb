"""Where the two bounding games should grow.

In each game one seat is held and the other is free. Let the two free strategies play each other.
If they never come to a move that its player is held from, the two games have the same value. So
the moves worth allowing are those that they come to most often, with the most in the pot.
"""

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from prial.analysis.solver.lanes import Floats
from prial.analysis.solver.layout import END, Tree

_ONWARD = 0.2  # a guess at how much of the play that comes to a new turn goes on past it


class _Move(NamedTuple):
    numbers: tuple[int, int]  # as an option of each tree
    pot: float


class Edge:
    """The moves that are in one tree only: their player is still held from them in the other."""

    def __init__(self, trees: list[Tree]) -> None:
        self._trees = trees
        self._moves = []
        waiting = list(self._onward_from(0, 0))
        while waiting:
            move = waiting.pop()
            turns = [tree.then[each] for tree, each in zip(trees, move.numbers, strict=True)]
            if END in turns:
                self._moves.append(move)
            else:
                waiting += self._onward_from(*turns)

    def __bool__(self) -> bool:
        return bool(self._moves)

    def grow(self, reach: list[Floats], enough: Callable[[], bool]) -> None:
        """Allow moves, the weightiest first. `reach` is the free seat's, by option of each tree."""
        first, second = (each.tolist() for each in reach)
        queue = [
            (-first[move.numbers[0]] * second[move.numbers[1]] * move.pot, move)
            for move in self._moves
        ]
        heapify(queue)
        while queue and not enough():
            weight, move = heappop(queue)
            turns = (tree.below(each) for tree, each in zip(self._trees, move.numbers, strict=True))
            for place, onward in enumerate(self._onward_from(*turns), 1):
                heappush(queue, (weight * _ONWARD / place, onward))
        self._moves = [move for _, move in queue]

    def _onward_from(self, *turns: int) -> Iterator[_Move]:
        first, second = (tree.options(turn) for tree, turn in zip(self._trees, turns, strict=True))
        for (number, option), (twin, _) in zip(first, second, strict=True):
            if option.then:
                yield _Move((number, twin), option.then.pot)
