"""A night's money, as it is stored. See `model` before changing a field."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from prial.room.money import Money


@dataclass
class Sitting:
    """One row of the ledger. `stack` leaves out the hand in progress."""

    player: str
    name: str
    bot: bool
    start: datetime
    end: datetime | None = None
    buy_in: int = 0
    buy_out: int = 0
    stack: int = 0
    left_with: int = 0  # what they bring back if they return tonight
    held: bool = False  # kept from last night for someone who hasn't come back to the table yet

    @property
    def net(self) -> int:
        return self.buy_out + self.stack - self.buy_in


@dataclass
class Night:
    number: int
    start: datetime
    end: datetime | None = None
    sittings: list[Sitting] = field(default_factory=list)
    house: int = 0  # its net: from banked games, and chips carried between hands
    backer: str | None = None
    chip_value: Decimal | None = None
    currency: str = ""
    notices_from: int = 0  # the first chat line that is still worth a lasting notice

    @property
    def money(self) -> Money | None:
        return Money(self.chip_value, self.currency) if self.chip_value else None

    @property
    def humans(self) -> list[Sitting]:
        """The rows of those who have come to play, and so have something to settle."""
        return [row for row in self.sittings if not row.bot and not row.held]


@dataclass
class Loan:
    """Chips that a hand left owing, between ids."""

    lender: str
    borrower: str
    chips: int


@dataclass
class Outcome:
    """A finished hand's result, kept so that no later referee can change it."""

    title: str
    pot: int
    summary: str
    nets: dict[str, int]  # by person, counting unpaid loans: what the hand did to the ledger
    stacks: dict[str, tuple[int, int]]  # before and after
    debts: list[Loan] = field(default_factory=list)
