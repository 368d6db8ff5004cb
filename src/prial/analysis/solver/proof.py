"""Bounds on a game's value, and strategies that are sure of them.

A tree too big to solve whole is solved as two smaller games. In one, the first player is held to
ending the hand at all but some turns, while the dealer stays free to make any move. So what the
first player is sure of there, they are sure of in the whole game. The other holds the dealer, and
gives the bound on the other side. Both trees grow until the bounds are close.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor

from prial.analysis.solver.growth import Edge
from prial.analysis.solver.learner import Learner

_ROUND = 10, 60  # the least and most iterations between measurements
_ROUGH_ENOUGH = 0.002  # bands cost more than this, so a closer rough solve is no better a start

# As shares of the target:
_SKIPPED = 1e-3  # while learning, rarer lines are skipped
_UNUSED = 0.1  # after the rough solve, moves with less at stake in them are dropped
# Holding the players costs some exploitability, which only growth takes away. The trees grow
# until the cost is this low. Card removal, which a rough solve lacks, about doubles it.
_ROUGH_GOAL, _EXACT_GOAL = 0.2, 0.8

# A tree grows when the cost is one share of the exploitability, by another share of its nodes.
# Growth sets an exact solve back, so there it comes early and in few steps.
_GROW_AT, _GROWTH = 0.3, 0.2
_GROW_LATE_AT, _LATE_GROWTH = 0.1, 0.7
_LEAST_GROWTH = 30  # nodes
_STEADY = 3  # rounds: the cost is a noisy guess, so this many must agree
_SETTLED = 1.15  # with no room to grow, give up at this multiple of the cost


class Proof:
    """`least` and `most` bound the first player's winnings, once the learners aren't rough."""

    def __init__(self, learners: list[Learner], target: float, room: float) -> None:
        """Give it one learner with the whole tree, or one for each held seat to share `room`."""
        self.learners, self._target, self._room = learners, target, room
        self.least = self.most = 0.0
        self.iterations, self.done = 0, False
        self._has_filled = False
        self._costs: deque[float] = deque(maxlen=_STEADY)
        self._edge = self._find_edge()

    @property
    def exploitability(self) -> float:
        return max(self.most - self.least, 0) / 2

    @property
    def nodes(self) -> int:
        return sum(each.tree.nodes for each in self.learners)

    def advance(self, pool: Executor, stop: Callable[[], bool]) -> None:
        """Learn for a round and measure. Then grow, refine, or be done, if it is time to."""
        values = self._learn(pool, stop)
        self._measure()
        target, gap, rough = self._target, self.exploitability, self.learners[0].rough
        cost = (min(values[-1], self.most) - max(values[0], self.least)) / 2
        self._costs.append(cost)
        steady = len(self._costs) == _STEADY
        if rough:
            goal = target * _ROUGH_GOAL
            close = steady and max(self._costs) < goal and gap < max(2 * target, _ROUGH_ENOUGH)
            if close or self._has_filled or stop():
                self._refine()
                self.done = stop()
            elif cost > max(_GROW_AT * gap, goal):
                self._grow(_GROWTH)
        elif gap <= target or stop() or (self._has_filled and gap < _SETTLED * cost):
            self.done = True
        elif steady and min(self._costs) > max(target * _EXACT_GOAL, _GROW_LATE_AT * gap):
            self._grow(_LATE_GROWTH)

    def _learn(self, pool: Executor, stop: Callable[[], bool]) -> list[float]:
        """Returns a guess at each tree's value."""
        age, rarest = self.learners[0].age, self._target * _SKIPPED
        iterations = min(max(age // 8, _ROUND[0]), _ROUND[1])
        values = list(pool.map(lambda each: each.learn(iterations, rarest, stop), self.learners))
        self.iterations += self.learners[0].age - age
        return values

    def _measure(self) -> None:
        self.least, self.most = -self.learners[0].best_reply(1), self.learners[-1].best_reply(0)

    def _refine(self) -> None:
        for each in self.learners:
            each.refine(self._target * _UNUSED)
        self._edge = self._find_edge()
        self._costs.clear()
        self._measure()

    def _find_edge(self) -> Edge | None:
        return Edge([each.tree for each in self.learners]) if len(self.learners) > 1 else None

    def _grow(self, share: float) -> None:
        if self._has_filled or not self._edge:
            return
        enough = self.nodes + max(share * self.nodes, _LEAST_GROWTH)
        reach = [each.reach(1 - held) for held, each in enumerate(self.learners)]
        self._edge.grow(reach, lambda: self.nodes > enough or self._is_full())
        self._has_filled = self._is_full()
        self._costs.clear()
        for each in self.learners:
            each.fit()

    def _is_full(self) -> bool:
        return sum(each.bytes_needed for each in self.learners) > self._room
