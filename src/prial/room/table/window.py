"""The casino's betting window. Bets add up on slips, and reach the referee when it closes."""

from contextlib import suppress
from functools import lru_cache
from typing import cast

from prial.engine.moves import Move, read_move
from prial.errors import IllegalMove
from prial.games.casino.hand import SKIP, casino_bet, most_bets, wagers
from prial.games.casino.rules import CasinoRules
from prial.room.table.model import Play, Slip


def moves(play: Play, seat: int, slip: Slip) -> tuple[Move, ...]:
    """What can still be added. A seat that is ready isn't prompted to top up a bet."""
    if not slip.ante and not slip.pair_plus:
        return () if slip.ready else play.hand.moves(seat)
    rules = cast(CasinoRules, play.hand.rules)
    return _additions(
        rules.min_bet, rules.max_bet, play.stacks[seat], slip.ante, slip.pair_plus, slip.ready
    )


@lru_cache(maxsize=1024)
def _additions(
    min_bet: int, max_bet: int, stack: int, ante: int, pair_plus: int, ready: bool
) -> tuple[Move, ...]:
    limits = most_bets(max_bet, stack, ante, pair_plus)
    offers = []
    for spot, placed, most in zip(("ante", "pair_plus"), (ante, pair_plus), limits, strict=True):
        least = 1 if placed else min_bet
        if least <= most - placed and not (ready and placed):
            offers.append(Move("bet", least, spot=spot, most=most - placed, cost=least))
    return tuple(offers)


def confirm(play: Play, seat: int, slip: Slip, text: str, ready: bool) -> None:
    move = _read(play, seat, text)
    if move == SKIP and (slip.ante or slip.pair_plus):
        raise IllegalMove("A confirmed bet can't be taken back")
    slip.ante, slip.pair_plus = wagers(play.hand.check(seat, _with(slip, *wagers(move))))
    slip.draft, slip.ready = None, ready or move == SKIP


def _read(play: Play, seat: int, text: str) -> Move:
    """A top-up may be under the least bet, so only its form is checked here."""
    with suppress(ValueError):
        if any(wagers(move := read_move(text))):
            return move
    return play.hand.check(seat, text)


def draft(play: Play, seat: int, slip: Slip, ante: int, pair_plus: int) -> None:
    """A pile may be under the least bet while it is being built, but never over the most."""
    least = cast(CasinoRules, play.hand.rules).min_bet
    piles = slip.ante + ante, slip.pair_plus + pair_plus
    play.hand.check(seat, casino_bet(*(pile and max(pile, least) for pile in piles)))
    slip.draft = (ante, pair_plus) if ante or pair_plus else None


def final_bet(play: Play, seat: int, slip: Slip) -> Move:
    """What the seat has down as the window closes: with its draft, if that is a legal bet."""
    with suppress(IllegalMove):
        return play.hand.check(seat, _with(slip, *slip.draft or (0, 0)))
    return play.hand.check(seat, _with(slip, 0, 0))


def _with(slip: Slip, ante: int, pair_plus: int) -> Move:
    return casino_bet(slip.ante + ante, slip.pair_plus + pair_plus)
