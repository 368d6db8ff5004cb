"""The three levels at the casino."""

from random import Random

from prial.bots.decision import Decision, Menu, own_seat
from prial.cards import read_cards
from prial.games.casino import SKIP, CasinoView, casino_bet
from prial.games.moves import FOLD, Move
from prial.ranking import brag as ranking

_WEAKEST_PLAY = ranking.strength(read_cards("Qc 6d 4h"))


def easy(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Varies its Ante, likes Pair Plus, and plays Q-6-4 or better whatever the rules."""
    if "play" in menu:
        return menu["play"] if ranking.strength(view.cards) >= _WEAKEST_PLAY else FOLD
    return _stake(view, part=rng.choice((40, 60, 100)), side_bet=rng.random() < 0.6)


def steady(view: CasinoView, menu: Menu) -> Move:
    """Antes a fiftieth of its chips, and plays exactly the hands that are worth it."""
    return _decide(view, menu).move if "play" in menu else _stake(view, part=50, side_bet=False)


def sharp(view: CasinoView, menu: Menu) -> Decision:
    """Gives the house's edge as little as it can to work on."""
    if "play" in menu:
        return _decide(view, menu)
    return Decision(_stake(view, part=10**9, side_bet=False), "Bet the least.")


def _stake(view: CasinoView, *, part: int, side_bet: bool) -> Move:
    least, stack = view.rules.min_bet, view.players[own_seat(view)].stack
    ante = max(least, min(view.rules.max_bet, stack // part))
    if stack < 2 * ante:
        return casino_bet(0, least) if stack >= least else SKIP
    return casino_bet(ante, least if side_bet and stack >= 2 * ante + least else 0)


def _decide(view: CasinoView, menu: Menu) -> Decision:
    if ranking.strength(view.cards) >= _WEAKEST_PLAY:
        return Decision(menu["play"], "Q-6-4 or better is worth playing.")
    return Decision(FOLD, "Less than Q-6-4 loses more by playing than by folding.")
