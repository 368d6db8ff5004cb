"""The humans' results over all of a table's nights."""

from dataclasses import dataclass
from decimal import Decimal

from prial.room.reports import ledger
from prial.room.table.night import Night
from prial.room.text import name_key


@dataclass
class Standing:
    name: str = ""
    nights: int = 0
    net: int = 0  # as it was settled, so with their share of the bots and the house
    paid: Decimal | None = None  # the same in money, if every night was valued in one currency


def over(nights: list[Night]) -> list[Standing]:
    """By name, not id: a friend with a new phone is still the same friend."""
    in_money = all(night.money and night.currency == nights[-1].currency for night in nights)
    standings: dict[str, Standing] = {}
    for night in nights:
        balances = ledger.balances(night)
        paid = ledger.received(night) if in_money else {}
        for player, name in {row.player: row.name for row in night.humans}.items():
            standing = standings.setdefault(name_key(name), Standing())
            standing.name = name
            standing.nights += 1
            standing.net += balances[player]
            if in_money:
                standing.paid = (standing.paid or Decimal(0)) + paid[player]
    return sorted(standings.values(), key=lambda each: (each.paid or 0, each.net), reverse=True)
