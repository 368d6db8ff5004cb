"""One turn of a solve, in words and plain numbers: the way there, and what each hand does."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver import open_solve, solve
from prial.analysis.solver.hands import classes
from prial.analysis.solver.heads_up import same_rank
from prial.analysis.solver.solution import Solution
from prial.analysis.solver.tree import Line, Turn, follow, read_line
from prial.analysis.solver.typed import read_hand, read_turned_up
from prial.cards import RANK_NAMES, Card, pretty
from prial.errors import PrialError
from prial.ranking import brag as tradition

_RARE = 0.001  # a hand that plays to a turn less often than this isn't listed there
_SLIP = 1e-6  # the least chance of any move, so that a line off the strategy still has a range
_SELDOM = 0.002, 0.0001  # a turn is rough if either player, or the two together, come less often


def describe(source: Path | int, line: str, cards: str = "", turned_up: str = "") -> dict[str, Any]:
    """From a saved solve, or from a fresh one of a stack, which the caller keeps short."""
    solution = open_solve(source) if isinstance(source, Path) else _fresh(source)
    rules = solution.rules
    middle = read_turned_up(turned_up or "2" if rules.turn_up else None, rules)
    walk = Walk(solution, read_line(line), middle)
    turn, arrivals = walk.turn, walk.ranges @ walk.shares
    return {
        "summary": solution.summary,
        "line": ",".join(walk.line),
        "turned_up": middle and same_rank(middle),
        "steps": list(walk.steps()),
        "first_look": ",".join(walk.first_look()),
        "turn": {"seat": turn.seat, "blind": turn.blind, "paid": turn.paid, "stake": turn.stake},
        "solved": solution.is_solved(walk.line, middle),
        "rough": bool(arrivals.min() < _SELDOM[0] or arrivals.prod() < _SELDOM[1]),
        "options": [
            {
                "verb": move.split()[0],
                "move": walk.spoken(move, turn),
                "cost": cost,
                "line": then and ",".join((*walk.line, move)),
            }
            for move, cost, then, _ in turn.options
        ],
        "chances": walk.row("all hands", list(range(len(walk.shares))))["chances"],
        "bands": [] if turn.blind[turn.seat] else walk.bands(),
        "asked": cards.strip() and walk.one_hand(cards),
    }


class Walk:
    """The hands that get to the end of a line, and how they divide among its moves."""

    def __init__(self, solution: Solution, line: Line, turned_up: Card | None = None) -> None:
        self.line, self._solution, self._turned_up = line, solution, turned_up
        self._turns = follow(solution.summary.game, line)
        self.turn, self._words = self._turns[-1], solution.summary.game.words
        self.classes = classes(solution.rules, turned_up and same_rank(turned_up))
        sizes = np.array([len(members) for members in self.classes.members])
        self.shares = sizes / sizes.sum()
        self.ranges = self._find_ranges()
        reach = self.ranges[self.turn.seat]
        self._held = reach * self.shares
        self._listed = np.flatnonzero(reach >= _RARE * reach.max())[::-1].tolist()
        self.moves, chances = solution.choices(line, self.turn, turned_up)
        self._chances = np.broadcast_to(chances, (len(self.moves), len(sizes)))

    def spoken(self, move: str, turn: Turn) -> str:
        """In the preset's words, such as "chaal 4"."""
        return self._words.advice(move, turn.blind[turn.seat])

    def steps(self) -> Iterator[dict[str, Any]]:
        """The moves so far, with a run of one move as one step. Each has the line before it."""
        place = -1
        for move, run in groupby(self.line):
            times = len(list(run))
            place += times
            before = ",".join(self.line[:place])
            turn = self._turns[place]
            yield {
                "seat": turn.seat,
                "move": self.spoken(move, turn),
                "times": times,
                "line": before,
            }

    def first_look(self) -> Line:
        """Two blind players' likeliest moves from here, up to a look. Empty if there is none."""
        line, turn = self.line, self.turn
        while all(turn.blind):
            chances = self._solution.choices(line, turn, self._turned_up).chances
            move, _, then, _ = turn.options[chances.argmax()]
            if not then:
                break
            line, turn = (*line, move), then
            if move == "look":
                return line
        return ()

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
            | {"rows": [self.row(*equals) for equals in self._named(hands, tradition.name)]}
            for name, hands in self._named(self._listed, band)
        ]

    def one_hand(self, cards: str) -> dict[str, Any]:
        try:
            rank = self._turned_up and self._turned_up.removesuffix("c")  # the page has no suits
            middle = read_turned_up(rank, self._solution.rules, cards)
            hand = self._solution.hand_number(cards, middle)
        except PrialError as error:
            return {"error": str(error)}
        name = self.classes.ranking.name(self.classes.strengths[hand])
        return {
            "name": f"{pretty(read_hand(cards, middle))}: {self._words.reword(name)}",
            "chances": self._chances[:, hand].tolist(),
            "gets_here": hand in self._listed,
        }

    def _find_ranges(self) -> NDArray[np.float64]:
        """By seat and hand, the chance of making that seat's moves in the line."""
        both = np.ones((2, len(self.shares)))
        for place, (move, turn) in enumerate(zip(self.line, self._turns, strict=False)):
            moves, chances = self._solution.choices(self.line[:place], turn, self._turned_up)
            both[turn.seat] *= np.maximum(chances[moves.index(move)], _SLIP)
            both[turn.seat] /= min(both[turn.seat].max() / _SLIP, 1)  # or a long line underflows
        return both

    def _named(self, hands: list[int], name: Callable[[int], str]) -> list[tuple[str, list[int]]]:
        ranking, strengths = self.classes.ranking, self.classes.strengths
        runs = groupby(hands, lambda hand: name(ranking.traditional(strengths[hand])))
        return [(self._words.reword(title), list(members)) for title, members in runs]


_fresh = cache(solve)


def band(strength: int) -> str:
    kind, top = tradition.kind(strength), tradition.top(strength)
    return f"{RANK_NAMES[top]}-high" if kind == tradition.HIGH_CARD else tradition.KINDS[kind]
