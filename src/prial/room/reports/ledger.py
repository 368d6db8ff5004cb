"""A night's money: the ledger file, and who should pay whom."""

import csv
import io
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from prial.engine.pots import shares
from prial.room.table.night import Night, Sitting

COLUMNS = (
    *("player_nickname", "player_id", "session_start_at", "session_end_at"),
    *("buy_in", "buy_out", "stack", "net"),
)
_MOST_FOR_EXACT = 16  # people with something to settle; the search doubles with each one more


class Payment(NamedTuple):
    payer: str
    payee: str
    chips: int


def rows(night: Night) -> list[Sitting]:
    """One for each sitting, then the house. Their nets sum to zero."""
    house = Sitting("house", "The house", True, night.start, night.end)
    house.buy_in, house.buy_out = max(-night.house, 0), max(night.house, 0)
    return [*night.sittings, house]


def as_csv(night: Night) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for row in rows(night):
        # The apostrophe stops a spreadsheet from running a name as a formula.
        name = f"'{row.name}" if row.name.startswith(("=", "+", "-", "@")) else row.name
        times = _time(row.start), _time(row.end)
        writer.writerow((name, row.player, *times, row.buy_in, row.buy_out, row.stack, row.net))
    return text.getvalue()


def _time(moment: datetime | None) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ") if moment else ""


def balances(night: Night) -> dict[str, int]:
    """Each human's net by id, with their share of what the bots and the house won or lost."""
    nets: Counter[str] = Counter()
    for row in night.sittings:
        if not row.bot:
            nets[row.player] += row.net
    if backers := [night.backer] if night.backer else list(nets):
        for place, chips in shares(-nets.total(), range(len(backers))).items():
            nets[backers[place]] += chips
    return dict(nets)


def settle_up(nets: dict[str, int]) -> list[Payment]:
    """The fewest payments that square `nets`, which sum to zero."""
    owing = {person: net for person, net in nets.items() if net}
    groups = _square_groups(owing) if len(owing) <= _MOST_FOR_EXACT else [list(owing)]
    payments = []
    for group in groups:
        left = {person: owing[person] for person in group}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            chips = min(-left[payer], left[payee])
            left[payer] += chips
            left[payee] -= chips
            payments.append(Payment(payer, payee, chips))
    return payments


def _square_groups(nets: dict[str, int]) -> list[list[str]]:
    """Split people into the most groups that each sum to zero: each group saves a payment."""
    people = list(nets)
    bits = [1 << place for place in range(len(people))]
    totals = [0]
    for person in people:
        totals += [total + nets[person] for total in totals]
    most = [0] * len(totals)  # for each subset, the most such groups that it holds
    for subset in range(1, len(totals)):
        most[subset] = max([most[subset ^ bit] for bit in bits if subset & bit])
        most[subset] += totals[subset] == 0
    groups: list[list[str]] = []
    subset = len(totals) - 1
    while subset:
        if totals[subset] == 0:
            groups.append([])
        _, bit = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        groups[-1].append(people[bit.bit_length() - 1])
        subset ^= bit
    return groups
