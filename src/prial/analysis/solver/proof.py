"""Bounds on a game's value, and strategies that are sure of them.

A tree too big to solve whole is solved as two smaller games. In one, the first player is held to
ending the hand at all but some turns, while the dealer stays free to make any move. So what the
first player is sure of there, they are sure of in the whole game. The other holds the dealer, and
gives the bound on the other side. Both trees grow until the bounds are close.
"""

from collections.abc import Callable
from concurrent.futures import Executor

from prial.analysis.solver.growth import Edge
from prial.analysis.solver.layout import Tree
from prial.analysis.solver.learner import Learner
from prial.analysis.solver.showdown import Hands
from prial.analysis.solver.tree import Turn

_ROUND = 10, 100  # the least and most iterations between measurements
_SKIPPED = 1e-3  # of the target: while learning, rarer lines than this are skipped
_ROUGH_ENOUGH = 0.002  # bands cost more than this, so closer rough solves are no better a start

# Holding the players costs some exploitability, which only growth takes away. The trees grow once
# that cost is this share of the exploitability, and until it is a share of the target.
_GROW_AT = 0.4
_ROUGH_GOAL, _EXACT_GOAL = 0.4, 0.75
_GROWTH, _LEAST_GROWTH = 0.15, 30  # at a time: as a share of the nodes, and in nodes
_SETTLED = 1.15  # with no room to grow, give up at this multiple of the cost


class Proof:
    """`least` and `most` bound the first player's winnings, once the learners aren't rough."""

    def __init__(self, learners: list[Learner], target: float, room: float) -> None:
        self.learners, self._target, self._room = learners, target, room
        self._edge = Edge([each.tree for each in learners]) if len(learners) > 1 else None
        self.least = self.most = 0.0
        self.iterations, self.done = 0, False

    @classmethod
    def whole(
        cls, root: Turn, hands: Hands, target: float, pool: Executor, threads: int
    ) -> "Proof":
        return cls([Learner(Tree(root), hands, pool, threads)], target, 0)

    @classmethod
    def grown(cls, root: Turn, hands: Hands, target: float, pool: Executor, room: float) -> "Proof":
        """Its trees take no more than `room` bytes."""
        return cls([Learner(Tree(root, held), hands, pool, 1) for held in (0, 1)], target, room)

    @property
    def exploitability(self) -> float:
        return max(self.most - self.least, 0) / 2

    @property
    def nodes(self) -> int:
        return sum(each.tree.nodes for each in self.learners)

    def advance(self, pool: Executor, stop: Callable[[], bool]) -> None:
        """Learn for a round and measure. Then grow, refine, or be done, if it is time to."""
        first = self.learners[0]
        age, negligible = first.age, self._target * _SKIPPED
        iterations = min(max(age // 8, _ROUND[0]), _ROUND[1])
        values = list(
            pool.map(lambda each: each.learn(iterations, negligible, stop), self.learners)
        )
        self.iterations += first.age - age
        self._measure()

        target, gap = self._target, self.exploitability
        cost = (min(values[-1], self.most) - max(values[0], self.least)) / 2
        goal = target * (_ROUGH_GOAL if first.rough else _EXACT_GOAL)
        full = bool(self._edge) and self._is_full()
        if first.rough:
            if full or stop() or (cost < goal and gap < max(2 * target, _ROUGH_ENOUGH)):
                self._refine()
                self.done = stop()
                return
        elif gap <= target or stop() or (full and gap < _SETTLED * cost):
            self.done = True
            return
        if not full and cost > max(_GROW_AT * gap, goal):
            self._grow()

    def _measure(self) -> None:
        self.least, self.most = -self.learners[0].best_reply(1), self.learners[-1].best_reply(0)

    def _refine(self) -> None:
        for each in self.learners:
            each.refine()
        self._measure()

    def _grow(self) -> None:
        if self._edge:
            enough = self.nodes + max(_GROWTH * self.nodes, _LEAST_GROWTH)
            reach = [each.reach(1 - held) for held, each in enumerate(self.learners)]
            self._edge.grow(reach, lambda: self.nodes > enough or self._is_full())
            for each in self.learners:
                each.fit()

    def _is_full(self) -> bool:
        return sum(each.bytes_needed for each in self.learners) > self._room
