"""The betting window. Bets add up on slips, and reach the referee when it closes."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypedDict

from prial.engine.events import Action
from prial.engine.moves import Move
from prial.engine.rules import Chips
from prial.engine.stage import HandCommand, Keys, NotNow, Stage
from prial.errors import IllegalMove, PrialError
from prial.games.casino.hand import SKIP, CasinoReferee, casino_bet, most_bets, wagers


class Draft(HandCommand):
    type: Literal["draft"]
    ante: Chips = 0
    pair_plus: Chips = 0


class Bets(TypedDict):
    ante: int
    pair_plus: int


class Slip(Bets):
    ready: bool


@dataclass
class CasinoTableKeys(Keys):
    window: list[Slip] | None = None


@dataclass
class CasinoSeatKeys(Keys):
    draft: Bets | None = None


class BettingWindow(Stage):
    """While it is open, `state` has each seat's confirmed `slips` and unconfirmed `drafts`."""

    commands = (Draft,)
    TableKeys, SeatKeys = CasinoTableKeys, CasinoSeatKeys
    hand: CasinoReferee

    def begin(self) -> None:
        self.state["slips"] = [Slip(ante=0, pair_plus=0, ready=False) for _ in self.hand.stacks]
        self.state["drafts"] = [None for _ in self.hand.stacks]

    @property
    def is_window_open(self) -> bool:
        return "slips" in self.state

    @property
    def to_act(self) -> tuple[int, ...]:
        if not self.is_window_open:
            return self.hand.to_act
        return tuple([seat for seat, slip in enumerate(self.state["slips"]) if not slip["ready"]])

    def moves(self, seat: int) -> tuple[Move, ...]:
        """What can still be added. A seat that is ready isn't prompted to top up a bet."""
        if not self.is_window_open:
            return self.hand.moves(seat)
        slip, rules = self._slip(seat), self.hand.rules
        if not slip["ante"] and not slip["pair_plus"]:
            return () if slip["ready"] else self.hand.moves(seat)
        return _additions(rules.min_bet, rules.max_bet, self.hand.stacks[seat], **slip)

    def take(self, seat: int, text: str, ready: bool) -> Move | None:
        if not self.is_window_open:
            return self.hand.check(seat, text)
        move, slip = self._read(seat, text), self._slip(seat)
        if move == SKIP and (slip["ante"] or slip["pair_plus"]):
            raise IllegalMove("A confirmed bet can't be taken back")
        slip["ante"], slip["pair_plus"] = wagers(self._checked(seat, *wagers(move)))
        slip["ready"] = ready or move == SKIP
        self.state["drafts"][seat] = None
        return None

    def handle(self, seat: int, command: Draft) -> None:
        """A pile may be under the least bet while it is being built, but never over the most."""
        if not self.is_window_open:
            raise NotNow("Betting has closed")
        slip, least = self._slip(seat), self.hand.rules.min_bet
        piles = slip["ante"] + command.ante, slip["pair_plus"] + command.pair_plus
        self.hand.check(seat, casino_bet(*(pile and max(pile, least) for pile in piles)))
        draft = Bets(ante=command.ante, pair_plus=command.pair_plus)
        self.state["drafts"][seat] = draft if any(draft.values()) else None

    def excuse(self, seat: int) -> None:
        if self.is_window_open:
            self.state["drafts"][seat] = None

    def be_ready(self, seat: int) -> None:
        if not self.is_window_open:
            super().be_ready(seat)
        self._slip(seat)["ready"] = True

    def close_window(self) -> list[Action]:
        bets = [Action(seat, self._final_bet(seat)) for seat in range(len(self.hand.stacks))]
        self.state.clear()
        return bets

    def table_keys(self) -> CasinoTableKeys:
        return CasinoTableKeys(self.state.get("slips"))

    def seat_keys(self, seat: int) -> CasinoSeatKeys:
        return CasinoSeatKeys(self.state["drafts"][seat] if self.is_window_open else None)

    def _slip(self, seat: int) -> Slip:
        slip: Slip = self.state["slips"][seat]
        return slip

    def _read(self, seat: int, text: str) -> Move:
        """A top-up may be under the least bet, so only its form is checked here."""
        with suppress(PrialError):
            if any(wagers(move := self.hand.preset.game.read_move(text))):
                return move
        return self.hand.check(seat, text)

    def _final_bet(self, seat: int) -> Move:
        """What the seat has down as the window closes: with its draft, if that is a legal bet."""
        with suppress(IllegalMove):
            return self._checked(seat, **self.state["drafts"][seat] or {})
        return self._checked(seat)

    def _checked(self, seat: int, ante: int = 0, pair_plus: int = 0) -> Move:
        """The seat's confirmed bets and these, as one move."""
        slip = self._slip(seat)
        return self.hand.check(seat, casino_bet(slip["ante"] + ante, slip["pair_plus"] + pair_plus))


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
