"""Discounted counterfactual regret minimisation, run until neither player can be exploited."""

from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor

import numpy as np

from prial.analysis.kernels.compiled import THREADS
from prial.analysis.solver.hands import HANDS
from prial.analysis.solver.layout import lay_out
from prial.analysis.solver.saved import Summary
from prial.analysis.solver.showdown import against_any_hand, make_sweep, tabulate
from prial.analysis.solver.size import MOST_THREADS
from prial.analysis.solver.solution import Choices, Solution
from prial.analysis.solver.tree import ANTE, Line, Turn, every_turn, first_turn
from prial.analysis.solver.walk import (
    BATCH,
    LEAST,
    Game,
    Task,
    ascend,
    descend,
    make_space,
    share_out,
    walk_branches,
)

# Discounted CFR's α and γ. Its β is −∞: negative regrets are dropped. The usual 1.5, 0 and 2
# take up to twice the iterations when skipped lines go undiscounted, as they do here.
_REGRET_POWER, _AVERAGE_POWER = 1.5, 4

_SKIPPED_SHARE = 1e-3  # of the target: while learning, rarer lines than this are skipped
_NEVER = 1e-12  # when measuring, only lines too rare to show in a float32 are
_CHECK_GAPS = 10, 50  # the least and most iterations between measurements


def learn(
    stack: int,
    target: float,
    progress: Callable[[int, float], object] | None = None,
    *,
    must_look: tuple[int, ...] = (),
    threads: int = min(THREADS, MOST_THREADS),
) -> Solution:
    root = first_turn(stack, *must_look)
    with ThreadPoolExecutor(threads) as pool:
        learner, gap = _Learner(root, pool, threads), _CHECK_GAPS[0]
        while True:
            for _ in range(gap):
                learner.iterate(target * _SKIPPED_SHARE)
            # Each best reply bounds the true value from one side.
            least, most = -learner.best_reply(1), learner.best_reply(0)
            exploitability = max(most - least, 0) / 2
            if progress:
                progress(learner.iterations, exploitability)
            if exploitability <= target:
                break
            # Measuring costs several iterations, so wait until the target may be in reach.
            soonest = learner.iterations * ((exploitability / target) ** 0.4 - 1)
            gap = int(np.clip(soonest, *_CHECK_GAPS))
    summary = Summary(stack, (least + most) / 2, exploitability, learner.iterations, root.nodes)
    return Solution(summary, learner.finish())


class _Learner:
    def __init__(self, root: Turn, pool: Executor, threads: int) -> None:
        self.iterations = 0
        self._root, self._pool = root, pool
        tree, hands = lay_out(root), tabulate()
        beats = against_any_hand(hands)
        self._game = Game(tree, hands, beats, beats @ hands.share)
        self._regrets, self._averages = (np.full(tree.offset[-1], LEAST) for _ in range(2))
        self._trunk = make_space(root.nodes, 1)
        # A batch goes on until it is full, so its last branch may start on its last row.
        biggest = max(turn.nodes for _, turn in every_turn(root) if not all(turn.blind))
        self._spaces = [
            (make_space(BATCH + biggest, HANDS), make_sweep(hands)) for _ in range(threads)
        ]
        self._costs = np.ones((2, len(tree.seat)), np.int64)  # by seat and turn, last time
        self._owners = np.empty(len(tree.seat), np.int64)
        self._loads = np.empty(threads, np.int64)

    def iterate(self, negligible: float) -> None:
        past = self.iterations**_REGRET_POWER
        self.iterations += 1
        weight = np.float32(self.iterations**_AVERAGE_POWER)
        discount = np.float32(past / (past + 1))
        rarest = np.float32(negligible)
        for seat in (0, 1):
            self._walk(Task(seat, True, self._regrets, rarest, self._averages, weight, discount))

    def best_reply(self, seat: int) -> float:
        """The most that `seat` can make against the average strategy, in antes a hand."""
        averages, unused = self._averages, np.float32(0)
        return self._walk(Task(seat, False, averages, np.float32(_NEVER), averages, unused, unused))

    def finish(self) -> dict[Line, Choices]:
        """The average strategy, made in the memory that held its sums."""
        strategy = {}
        tables = np.split(self._averages, self._game.tree.offset[1:-1])
        for (line, turn), table in zip(every_turn(self._root), tables, strict=True):
            chances = table.reshape(len(turn.options), -1)
            chances /= chances.sum(axis=0)
            strategy[line] = Choices(tuple(option.move for option in turn.options), chances)
        return strategy

    def _walk(self, task: Task) -> float:
        game, trunk, costs = self._game, self._trunk, self._costs[task.seat]
        trunk.visits[0], trunk.rows[0] = 0, 1
        visits, _ = descend(game, task, trunk, 0, 1)
        owners = self._owners[:visits]
        share_out(game.tree, trunk, visits, costs, owners, self._loads)
        own, *others = (
            (game, task, trunk, owners, costs, thread, *space)
            for thread, space in enumerate(self._spaces)
        )
        started = [self._pool.submit(walk_branches, *arguments) for arguments in others]
        walk_branches(*own)
        for future in started:
            future.result()
        ascend(game, task, trunk, visits)
        return float(trunk.rows[0, 0]) / ANTE
