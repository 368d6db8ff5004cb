import gc
import socket
import sys
import weakref
from collections import Counter
from threading import Thread
from types import SimpleNamespace

import httpx
import pytest
from jinja2.runtime import Context
from uvicorn.protocols.http.h11_impl import H11Protocol
from websockets.server import ServerProtocol
from websockets.sync.client import connect

from prial.room.live import LiveTable
from prial.room.refusal import Refused
from prial.room.room import Room
from prial.room.storage.database import locate, open_database
from prial.room.storage.store import Store
from prial.room.table.model import Play
from prial.server.app import create_app
from prial.server.config import Config
from prial.server.garbage import Collector
from prial.server.run import web_server
from tests.room.helpers import SLOW, next_hand, play_out
from tests.support import PATIENCE, QUICK, Client


@pytest.fixture(autouse=True)
def no_collections():
    enable = gc.enable
    gc.collect()
    gc.disable()
    yield
    gc.unfreeze()
    enable()


def census():
    gc.unfreeze()
    kinds = (Context, H11Protocol, ServerProtocol, Play, LiveTable, Refused)
    return Counter(type(each) for each in gc.get_objects() if type(each) in kinds)


def visit(port):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        wanted = {"game": "brag", "name": "North", "settings": QUICK | SLOW}
        table, host = http.post("/api/tables", json=wanted).json().values()
        guest = http.post(f"/api/tables/{table}/seats", json={"name": "East"}).json()["token"]
        people = [Client(SimpleNamespace(port=port), table, token) for token in (host, guest)]
        people[0].do("start")
        people[0].refused("move", turn=people[0].state["turn"], move="bet 9999")
        play_out(people, lambda moves: "fold")
        next_hand(*people)
        for path in (f"/t/{table}", f"/t/{table}/summary", f"/api/tables/{table}/hands/1.json"):
            http.get(path).raise_for_status()
        for person in people:
            person.close()
    with connect(f"ws://127.0.0.1:{port}/api/tables/{table}/socket", proxy=None) as rude:
        rude.send('{"type": "ping"}')
        assert "hello" in rude.recv(PATIENCE)


def test_sockets_pages_hands_and_tables_are_freed_without_a_collection(tmp_path, monkeypatch):
    monkeypatch.setattr(gc, "enable", lambda: None)  # which the server would, as it stops
    room = Room(Store(open_database(locate(str(tmp_path / "prial.db")))))
    server = web_server(create_app(room, Config()))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        serving = Thread(target=server.run, args=[[listener]])
        serving.start()
        try:
            visit(port)
        finally:
            server.should_exit = True
            serving.join(PATIENCE)
    room.drop_idle(after=0)
    assert room.open_tables == 0
    before = census()
    gc.collect()
    assert before == census()


def test_a_doubled_heap_is_collected_unless_new_tables_explain_it(monkeypatch):
    room, blocks = SimpleNamespace(open_tables=0), sys.getallocatedblocks()
    collector = Collector(room)
    knot = Thread()
    knot.end = knot
    garbage = weakref.ref(knot)
    del knot
    gc.freeze()

    room.open_tables = 100
    for growth, is_left in ((3, True), (5, True), (7, False)):
        monkeypatch.setattr(sys, "getallocatedblocks", lambda growth=growth: growth * blocks)
        collector.collect_if_due()
        assert (garbage() is not None) == is_left
