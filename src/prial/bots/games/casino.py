"""The levels, baselines and coach at the casino."""

from dataclasses import asdict
from random import Random

from prial.analysis.casino.decisions import Casino, HandValue, hand_value
from prial.analysis.casino.returns import pair_plus_bet
from prial.bots.decision import Decision, Menu, first_of, nearest, own_seat
from prial.bots.lineup import Advice, Lineup
from prial.cards import read_cards
from prial.engine.moves import FOLD, Move
from prial.games.casino.hand import SKIP, casino_bet, most_bets
from prial.games.casino.view import CasinoView
from prial.ranking import brag as ranking

_WEAKEST_PLAY = ranking.strength(read_cards("Qc 6d 4h"))


def easy(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Varies its Ante, likes Pair Plus, and plays Q-6-4 or better whatever the rules."""
    if "play" in menu:
        return menu["play"] if ranking.strength(view.cards) >= _WEAKEST_PLAY else FOLD
    return _place(view, _stack(view) // rng.choice((40, 60, 100)), int(rng.random() < 0.6))


def steady(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Antes a fiftieth of its chips, and plays just the hands that are worth it."""
    return _decide(view, menu).move if "play" in menu else _place(view, _stack(view) // 50, 0)


def sharp(view: CasinoView, menu: Menu, rng: Random) -> Move:
    return _think(view, menu).move


def matcher(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Makes the first listed bet, and never folds."""
    return first_of(menu, "bet", "play", "skip") or FOLD


def raiser(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Bets twice the least."""
    bet = menu.get("bet")
    return nearest(bet, 2 * bet.amount) if bet and bet.amount else matcher(view, menu, rng)


def tight(view: CasinoView, menu: Menu, rng: Random) -> Move:
    """Plays only a pair or better."""
    if "fold" in menu and ranking.kind(ranking.strength(view.cards)) < ranking.PAIR:
        return FOLD
    return matcher(view, menu, rng)


def coach(view: CasinoView, menu: Menu) -> Advice:
    move, reason, _ = _think(view, menu)
    if "play" not in menu:
        price = f"Each bet is from {view.rules.min_bet} to {view.rules.max_bet}"
        return Advice(str(move), reason, None, price)
    price = f"{menu['play'].cost} to play; folding loses {view.players[own_seat(view)].paid}"
    values = {choice: float(chips) for choice, chips in asdict(choice_values(view)).items()}
    return Advice(str(move), reason, None, price, values)


def _think(view: CasinoView, menu: Menu) -> Decision:
    """Antes the least, and bets Pair Plus only if the pay table favours the player."""
    if "play" in menu:
        return _decide(view, menu)
    if _stack(view) < 2 * view.rules.min_bet:
        return Decision(_place(view, 0, 0), "You haven't the chips for an Ante and its Play bet.")
    if (edge := float(pair_plus_bet(Casino(view.rules)).net)) > 0:
        bet = _place(view, 0, max(1, _stack(view) // 25))
        return Decision(bet, f"This Pair Plus table favours you by {edge:.1%}.")
    reason = f"Keep the Ante small, and leave Pair Plus, which returns {1 + edge:.1%}."
    return Decision(_place(view, 0, 0), reason)


def choice_values(view: CasinoView) -> HandValue:
    me = view.players[own_seat(view)]
    return hand_value(view.cards, view.rules, ante=me.ante, pair_plus=me.pair_plus)


def _decide(view: CasinoView, menu: Menu) -> Decision:
    value = choice_values(view)
    holding, gain = ranking.name(ranking.strength(view.cards)), float(value.play - value.fold)
    if gain >= 0:
        return Decision(menu["play"], f"With {holding}, playing beats folding by {gain:.3f} chips.")
    return Decision(FOLD, f"With {holding}, folding beats playing by {-gain:.3f} chips.")


def _place(view: CasinoView, ante: int, pair_plus: int) -> Move:
    """The nearest bets that the limits and the stack allow. A `pair_plus` of 0 wants none."""
    least, stack = view.rules.min_bet, _stack(view)
    if stack < 2 * least:
        # Sitting out for good would be no game, so the last chips go on Pair Plus.
        return casino_bet(0, least) if stack >= least else SKIP
    ante = max(least, min(ante, view.rules.max_bet))
    most = most_bets(view.rules.max_bet, stack, ante, 0)[1]
    return casino_bet(ante, max(least, min(pair_plus, most)) if pair_plus and most >= least else 0)


def _stack(view: CasinoView) -> int:
    return view.players[own_seat(view)].stack


LINEUP = Lineup(easy, steady, sharp, matcher, raiser, matcher, tight, coach)
