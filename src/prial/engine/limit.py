"""One round of fixed-limit betting, as in any stud game."""

from dataclasses import dataclass, replace
from functools import lru_cache

from prial.engine.moves import FOLD, Move
from prial.engine.verbs import AN_AMOUNT, Place, Verb

CHECK = Move("check")
VERBS = (
    Verb("fold", place=Place.LEFT, shortcut="F"),
    Verb("check", place=Place.MIDDLE, shortcut="C"),
    Verb("call", place=Place.MIDDLE, shortcut="C"),
    Verb("bet", AN_AMOUNT, Place.RIGHT, "B"),
    Verb("raise", AN_AMOUNT, Place.RIGHT, "R", also=("raise to",)),
)


@dataclass(slots=True)
class BettingRound:
    size: int  # the fixed bet
    full_left: int  # full bets and raises before the cap
    bets: list[int]  # each seat's chips in this round
    able: list[int]  # the seats still in that have chips, clockwise from the dealer's left
    waiting: list[int]  # those yet to answer, in turn
    level: int = 0  # the total to match
    acted: int = 0  # one bit for each seat that has acted since the last full bet or raise

    def __copy__(self) -> "BettingRound":
        return replace(self, bets=self.bets[:], able=self.able[:], waiting=self.waiting[:])

    def turn(self) -> int | None:
        """Who is to act, or None when the round is over."""
        if not self.waiting:
            return None
        seat = self.waiting[0]
        return seat if len(self.able) > 1 or self.bets[seat] < self.level else None

    def moves(self, seat: int, stack: int) -> tuple[Move, ...]:
        put_in = self.bets[seat]
        call = min(self.level - put_in, stack)
        if self.bar_to_raising(seat, stack):
            return _menu(call, 0, 0)
        total = min(self.level + self.size, put_in + stack)
        return _menu(call, total, total - put_in)

    def bar_to_raising(self, seat: int, stack: int) -> str | None:
        if len(self.able) < 2:
            return "Everyone else is all-in"
        if not self.full_left:
            return "This round's raises are used up"
        if self.acted >> seat & 1:
            return "An all-in of less than half a bet doesn't let you raise again"
        if self.bets[seat] + stack <= self.level:
            return "You haven't the chips to raise"
        return None

    def objection(self, seat: int, stack: int, move: Move) -> str | None:
        match move.verb:
            case "check":
                return f"There is {self.level - self.bets[seat]} to call"
            case "call":
                return "There is nothing to call"
            case "bet" if self.level:
                return "After a bet the word is raise"
            case "raise" if not self.level:
                return "There is no bet to raise"
            case "bet" | "raise":
                return (
                    self.bar_to_raising(seat, stack) or f"This round's bet is fixed at {self.size}"
                )
        return None

    def apply(self, seat: int, move: Move, stack_left: int) -> None:
        self.bets[seat] += move.cost
        del self.waiting[0]
        if move.amount:
            if 2 * (move.amount - self.level) >= self.size:
                self.full_left -= 1
                self.acted = 0
            self.level = move.amount
            place = self.able.index(seat)
            self.waiting = self.able[place + 1 :] + self.able[:place]
        self.acted |= 1 << seat
        if move.verb == "fold" or not stack_left:
            self.able.remove(seat)


@lru_cache(maxsize=4096)
def _menu(call: int, total: int, cost: int) -> tuple[Move, ...]:
    stay = Move("call", cost=call) if call else CHECK
    if not total:
        return stay, FOLD
    return stay, Move("raise" if call else "bet", total, most=total, cost=cost), FOLD
