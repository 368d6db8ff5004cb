"""A night's money, as it is stored. See `model` before changing a field."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal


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

    @property
    def net(self) -> int:
        return self.buy_out + self.stack - self.buy_in


@dataclass
class Night:
    number: int
    start: datetime
    end: datetime | None = None
    sittings: list[Sitting] = field(default_factory=list)
    house: int = 0  # the casino's net
    backer: str | None = None
    chip_value: Decimal | None = None


@dataclass
class Outcome:
    """A finished hand's result, kept so that no later referee can change it."""

    title: str
    pot: int
    summary: str
    nets: dict[str, int]  # by person, counting unpaid loans: what the hand did to the ledger
    stacks: dict[str, tuple[int, int]]  # before and after
