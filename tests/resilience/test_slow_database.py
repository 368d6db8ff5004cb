"""A database's trouble costs the players nothing but the wait."""

import asyncio
import json
from threading import Event
from unittest.mock import Mock

import pytest
from sqlalchemy import create_engine, event

from prial.room import clock, live
from prial.room.commands import MakeMove, NewTable
from prial.room.room import Room
from prial.room.storage import store
from prial.room.storage.database import locate, open_database
from prial.room.table import hosting, keys, seating
from tests.room.helpers import seated_at_random
from tests.support import PATIENCE, Server


@pytest.fixture
def time(monkeypatch):
    """The tables' time, which moves only when `return_value` is set."""
    monotonic = Mock(return_value=0.0)
    for module in (clock, live):
        monkeypatch.setattr(module, "monotonic", monotonic)
    return monotonic


@pytest.fixture
def play(tmp_path):
    """Runs a scene at a table of two. It gets the table, East, and a switch for the database."""

    async def run(scene):
        engine, answering = open_database(locate(str(tmp_path / "prial.db"))), Event()
        answering.set()
        event.listen(engine, "checkout", lambda *_: answering.wait(PATIENCE))
        room = Room(store.Store(engine))
        settings = {"clock": 30, "time_bank": 60}
        table_id, host = await room.create(NewTable(game="brag", name="North", settings=settings))
        table = await room.live(table_id)
        for token in (host, await table.change(lambda table: seating.join(table, "East"))):
            await table.attach(east := Mock(token_digest=keys.digest(token)))
        await table.change(hosting.start)
        try:
            await scene(table, east, answering)
        finally:
            answering.set()
            await room.close()

    return lambda scene: asyncio.run(run(scene))


def latest(listener):
    return json.loads(listener.send.call_args.args[0])


def test_a_move_is_timed_by_its_arrival(play, time):
    async def scene(table, east, answering):
        answering.clear()
        time.return_value = 35
        move = MakeMove(type="move", turn=latest(east)["turn"], move="bet 1")
        both = asyncio.gather(table.is_current(), table.command(east, move))
        await asyncio.sleep(0)
        time.return_value = 80
        answering.set()
        await both
        assert [each["bank"] for each in latest(east)["players"]] == [60, 55]

    play(scene)


def test_the_clock_stops_for_a_database_that_does_not_answer(play, monkeypatch, caplog):
    async def scene(table, east, answering):
        assert latest(east)["clock"]["kind"] == "turn"
        answering.clear()
        monkeypatch.setattr(store, "_READ_WITHIN", 0)
        with pytest.raises(store.Unreachable):
            await table.is_current()
        assert latest(east)["clock"] is None

    play(scene)
    assert "no answer" in caplog.text


@pytest.mark.parametrize("is_stopped", [False, True])
def test_an_absent_host_keeps_the_job_while_the_clocks_are_stopped(time, is_stopped):
    table, _ = seated_at_random("brag", 0)
    table.present.remove(table.host)
    timer = clock.Clock()
    timer.is_stopped = is_stopped
    timer.follow(table)
    time.return_value = table.settings.host_timeout
    timer.ring(table)
    assert (table.acting_host == table.host) == is_stopped


def test_a_stop_does_not_wait_for_ever_on_a_frozen_database(tmp_path, postgres, sit):
    engine = create_engine(locate(postgres))
    with Server(tmp_path, db=postgres) as server, engine.connect() as other:
        _, east = sit(at=server)
        other.exec_driver_sql("LOCK TABLE tables IN EXCLUSIVE MODE")
        east.send("move", turn=east.state["turn"], move="fold")
        while not other.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").first():
            assert server.process.poll() is None
        server.stop()
    engine.dispose()
    assert server.process.returncode == 1
    assert "without an answer from its database" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
