"""A table's clock. It is never stored, so a restart or a resume starts it afresh."""

from time import monotonic

from prial.room.state import Json
from prial.room.table import playing
from prial.room.table.model import Person, Table

LOAN_WAIT = 30  # seconds added to a turn when a loan is asked for


class Clock:
    def __init__(self) -> None:
        self._timing: object = None
        self._kind: str | None = None
        self._length = self._ends = 0.0
        self._held_for_loan = False

    def follow(self, table: Table) -> None:
        """Start again if the table has begun to wait for something else."""
        kind, length = _wait(table)
        if (timing := (table.prompt, kind, length)) != self._timing:
            self._timing, self._kind, self._length = timing, kind, length
            self._ends = monotonic() + length
            self._held_for_loan = False
        if table.play and table.play.loan_declined is not None and not self._held_for_loan:
            self._held_for_loan = True
            self._length += LOAN_WAIT
            self._ends = max(self._ends, monotonic()) + LOAN_WAIT

    def describe(self) -> Json | None:
        if self._kind is None:
            return None
        return {"kind": self._kind, "length": self._length, "left": round(-self._overrun(), 2)}

    def next_alarm(self, table: Table) -> float | None:
        """Seconds until `ring` has something to do."""
        if self._kind is None:
            return None
        banks = [person.bank for person in self._on_the_clock(table)]
        return min(banks, default=0) - self._overrun()

    def ring(self, table: Table) -> None:
        overrun = self._overrun()
        if self._kind == "turn":
            for person in self._on_the_clock(table):
                if overrun >= person.bank:
                    playing.time_out(table, person)
        elif self._kind == "window" and overrun >= 0:
            playing.close_window(table)
        elif self._kind == "result" and overrun >= 0:
            table.resting = False

    def is_late(self, table: Table, person: Person) -> bool:
        return self._overrun() > 0 and person in self._on_the_clock(table)

    def charge(self, person: Person) -> None:
        """Take a late decision's overrun out of its maker's bank."""
        person.bank = max(0, person.bank - self._overrun())

    def _overrun(self) -> float:
        return monotonic() - self._ends

    def _on_the_clock(self, table: Table) -> list[Person]:
        if self._kind != "turn":
            return []
        return [person for person in playing.awaited(table) if not person.bot]


def _wait(table: Table) -> tuple[str | None, float]:
    settings = table.settings
    if table.status != "playing" or not table.present:
        return None, 0
    if table.resting:
        return "result", settings.result_pause
    if table.play and table.play.window is not None:
        return ("window" if settings.betting_window else None), settings.betting_window
    if settings.clock and any(not person.bot for person in playing.awaited(table)):
        return "turn", settings.clock
    return None, 0
