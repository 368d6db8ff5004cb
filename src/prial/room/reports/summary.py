"""A night looked back on. It is made of stored results alone, so it holds no hidden card."""

from collections import Counter
from dataclasses import dataclass
from heapq import nlargest

from prial.room.reports import ledger
from prial.room.reports.ledger import Payment
from prial.room.table.model import Table
from prial.room.table.night import Night, Outcome, Sitting


@dataclass(frozen=True)
class Standing:
    name: str
    nights: int
    net: int


@dataclass(frozen=True)
class Summary:
    table: Table
    night: Night  # its number, times, backer and chip_value
    names: dict[str, str]  # by id, for everyone who sat, with bots labelled
    ledger: list[Sitting]  # the house is last
    balances: dict[str, int]  # the humans' nets by id, once bots and house are backed
    payments: list[Payment]  # between ids
    hands: list[int]  # their numbers
    stacks: dict[str, list[int]]  # by id: at the start and after each hand
    biggest_pots: list[tuple[int, Outcome]]  # with their hands' numbers
    standings: list[Standing]  # the humans, over every night of the table


def summarise(
    table: Table, night: Night, nights: list[Night], hands: dict[int, Outcome]
) -> Summary:
    balances = ledger.balances(night)
    return Summary(
        table,
        night,
        names={row.player: row.name for row in night.sittings},
        ledger=ledger.rows(night),
        balances=balances,
        payments=ledger.settle_up(balances),
        hands=list(hands),
        stacks={row.player: _stack_line(row, list(hands.values())) for row in night.sittings},
        biggest_pots=nlargest(5, (h for h in hands.items() if h[1].pot), key=lambda h: h[1].pot),
        standings=_standings(nights),
    )


def _stack_line(row: Sitting, hands: list[Outcome]) -> list[int]:
    """Level through the hands that they missed."""
    played = (hand.stacks[row.player] for hand in hands if row.player in hand.stacks)
    line = [next(played, (row.buy_in,))[0]]
    for hand in hands:
        line.append(hand.stacks.get(row.player, line)[-1])
    return line


def _standings(nights: list[Night]) -> list[Standing]:
    """By name, not id: a friend with a new phone is still the same friend."""
    names: dict[str, str] = {}
    nets: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for night in nights:
        humans = [row for row in night.sittings if not row.bot]
        played.update({row.name.casefold() for row in humans})
        for row in humans:
            names[row.name.casefold()] = row.name
            nets[row.name.casefold()] += row.net
    return [Standing(names[name], played[name], net) for name, net in nets.most_common()]
