"""Past hands, as one person saw them."""

import io
import zipfile
from collections.abc import Iterable

from prial.engine.hand import Hand
from prial.errors import PrialError
from prial.records.write import write_copy
from prial.room.protocol.describe import Json, Telling, describe_deal, describe_seat, describe_view
from prial.room.refusal import Refused
from prial.room.table.keys import seat_opened
from prial.room.table.model import Person, Play


def record(play: Play, person: Person | None) -> str:
    return write_copy(_replayed(play), seat_opened(person, play))


def _replayed(play: Play) -> Hand:
    try:
        return play.hand
    except PrialError:
        # The referee's own words would list a seat's moves, and so its cards.
        message = f"Hand {play.number} has a move that Prial no longer allows. Its result stands"
        raise Refused("not_now", message) from None


def archive(plays: Iterable[Play], person: Person | None) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as files:
        for play in plays:
            try:
                files.writestr(f"hand-{play.number:04}.toml", record(play, person))
            except Refused as refusal:
                files.writestr(f"hand-{play.number:04}.txt", str(refusal))
    return data.getvalue()


def replay(play: Play, person: Person | None) -> Json:
    """The hand a move at a time, each frame holding just what was known at the time."""
    seat, telling = seat_opened(person, play), Telling(play)

    def frame(hand: Hand) -> Json:
        told = len(telling.lines)
        # Each frame's lines say what happened; repeating the history would square the size.
        view: Json = describe_view(hand.view(None), telling) | {"history": []}
        you = None if seat is None else describe_seat(play, hand, seat)
        return {"view": view, "you": you, "lines": telling.lines[told:]}

    _replayed(play)
    hand = play.dealt()
    frames = [frame(hand)]
    for mover, move in play.moves:
        hand.play(mover, move)
        frames.append(frame(hand))
    return {"hand": play.number, "deal": describe_deal(play), "frames": frames}
