"""Discounted counterfactual regret minimisation, over a tree that may grow between iterations."""

from collections.abc import Callable
from concurrent.futures import Executor

import numpy as np

from prial.analysis.solver.bands import band_of, banded
from prial.analysis.solver.lanes import Floats
from prial.analysis.solver.layout import Tree
from prial.analysis.solver.showdown import Hands, against_any_hand
from prial.analysis.solver.solution import Choices
from prial.analysis.solver.space import Game, Task, make_space
from prial.analysis.solver.tree import Line
from prial.analysis.solver.turns import LEAST, find_reach
from prial.analysis.solver.walk import BATCH, ascend, walk_branches, walk_trunk

# Discounted CFR's α and γ. Its β is −∞: negative regrets are dropped. The usual 1.5, 0 and 2
# take up to twice the iterations when skipped lines go undiscounted, as they do here.
_REGRET_POWER, _AVERAGE_POWER = 1.5, 4

_ROUGH_AGE = 20  # the iterations that a rough solve counts as, once it is refined

_NEVER = 1e-12  # when measuring, only lines too rare to show in a float32 are skipped
_NODE_BYTES = 1500  # its place in the tree, its line, and the referee's hand at the tree's edge


def tree_bytes(nodes: int, open_options: int, hands: int) -> int:
    """Most of it is a regret and an average for each hand, at each option of an open player."""
    return 8 * open_options * hands + _NODE_BYTES * nodes


class Learner:
    """It starts `rough`, with hands in bands. Only after `refine` are its figures exact."""

    def __init__(self, tree: Tree, hands: Hands, pool: Executor, threads: int) -> None:
        self.tree, self.rough, self.age = tree, True, 0
        self._exact_hands, self._pool = hands, pool
        self._regrets, self._averages = np.empty(0, np.float32), np.empty(0, np.float32)
        self._loads = np.empty(threads, np.int64)
        self._use(banded(hands))
        self.fit()

    @property
    def bytes_needed(self) -> int:
        """For the tree as it now is, once refined."""
        return tree_bytes(self.tree.nodes, self.tree.open_options, len(self._exact_hands.share))

    def fit(self) -> None:
        """Make room for what the tree has gained. All that was learnt is kept."""
        hands, width = self._hands, len(self._hands.share)
        layout = self.tree.lay_out(width)
        if self.rough:
            layout.payoffs[..., 2] = 0.5  # of two hands in one band, either may be the better
        for table in (self._regrets, self._averages):
            old_size = len(table)
            table.resize(self.tree.table_size(width), refcheck=False)  # no view of it is kept
            table[old_size:] = LEAST
        self._game = Game(layout, hands, self._beats, self._beats @ hands.share)
        self._trunk = make_space(self._game, 1 + (layout.width.max(axis=1) == 1).sum(), 1)
        at_once = self.tree.depth + BATCH
        self._spaces = [make_space(self._game, at_once, width) for _ in self._loads]
        self._costs = np.ones((2, len(layout.seat)), np.int64)  # by seat and turn, last time

    def refine(self, unused: float) -> None:
        """Tell every class of hand apart from now on. Each starts from what its band has learnt.

        A held seat loses the options whose chance, times the antes in the pot, is under `unused`.
        """
        before = self._game.tree
        offsets = dict(zip(before.number.tolist(), before.offset.tolist(), strict=True))
        if self.tree.held is not None:
            reach = self.reach(self.tree.held)
            self.tree, numbers = self.tree.pruned(lambda n, then: reach[n] * then.pot > unused)
            offsets = {new: offsets[old] for new, old in numbers.items() if old in offsets}
        age = min(self.age, _ROUGH_AGE)
        regrets = self._regrets.copy()
        averages = self._averages * np.float32((age / self.age) ** (_AVERAGE_POWER + 1)) + LEAST
        self.rough, self.age = False, age
        self._use(self._exact_hands)
        self.fit()
        bands, layout = band_of(self._hands), self._game.tree
        for number, offset in zip(layout.number.tolist(), layout.offset.tolist(), strict=True):
            turn = self.tree.turns[self.tree.turn_of[number]]
            sources = offsets[number] + (np.zeros(1, int) if turn.blind[turn.seat] else bands)
            self._regrets[offset : offset + len(sources)] = regrets[sources]
            self._averages[offset : offset + len(sources)] = averages[sources]

    def learn(self, iterations: int, negligible: float, stop: Callable[[], bool]) -> float:
        """Returns what the first player made on average, which soon nears the tree's value."""
        made, rarest = [], np.float32(negligible)
        for _ in range(iterations):
            past = self.age**_REGRET_POWER
            self.age += 1
            weight, discount = np.float32(self.age**_AVERAGE_POWER), np.float32(past / (past + 1))
            for seat, sign in enumerate((1, -1)):
                # A walk adds to the other seat's average. A free seat's only guides the growth.
                wanted = self.rough or seat != self.tree.held or self.age % 4 == 0
                added = weight if wanted else np.float32(0)
                task = Task(seat, True, self._regrets, rarest, self._averages, added, discount)
                made.append(sign * self._walk(task))
            if stop():
                break
        return sum(made) / len(made)

    def best_reply(self, seat: int) -> float:
        """The most that `seat` can make against the average strategy, in antes a hand."""
        averages, unused = self._averages, np.float32(0)
        return self._walk(Task(seat, False, averages, np.float32(_NEVER), averages, unused, unused))

    def reach(self, seat: int) -> Floats:
        """By option in the Tree, how often `seat` makes its own moves up to and including that."""
        layout = self._game.tree
        by_turn = np.empty(len(layout.seat), np.float32)
        laid_out = np.empty(len(layout.then), np.float32)
        find_reach(self._game, self._averages, seat, by_turn, laid_out)
        by_option: Floats = by_turn[np.array(self.tree.turn_of)]
        by_option[layout.number] = laid_out
        return by_option

    def finish(self, classes: int) -> dict[Line, Choices]:
        """The held seat's average strategy, or both seats' if neither is held."""
        del self._regrets, self._spaces  # the strategy needs their memory
        tree, layout, strategy = self.tree, self._game.tree, {}
        offsets = dict(zip(layout.number.tolist(), layout.offset.tolist(), strict=True))
        for number, line in tree.lines():
            turn = tree.turns[number]
            if tree.held in (None, turn.seat):
                width = 1 if turn.blind[turn.seat] else classes
                sums = np.zeros((len(turn.options), width), np.float32)
                for row, (option, _) in zip(sums, tree.options(number), strict=True):
                    if option in offsets:
                        row[:] = self._averages[offsets[option] :][:width]
                moves = tuple(option.move for option in turn.options)
                strategy[line] = Choices(moves, sums / sums.sum(axis=0))
        del self._averages
        return strategy

    def _use(self, hands: Hands) -> None:
        self._hands, self._beats = hands, against_any_hand(hands)

    def _walk(self, task: Task) -> float:
        game, trunk, costs = self._game, self._trunk, self._costs[task.seat]
        walk_trunk(game, task, trunk, costs, self._loads)
        own, *others = ((game, task, trunk, costs, *each) for each in enumerate(self._spaces))
        started = [self._pool.submit(walk_branches, *arguments) for arguments in others]
        walk_branches(*own)
        for future in started:
            future.result()
        ascend(game, task, trunk, trunk.rows)
        return float(trunk.rows[0, 0])
