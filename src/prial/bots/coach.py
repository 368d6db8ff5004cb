"""Advice for a person: `sharp`'s way of thinking, applied to their seat and explained."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from prial.bots.casino import choice_values
from prial.bots.decision import Menu, menu_of, own_seat
from prial.bots.levels import think
from prial.engine.moves import Move
from prial.engine.view import View
from prial.errors import PrialError
from prial.games.brag.view import BragView
from prial.games.casino.view import CasinoView


@dataclass(frozen=True, slots=True)
class Advice:
    move: str  # playable as it is
    reason: str
    chance: float | None  # the share of the pot to expect, or None where that means nothing
    price: str
    values: dict[str, float]  # at the casino, the chips that "play" and "fold" are worth


def advise(view: View, moves: Sequence[Move]) -> Advice:
    """A suggestion for a seat whose turn it is, from nothing but what that seat may know."""
    if view.seat not in view.to_act:
        raise PrialError("The coach can advise only a seat whose turn it is")
    move, reason, chance = think(view, moves, None)
    menu = menu_of(moves)
    exact = asdict(choice_values(view)) if isinstance(view, CasinoView) and "play" in menu else {}
    values = {choice: float(chips) for choice, chips in exact.items()}
    return Advice(str(move), reason, chance, _price(view, menu), values)


def _price(view: View, menu: Menu) -> str:
    if isinstance(view, CasinoView):
        if "play" in menu:
            return f"{menu['play'].cost} to play; folding loses {view.players[own_seat(view)].paid}"
        return f"Each bet is from {view.rules.min_bet} to {view.rules.max_bet}"
    if isinstance(view, BragView):
        words = {"bet": "to stay", "see": "to see", "cover": "to cover"}
    else:
        words = {"check": "to stay", "call": "to stay", "grab": "to grab", "replace": "to replace"}
    prices = [f"{menu[verb].cost or 'Free'} {words[verb]}" for verb in words if verb in menu]
    return f"{' or '.join(prices) or 'Too few chips to stay'} in a pot of {sum(view.pots)}"
