"""The classes of `room.table.model`, to and from the JSON that is stored."""

import orjson
from pydantic import TypeAdapter

from prial.errors import PrialError
from prial.room.refusal import log
from prial.room.settings import as_plain
from prial.room.table.model import Night, Outcome, Play, Table

_STYLE = orjson.OPT_UTC_Z | orjson.OPT_NON_STR_KEYS  # to orjson, a Card is no str
_TABLE = TypeAdapter(Table)

unpack_night = TypeAdapter(Night).validate_json
unpack_outcome = TypeAdapter(Outcome).validate_json
unpack_play = TypeAdapter(Play).validate_json


def pack(value: Table | Play | Outcome | Night) -> str:
    """Every move packs its table, and orjson does it in half the time that pydantic takes."""
    return orjson.dumps(_declared(value), as_plain, _STYLE).decode()


def _declared(value: object) -> object:
    """orjson writes every attribute, and a table and a play have some that aren't for storing."""
    if isinstance(value, Table):
        stored = vars(value) | {"play": _declared(value.play)}
        del stored["present"], stored["unsaved"]
    elif isinstance(value, Play):
        stored = vars(value).copy()
        stored.pop("hand", None)
    else:
        return value
    return stored


def unpack_table(state: str) -> Table:
    table = _TABLE.validate_json(state)
    try:
        _ = table.in_play
    except PrialError:
        # A corrected referee may refuse a move that an older one took. No chips have moved yet.
        log.warning("Hand %d at table %.6s no longer replays, and is void", table.hands, table.id)
        table.play, table.resting = None, True
    return table
