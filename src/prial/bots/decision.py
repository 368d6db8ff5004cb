"""What all the bots share."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from prial.engine.moves import Move
from prial.engine.view import View
from prial.errors import PrialError, quoted

Bot = Callable[[View, Sequence[Move], Random], Move | str]
Menu = dict[str, Move]


class Decision(NamedTuple):
    """A move of `sharp`'s, with the thinking that the coach passes on."""

    move: Move
    reason: str
    chance: float | None = None


def check_turn(view: View, moves: Sequence[Move], out_of_turn: str) -> None:
    """Refuse anything but the view and moves of a seat that is to act."""
    if not isinstance(view, View):
        raise PrialError(f"view should be a seat's view, such as hand.view(0), not {quoted(view)}")
    if view.seat not in view.to_act:
        raise PrialError(out_of_turn)
    if not (isinstance(moves, Sequence) and moves and all(isinstance(m, Move) for m in moves)):
        raise PrialError(f"moves should be that seat's, such as hand.moves(0), not {quoted(moves)}")


def menu_of(moves: Sequence[Move]) -> Menu:
    """The first listed move of each verb."""
    return {move.verb: move for move in reversed(moves)}


def first_of(menu: Menu, *verbs: str) -> Move | None:
    return next((menu[verb] for verb in verbs if verb in menu), None)


def nearest(move: Move, amount: int) -> Move:
    """A listed move at the amount closest to `amount` that it allows."""
    assert move.amount
    return move.at(max(move.amount, min(amount, move.most or move.amount)))


def own_seat(view: View) -> int:
    assert view.seat is not None
    return view.seat


def rivals_of(view: View) -> list[int]:
    """The other seats that can still win."""
    return [s for s, player in enumerate(view.players) if s != view.seat and not player.folded]


def price_of(view: View, menu: Menu, purposes: dict[str, str]) -> str:
    """Such as "4 to stay or 8 to see in a pot of 8". `purposes` words each way to stay in."""
    prices = [f"{menu[verb].cost or 'Free'} {purposes[verb]}" for verb in purposes if verb in menu]
    return f"{' or '.join(prices) or 'Too few chips to stay'} in a pot of {sum(view.pots)}"
