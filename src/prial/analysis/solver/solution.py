"""A solved game: what it is worth, and what each hand does."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver import saved
from prial.analysis.solver.hands import hand_number
from prial.analysis.solver.tree import Line, follow
from prial.errors import PrialError

_STORED, _CERTAIN = np.dtype("<u2"), 65_535


class Choices(NamedTuple):
    moves: tuple[str, ...]
    chances: NDArray[np.float32]  # by move and hand; a blind player has one column for all hands


class Solution:
    """`value` is the first player's, in antes a hand, and is right to within `exploitability`."""

    def __init__(self, summary: saved.Summary, turns: Mapping[Line, Choices]) -> None:
        self.stack, self.value, self.exploitability, self.iterations, self.nodes = summary
        self.summary, self._turns = summary, turns

    def as_dict(self) -> dict[str, Any]:
        return self.summary._asdict()

    def choices(self, line: Line) -> Choices:
        return self._turns[line]

    def strategy(
        self, line: str | Iterable[str] = (), cards: str | Iterable[str] | None = None
    ) -> dict[str, float]:
        """The chance of each move after `line`, such as "bet 1, look", for a player with `cards`.

        A blind player needs no cards.
        """
        played, turns = follow(self.stack, line)
        moves, chances = self.choices(played)
        hand = None if cards is None else hand_number(cards)
        if turns[-1].blind[turns[-1].seat]:
            hand = 0
        elif hand is None:
            raise PrialError("This player has looked, so name their cards")
        return dict(zip(moves, chances[:, hand].tolist(), strict=True))

    def save(self, path: str | PathLike[str]) -> None:
        turns = (
            (
                ",".join(line),
                ",".join(moves),
                (chances * _CERTAIN).round().astype(_STORED).tobytes(),
            )
            for line, (moves, chances) in self._turns.items()
        )
        saved.write(Path(path), self.summary, turns)

    def __repr__(self) -> str:
        return f"<stack {self.stack} solved: {self.value:+.4f} ± {self.exploitability:.2g} antes>"


def read_choices(path: Path, line: Line) -> Choices:
    """One turn of a saved solve."""
    names, packed = saved.read_turn(path, ",".join(line))
    moves = tuple(names.split(","))
    counts = np.frombuffer(packed, _STORED).reshape(len(moves), -1).astype(np.float32)
    return Choices(moves, counts / counts.sum(axis=0))
