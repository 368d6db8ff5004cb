import asyncio
import gc
import socket
import sqlite3
import sys
import weakref
from collections import Counter
from contextlib import closing
from threading import Thread
from types import SimpleNamespace
from unittest.mock import AsyncMock

import httpx
import pytest
from jinja2.runtime import Context
from uvicorn.protocols.http.h11_impl import H11Protocol
from websockets.server import ServerProtocol
from websockets.sync.client import connect

from prial.room.live.table import LiveTable
from prial.room.refusal import Refused
from prial.room.room import Room
from prial.room.storage.database import locate, open_database
from prial.room.storage.store import Store
from prial.room.table.model import Play, Table
from prial.server.app import create_app
from prial.server.config import Config
from prial.server.garbage import Collector
from prial.server.run import web_server
from tests.room.helpers import SLOW, next_hand, play_out
from tests.support import PATIENCE, QUICK, REFUSE_SAVES, Client


@pytest.fixture(autouse=True)
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def census():
    kinds = (Context, H11Protocol, ServerProtocol, Play, Table, LiveTable, Refused)
    return Counter(type(each) for each in gc.get_objects() if type(each) in kinds)


def visit(port, file):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        wanted = {"game": "brag", "name": "North", "settings": QUICK | SLOW}
        table, host = http.post("/api/tables", json=wanted).json().values()
        guest = http.post(f"/api/tables/{table}/seats", json={"name": "East"}).json()["token"]
        people = [Client(SimpleNamespace(port=port), table, token) for token in (host, guest)]
        people[0].do("start")
        people[0].refused("move", turn=people[0].state["turn"], move="bet 9999")
        play_out(people, lambda moves: "fold")
        gc.collect(0)  # a sweep, which hands, sockets and tables outlive
        next_hand(*people)
        for path in (f"/t/{table}", f"/t/{table}/summary", f"/api/tables/{table}/hands/1.json"):
            http.get(path).raise_for_status()
        gc.collect(0)  # and pages don't
        with closing(sqlite3.connect(file)) as database:
            database.execute(REFUSE_SAVES)
        assert people[0].refused("chat", text="Hello")["code"] == "unavailable"
        for person in people:
            person.close()
    with connect(f"ws://127.0.0.1:{port}/api/tables/{table}/socket", proxy=None) as rude:
        rude.send('{"type": "ping"}')
        assert "hello" in rude.recv(PATIENCE)


def test_sockets_pages_hands_and_tables_are_freed_without_a_whole_collection(tmp_path, monkeypatch):
    monkeypatch.setattr(Collector, "run", AsyncMock())
    file = tmp_path / "prial.db"
    room = Room(Store(open_database(locate(str(file)))))
    server = web_server(create_app(room, Config()))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        serving = Thread(target=server.run, args=[[listener]])
        serving.start()
        try:
            visit(port, file)
        finally:
            server.should_exit = True
            serving.join(PATIENCE)
    room.drop_idle(after=0)
    assert room.open_tables == 0
    before = census()
    gc.collect()
    assert before == census()


def a_cycle():
    knot = Thread()
    knot.end = knot
    return weakref.ref(knot)


def test_young_cycles_are_swept_up_and_nothing_older_is_looked_at():
    async def wait_for_a_sweep():
        running = asyncio.create_task(Collector(SimpleNamespace(open_tables=0)).run())
        older = a_cycle()
        held = older()
        gc.collect(0)
        del held
        swept = asyncio.Event()
        weakref.finalize(a_cycle()(), swept.set)
        await asyncio.wait_for(swept.wait(), PATIENCE)
        assert older() is not None
        running.cancel()

    asyncio.run(wait_for_a_sweep())


def test_a_doubled_heap_is_collected_unless_new_tables_explain_it(monkeypatch):
    room, blocks = SimpleNamespace(open_tables=0), sys.getallocatedblocks()
    collector = Collector(room)
    garbage = a_cycle()

    room.open_tables = 100
    for growth, is_left in ((3, True), (5, True), (7, False)):
        monkeypatch.setattr(sys, "getallocatedblocks", lambda growth=growth: growth * blocks)
        collector.collect_if_due()
        assert (garbage() is not None) == is_left
