"""The casino for learning agents."""

from collections.abc import Iterator

from prial.arena.encoding import Encoding
from prial.engine.moves import Move
from prial.games.casino.hand import wagers
from prial.games.casino.view import CasinoView

_ACTIONS = ("fold", "play", "skip", "bet ante", "bet pair_plus", "bet ante pair_plus")


def _named(move: Move) -> Iterator[tuple[str, Move]]:
    if move.spot:
        ante, pair_plus = wagers(move)
        yield "bet" + " ante" * bool(ante) + " pair_plus" * bool(pair_plus), move
    else:
        yield move.verb, move


def _features(view: CasinoView, seats: list[int], chips: int) -> Iterator[float]:
    for seat in seats:
        yield from (view.players[seat].ante / chips, view.players[seat].pair_plus / chips)


ENCODING = Encoding(lambda rules: _ACTIONS, _named, _features)
