"""Writing a record."""

import re
from collections.abc import Iterable

import tomli_w

from prial.engine.backstage import log_seen_by, whole_log
from prial.engine.hand import Hand
from prial.engine.view import Action, Deal
from prial.records.read import VERSION

_NUMBERS = re.compile(r"\[\n((?:  \d+,\n)+)\]")


def write_record(hand: Hand, seat: int | None = None) -> str:
    """The hand as `seat` saw it. Without a seat, everything: hidden cards too."""
    return _toml(hand, whole_log(hand)) if seat is None else write_copy(hand, seat)


def write_copy(hand: Hand, seat: int | None) -> str:
    """The hand as `seat` saw it. Here None is a spectator, as it is for a view."""
    return _toml(hand, log_seen_by(hand, seat))


def _toml(hand: Hand, steps: Iterable[Action | Deal]) -> str:
    record = {
        "version": VERSION,
        "game": hand.game,
        "players": hand.names,
        "starting_stacks": hand.starting_stacks,
        "actions": [str(step) for step in steps],
        "finishing_stacks": hand.stacks if hand.over else None,
        "rules": hand.rules.as_dict(),
    }
    text = tomli_w.dumps({k: value for k, value in record.items() if value is not None}, indent=2)
    # tomli-w gives every item a line of its own, which suits actions but not stacks.
    return _NUMBERS.sub(lambda found: f"[{' '.join(found[1].split()).rstrip(',')}]", text)
