"""A betting tree that can grow, and the same tree as flat arrays for the kernels."""

from array import array
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.lanes import Floats
from prial.analysis.solver.tree import Line, Option, Turn

Numbers = NDArray[np.int64]

END = -1  # in place of the next turn's number
_SOON = 4  # blind bets. Each more doubles the lines that a held player has to bet down


class Layout(NamedTuple):
    """The options that are allowed. A turn comes before those below it.

    The turns at which both players are blind are the trunk, and each look from there starts a
    branch. A blind player treats all hands alike, so a branch meets the trunk in single numbers.
    With no blind play, the whole tree is one branch.
    """

    seat: Numbers
    width: Numbers  # by turn and seat: the hands to tell apart, which is 1 when blind
    just_looked: NDArray[np.bool_]  # by turn and seat
    first_option: Numbers  # one more than there are turns
    number: Numbers  # by option, what the Tree calls it
    offset: Numbers  # by option, of its `width` numbers in a table such as regrets
    then: Numbers  # by option
    payoffs: Floats  # by option and seat, a Payoff


class Tree:
    """Turns and their options, numbered as they are added, so that tables grow only at the end.

    A `held` seat may do little but end the hand, until each of its other options is allowed. The
    other seat has every option. With no seat held, this is the whole game.
    """

    def __init__(self, root: Turn, held: int | None = None) -> None:
        self.held = held
        self.open_options = 0  # allowed to a player who has looked
        # By turn:
        self.turns: list[Turn] = []
        self._first_option = array("q", [0])
        self._seat, self._depth, self._blind = array("q"), array("q"), array("b")
        self._way_in = array("q")  # the option that leads to it
        # By option:
        self.turn_of, self.then = array("q"), array("q")
        self._payoffs = array("f")

        self._allowed = array("q")  # oldest first
        self._allow(self._add(root, END, 1))

    @property
    def nodes(self) -> int:
        """Turns and endings."""
        return 1 + len(self._allowed)

    @property
    def depth(self) -> int:
        return max(self._depth)

    def table_size(self, hands: int) -> int:
        return len(self._allowed) + self.open_options * (hands - 1)

    def options(self, turn: int) -> Iterator[tuple[int, Option]]:
        """All of a turn's options, allowed or not, with their numbers."""
        return enumerate(self.turns[turn].options, self._first_option[turn])

    def below(self, option: int) -> int:
        """The turn after an option, which is allowed from now on."""
        if self.then[option] == END:
            self._allow([option])
        return self.then[option]

    def pruned(self, keep: Callable[[int, Turn], bool]) -> tuple["Tree", dict[int, int]]:
        """With only those of the held seat's options that `keep` wants, given the turn after.

        Also returns each new option's number in this tree.
        """
        tree, numbers, waiting = Tree(self.turns[0], self.held), {}, [(0, 0)]
        while waiting:
            turn, twin = waiting.pop()
            for (old, option), (new, _) in zip(self.options(turn), tree.options(twin), strict=True):
                numbers[new] = old
                if not option.then or self.then[old] == END:
                    continue
                if tree.then[new] != END or keep(old, option.then):
                    waiting.append((self.then[old], tree.below(new)))
        return tree, numbers

    def lines(self) -> Iterator[tuple[int, Line]]:
        """Each turn's number, and the way to it."""
        waiting: list[tuple[int, Line]] = [(0, ())]
        while waiting:
            turn, line = waiting.pop()
            yield turn, line
            for number, option in self.options(turn):
                if self.then[number] != END:
                    waiting.append((self.then[number], (*line, option.move)))

    def lay_out(self, hands: int) -> Layout:
        seat, turn_of, allowed = map(np.array, (self._seat, self.turn_of, self._allowed))
        blind = np.array(self._blind, np.bool_).reshape(-1, 2)
        was_blind = blind[turn_of[self._way_in]]
        was_blind[0] = True
        width = np.where(blind, 1, hands)
        sizes = width[turn_of[allowed], seat[turn_of[allowed]]]
        by_turn = allowed.argsort()
        number = allowed[by_turn]
        return Layout(
            seat=seat,
            width=width,
            just_looked=was_blind & ~blind,
            first_option=np.append(0, np.bincount(turn_of[allowed]).cumsum()),
            number=number,
            offset=(sizes.cumsum() - sizes)[by_turn],
            then=np.array(self.then)[number],
            payoffs=np.array(self._payoffs).reshape(-1, 2, 3)[number],
        )

    def _allow(self, options: list[int]) -> None:
        """Allow some options of one turn, and all that follows from them."""
        waiting = [options]
        while waiting:
            options = waiting.pop()
            number = self.turn_of[options[0]]
            turn = self.turns[number]
            self._allowed.extend(options)
            self.open_options += 0 if turn.blind[turn.seat] else len(options)
            for option in options:
                if then := turn.options[option - self._first_option[number]].then:
                    self.then[option] = len(self.turns)
                    waiting.append(self._add(then, option, self._depth[number] + 1))

    def _add(self, turn: Turn, way_in: int, depth: int) -> list[int]:
        """Add a turn. Returns the options that it should start with."""
        number, first, count = len(self.turns), len(self.then), len(turn.options)
        self.turns.append(turn)
        self._first_option.append(first + count)
        self._seat.append(turn.seat)
        self._depth.append(depth)
        self._blind.extend(turn.blind)
        self._way_in.append(way_in)
        self.turn_of.extend([number] * count)
        self.then.extend([END] * count)
        self._payoffs.extend(chain.from_iterable(chain(*(each.payoffs for each in turn.options))))
        return [each for each, option in self.options(number) if self._starts_with(turn, option)]

    def _starts_with(self, turn: Turn, option: Option) -> bool:
        if turn.seat != self.held or not option.then or len(turn.options) == 1:
            return True
        # Two moves cost few nodes, and without them a held player dare not come this way at all:
        # a look once the opponent has looked, and the least bet until the opponent has to.
        if option.move == "look":
            return not turn.blind[1 - turn.seat]
        must_look_soon = turn.blind_bets_left[1 - turn.seat] <= _SOON
        cannot_see = turn.blind[1 - turn.seat] and not turn.blind[turn.seat]
        return option is turn.options[0] and cannot_see and must_look_soon
