"""Each level as one bot that plays every game."""

from collections.abc import Sequence
from random import Random

from prial.bots import brag, casino, grab_bag
from prial.bots.decision import Decision, menu_of
from prial.engine.moves import Move
from prial.engine.view import View
from prial.games.brag.view import BragView
from prial.games.casino.view import CasinoView
from prial.games.grab_bag.view import GrabBagView


def easy(view: View, moves: Sequence[Move], rng: Random) -> Move:
    if isinstance(view, BragView):
        return brag.easy(view, menu_of(moves), rng)
    if isinstance(view, CasinoView):
        return casino.easy(view, menu_of(moves), rng)
    assert isinstance(view, GrabBagView)
    return grab_bag.easy(view, menu_of(moves), rng)


def steady(view: View, moves: Sequence[Move], rng: Random) -> Move:
    if isinstance(view, BragView):
        return brag.steady(view, menu_of(moves), rng)
    if isinstance(view, CasinoView):
        return casino.steady(view, menu_of(moves))
    assert isinstance(view, GrabBagView)
    return grab_bag.steady(view, menu_of(moves))


def sharp(view: View, moves: Sequence[Move], rng: Random) -> Move:
    return think(view, moves, rng).move


def think(view: View, moves: Sequence[Move], rng: Random | None) -> Decision:
    """`sharp`'s move and its reason. Without `rng`, always the same one, and never a bluff."""
    if isinstance(view, BragView):
        return brag.sharp(view, menu_of(moves), rng)
    if isinstance(view, CasinoView):
        return casino.sharp(view, menu_of(moves))
    assert isinstance(view, GrabBagView)
    return grab_bag.sharp(view, menu_of(moves), rng)
