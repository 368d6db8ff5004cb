"""A table whose server has a new address, and so has lost its guests until they get the new link.

Their clocks would run out meanwhile, and whoever was still connected would take the pot.
"""

from collections.abc import Sequence

from prial.room.refusal import Refused
from prial.room.table import finishing
from prial.room.table.model import Table


def has_changed(table: Table, addresses: Sequence[str]) -> bool:
    """`addresses` are where friends can find the server now, the best first."""
    return table.address != next(iter(addresses), None)


def follow(table: Table, addresses: Sequence[str]) -> None:
    is_lost = table.address is not None and table.address not in addresses
    table.address = next(iter(addresses), None)
    if (
        is_lost
        and _has_guests(table)
        and table.status in ("playing", "paused")
        and not table.cut_off
    ):
        table.status, table.cut_off = "paused", True


def hold(table: Table) -> None:
    """The address is down, but should come back, so the hand stands."""
    if _has_guests(table) and table.status == "playing":
        table.status = "paused"
        table.say("The table's link has stopped working for now, so play is paused.")


def _has_guests(table: Table) -> bool:
    return any(not person.bot and person.id != table.host for person in table.seated)


def may_void(table: Table) -> bool:
    return table.cut_off and table.in_play is not None


def void_hand(table: Table) -> None:
    if not (may_void(table) and (play := table.play)):
        raise Refused("not_now", "Only a hand that a change of address cut off can be voided")
    table.say(f"The host voided hand {play.number}, and every bet was returned.", lasting=True)
    finishing.void(table, play)
    table.resting = False  # there is no result to read


def note_resumed(table: Table) -> None:
    """Once play has gone on, no later pause lets the host void a hand."""
    table.cut_off &= table.status == "paused"
