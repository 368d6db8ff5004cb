"""Simple, fixed ways to play, which any good bot should beat."""

from collections.abc import Sequence
from random import Random

from prial.bots.brag_ranges import rarity
from prial.bots.decision import first_of, menu_of, nearest, rivals_of
from prial.bots.grab_bag_reads import favourite
from prial.engine.moves import FOLD, Move
from prial.engine.view import View
from prial.games.brag.view import BragView
from prial.games.grab_bag.view import GrabBagView
from prial.ranking import poker

_TIGHT_RARITY = 0.26  # with three cards, a pair or better


def random(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Any listed move, for up to twice its least amount."""
    move = rng.choice(moves)
    if move.amount and not move.side:
        return nearest(move, rng.randint(move.amount, 2 * move.amount))
    return move


def matcher(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Never folds or raises. In Brag it looks, and sees when it can."""
    if isinstance(view, GrabBagView) and view.middle:
        return Move("grab", card=favourite(view.middle, view.cards, view.rules))
    verbs = ("look", "check", "call", "keep", "see", "bet", "cover", "play", "skip")
    return first_of(menu_of(moves), *verbs) or FOLD


def raiser(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Bets or raises whenever it can. In Brag it looks, and doubles the stake."""
    menu = menu_of(moves)
    push = first_of(menu, "bet", "raise")
    if push and push.amount and "look" not in menu:
        return nearest(push, 2 * push.amount)
    return matcher(view, moves, rng)


def blind(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Never looks, and bets the least for as long as it can. Outside Brag it is `matcher`."""
    if not isinstance(view, BragView):
        return matcher(view, moves, rng)
    return first_of(menu_of(moves), "bet", "cover") or FOLD


def tight(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Folds all but good hands, and plays those as `matcher` does, but bets them in Grab Bag."""
    menu = menu_of(moves)
    if "fold" not in menu or "look" in menu:
        return matcher(view, moves, rng)
    if not isinstance(view, GrabBagView):
        return matcher(view, moves, rng) if rarity(view.cards) < _TIGHT_RARITY else FOLD
    mine = poker.strength(view.cards)
    boards = [poker.strength(view.players[seat].up) for seat in rivals_of(view)]
    good = poker.kind(mine) >= poker.PAIR and mine > max(boards)
    return (first_of(menu, "bet", "call", "check") if good else menu.get("check")) or FOLD
