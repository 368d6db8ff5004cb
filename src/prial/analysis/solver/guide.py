"""One turn of a solve, in words and plain numbers: the way there, and what each hand does."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver import saved, solve
from prial.analysis.solver.hands import HANDS, classes, hand_number
from prial.analysis.solver.showdown import tabulate
from prial.analysis.solver.solution import Choices, read_choices
from prial.analysis.solver.tree import Line, Turn, follow
from prial.analysis.solver.typed import read_hand
from prial.cards import RANK_NAMES, pretty
from prial.errors import PrialError
from prial.ranking import brag as ranking

_RARE = 0.001  # a hand that plays to a turn less often than this isn't listed there
_SLIP = 1e-6  # the least chance of any move, so that a line off the strategy still has a range


def describe(stack: int, line: str, cards: str = "") -> dict[str, Any]:
    """From the saved solve if there is one, else from a fresh one: the caller bounds `stack`."""
    played, turns = follow(stack, line)
    summary, choices = _open(stack)
    turn, both = turns[-1], ranges(choices, played, turns)
    spread = Spread(both[turn.seat], choices(played))
    return {
        "summary": summary,
        "line": ",".join(played),
        "steps": list(_steps(played, turns)),
        "first_look": ",".join(first_look(choices, played, turn)),
        "turn": {"seat": turn.seat, "blind": turn.blind, "paid": turn.paid, "stake": turn.stake},
        "arrivals": (both @ tabulate().share).tolist(),
        "options": [
            {
                "move": option.move,
                "cost": option.paid[turn.seat] - turn.paid[turn.seat],
                "line": option.then and ",".join((*played, option.move)),
            }
            for option in turn.options
        ],
        "chances": spread.row("all hands", list(range(HANDS)))["chances"],
        "bands": [] if turn.blind[turn.seat] else spread.bands(),
        "asked": cards.strip() and spread.one_hand(cards),
    }


def ranges(
    choices: Callable[[Line], Choices], line: Line, turns: list[Turn]
) -> NDArray[np.float64]:
    """By seat and hand, the chance of making that seat's moves in the line."""
    both = np.ones((2, HANDS))
    for place, move in enumerate(line):
        moves, chances = choices(line[:place])
        both[turns[place].seat] *= np.maximum(chances[moves.index(move)], _SLIP)
    return both


def first_look(choices: Callable[[Line], Choices], line: Line, turn: Turn) -> Line:
    """Two blind players' likeliest moves from here, up to a look. Empty if there is none."""
    if not all(turn.blind):
        return ()
    move, _, then = turn.options[choices(line).chances.argmax()]
    line = (*line, move)
    return line if move == "look" else first_look(choices, line, then) if then else ()


class Spread:
    """How the hands that get to a turn divide among its moves."""

    def __init__(self, reach: NDArray[np.float64], choices: Choices) -> None:
        self._held = reach * tabulate().share
        self._listed = np.flatnonzero(reach >= _RARE * reach.max())[::-1].tolist()
        self._chances = np.broadcast_to(choices.chances, (len(choices.moves), HANDS))
        self._strengths = [ranking.strength(group[0]) for group in classes().values()]

    def row(self, name: str, hands: list[int]) -> dict[str, Any]:
        held = self._held[hands]
        return {
            "name": name,
            "share": float(held.sum() / self._held.sum()),
            "chances": (self._chances[:, hands] @ held / held.sum()).tolist(),
        }

    def bands(self) -> list[dict[str, Any]]:
        """Best first, such as "king-high", each with a row for every strength in it."""
        return [
            self.row(name, hands)
            | {"rows": [self.row(*equals) for equals in self._named(hands, ranking.name)]}
            for name, hands in self._named(self._listed, band)
        ]

    def one_hand(self, cards: str) -> dict[str, Any]:
        try:
            hand = hand_number(cards)
        except PrialError as error:
            return {"error": str(error)}
        return {
            "name": f"{pretty(read_hand(cards))}: {ranking.name(self._strengths[hand])}",
            "chances": self._chances[:, hand].tolist(),
            "gets_here": hand in self._listed,
        }

    def _named(self, hands: list[int], name: Callable[[int], str]) -> list[tuple[str, list[int]]]:
        runs = groupby(hands, lambda hand: name(self._strengths[hand]))
        return [(title, list(members)) for title, members in runs]


def _open(stack: int) -> tuple[saved.Summary, Callable[[Line], Choices]]:
    if summary := saved.saved_solves().get(stack):
        return summary, partial(read_choices, saved.usual_path(stack))
    return _fresh(stack)


@cache
def _fresh(stack: int) -> tuple[saved.Summary, Callable[[Line], Choices]]:
    solution = solve(stack)
    return solution.summary, solution.choices


def _steps(line: Line, turns: list[Turn]) -> Iterator[dict[str, Any]]:
    """The moves so far, with a run of the same move as one step. Each has the line before it."""
    place = -1
    for move, run in groupby(line):
        times = len(list(run))
        place += times
        before = ",".join(line[:place])
        yield {"seat": turns[place].seat, "move": move, "times": times, "line": before}


def band(strength: int) -> str:
    kind, top = ranking.kind(strength), ranking.top(strength)
    return f"{RANK_NAMES[top]}-high" if kind == ranking.HIGH_CARD else ranking.KINDS[kind]
