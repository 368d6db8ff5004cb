"""What a seat may know about a hand. Each game adds fields of its own to Player and View."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from prial.cards import Cards
from prial.engine.moves import Move, seat_name
from prial.engine.rules import Rules


class Action(NamedTuple):
    """A move that was made."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} {self.move}"


class Deal(NamedTuple):
    """Cards dealt to a seat, to "middle" or to "dealer"."""

    to: int | str
    cards: Cards

    def __str__(self) -> str:
        return f"deal {place_name(self.to)} {' '.join(self.cards)}"


def place_name(place: int | str) -> str:
    return place if isinstance(place, str) else seat_name(place)


@dataclass(frozen=True, slots=True)
class Holding:
    """What some cards amount to, for "high" or for "low"."""

    way: str
    name: str
    cards: Cards  # those that play
    strength: int  # only the order of strengths means anything


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int | None  # None is the casino's dealer
    cards: Cards
    holdings: tuple[Holding, ...]


@dataclass(frozen=True, slots=True)
class Payout:
    """Chips won from a pot; at the casino, won (or, if negative, lost) on a bet."""

    seat: int
    chips: int
    pot: str  # such as "the main pot" or "Pair Plus"
    why: str  # such as "with a pair of kings"


@dataclass(frozen=True, slots=True)
class Debt:
    borrower: int
    lender: int
    chips: int


@dataclass(frozen=True, slots=True)
class Result:
    shown: tuple[Shown, ...]
    payouts: tuple[Payout, ...]
    debts: tuple[Debt, ...] = ()


@dataclass  # without slots, which orjson takes three times as long to write
class Player:
    """One seat, as the whole table sees it."""

    stack: int
    paid: int  # all the chips put in during this hand
    folded: bool
    cards: Cards  # "??" for each that is face down


@dataclass(slots=True, kw_only=True)
class View:
    """A spectator's picture of the hand, plus the last three fields for a seat."""

    _table_fields: ClassVar[tuple[str, ...]] = ()  # those a game adds that everyone is sent

    game: str
    rules: Rules
    phase: str
    to_act: tuple[int, ...]
    players: tuple[Player, ...]
    pots: tuple[int, ...]  # oldest first, with this round's bets; empty once paid out
    history: tuple[Action, ...]
    result: Result | None

    seat: int | None = None
    cards: Cards = ()  # the seat's own, with "??" for any it hasn't seen
    pending: Move | None = None  # its secret choice, until all are turned over
