"""What costs more the longer a night or a hand is must not hold up the other tables."""

import asyncio
import threading

from prial.room.protocol.commands import NewTable
from prial.room.reports import stored
from prial.room.room import Room
from prial.room.storage import store
from prial.room.storage.database import locate, open_database
from prial.room.table import absence, dealing, hosting, playing, seating
from prial.room.table.model import Play


def test_no_hand_is_replayed_and_no_night_is_read_on_the_event_loop(tmp_path, monkeypatch):
    def play_three_hands(table):
        seating.join(table, "East")
        hosting.start(table)
        for _ in range(3):
            dealing.deal_next(table)
            absence.move_for(table, playing.awaited(table)[0])

    def off_the_loop(function):
        def checked(*arguments):
            assert threading.current_thread() is not threading.main_thread()
            return function(*arguments)

        return checked

    async def visit():
        room = Room(store.Store(open_database(locate(str(tmp_path / "prial.db")))))
        table_id, _ = await room.create(NewTable(game="brag", name="North"))
        await (await room.live(table_id)).change(play_three_hands)
        room.drop_idle(after=0)
        monkeypatch.setattr(store, "_HANDS_A_READ", 2)
        monkeypatch.setattr(Play, "dealt", off_the_loop(Play.dealt))
        for name in ("unpack_outcome", "unpack_play", "summarise"):
            monkeypatch.setattr(stored, name, off_the_loop(getattr(stored, name)))
        try:
            await room.live(table_id)
            table = await room.store.table(table_id)
            assert (await room.reports.play(table, 1)).number == 1
            assert (await room.reports.summary(table, None)).hands == 3
            assert b"hand-0003.toml" in await room.reports.archive(table, table.night, None)
        finally:
            await room.close()

    asyncio.run(visit())
