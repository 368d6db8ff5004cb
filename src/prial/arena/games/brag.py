"""Brag for learning agents."""

from collections.abc import Iterator

from prial.arena.encoding import Encoding
from prial.engine.moves import Move
from prial.games.brag.view import BragView

_ACTIONS = ("fold", "look", "see", "cover", "bet least", "bet x2", "bet x4", "bet most")


def _named(move: Move) -> Iterator[tuple[str, Move]]:
    if not (move.amount and move.most):
        yield move.verb, move
        return
    yield "bet least", move
    for times in (2, 4):
        if times * move.amount < move.most:
            yield f"bet x{times}", move.at(times * move.amount)
    if move.most > move.amount:
        yield "bet most", move.at(move.most)


def _features(view: BragView, seats: list[int], chips: int) -> Iterator[float]:
    yield view.stake / 2 / chips  # a blind bet can set the stake to twice a stack
    for seat in seats:
        yield from (view.players[seat].blind, view.players[seat].covered)


ENCODING = Encoding(lambda rules: _ACTIONS, _named, _features)
