"""Moves as numbered actions, and views as numbers from 0 to 1, for learning agents."""

from collections.abc import Iterable, Iterator, Sequence

from prial.cards import BUG_PACK, Card
from prial.engine.moves import Move
from prial.engine.view import View
from prial.games.brag.view import BragView
from prial.games.casino.hand import wagers
from prial.games.casino.view import CasinoView
from prial.games.grab_bag.view import GrabBagView

ACTIONS = {
    "brag": ("fold", "look", "see", "cover", "bet least", "bet x2", "bet x4", "bet most"),
    "casino": ("fold", "play", "skip", "bet ante", "bet pair_plus", "bet ante pair_plus"),
    "grab-bag": (
        *("fold", "check", "call", "bet", "raise", "keep"),
        *(f"{verb} {card}" for verb in ("grab", "replace") for card in BUG_PACK),
    ),
}
_VERBS = {
    game: tuple(dict.fromkeys(a.split()[0] for a in names)) for game, names in ACTIONS.items()
}
_MOVES_RECALLED = 16


def legal_actions(game: str, moves: Sequence[Move]) -> dict[int, Move]:
    """The move that each open action stands for."""
    named = (pair for move in moves for pair in _names(game, move))
    return {ACTIONS[game].index(name): move for name, move in named}


def _names(game: str, move: Move) -> Iterator[tuple[str, Move]]:
    if move.spot:
        ante, pair_plus = wagers(move)
        yield "bet" + " ante" * bool(ante) + " pair_plus" * bool(pair_plus), move
    elif game == "brag" and move.amount and move.most:
        yield "bet least", move
        for times in (2, 4):
            if times * move.amount < move.most:
                yield f"bet x{times}", move.at(times * move.amount)
        if move.most > move.amount:
            yield "bet most", move.at(move.most)
    else:
        yield (str(move) if move.card else move.verb), move


def features(view: View, seat: int, chips: int) -> list[float]:
    """Seats run clockwise from the viewer's, and amounts are shares of `chips`."""
    count = len(view.players)
    seats = [(seat + step) % count for step in range(count)]
    numbers = [*_marks(view.cards), *(other == count - 1 for other in seats)]
    for other in seats:
        player = view.players[other]
        numbers += [player.stack / chips, player.paid / chips, player.folded, other in view.to_act]
    numbers += _particulars(view, seats, chips)
    verbs = _VERBS[view.game]
    recalled = view.history[::-1][:_MOVES_RECALLED]
    for mover, move in recalled:
        numbers += [mover == other for other in seats]
        numbers += [*(move.verb == verb for verb in verbs), move.cost / chips]
    numbers += [0] * (count + len(verbs) + 1) * (_MOVES_RECALLED - len(recalled))
    return [min(1, number) for number in numbers]  # only the casino can pay out more than `chips`


def _particulars(view: View, seats: list[int], chips: int) -> Iterator[float]:
    if isinstance(view, BragView):
        yield view.stake / 2 / chips  # a blind bet can set the stake to twice a stack
        for seat in seats:
            yield from (view.players[seat].blind, view.players[seat].covered)
    elif isinstance(view, CasinoView):
        for seat in seats:
            yield from (view.players[seat].ante / chips, view.players[seat].pair_plus / chips)
    elif isinstance(view, GrabBagView):
        yield from (view.round == each for each in range(len(view.rules.bets)))
        yield from _marks(view.middle)
        for seat in seats:
            yield from (view.players[seat].bet / chips, seat in view.pickers)
            yield from _marks(view.players[seat].up)


def _marks(cards: Iterable[Card]) -> list[float]:
    held = set(cards)
    return [card in held for card in BUG_PACK]
