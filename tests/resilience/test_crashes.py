import asyncio
import os
import signal
import subprocess
from functools import partial
from unittest.mock import AsyncMock, Mock

import psutil
import pytest
from websockets import ConnectionClosed

from bench.faults import survive
from prial.room.live import uptime
from prial.room.live.workers import Worker
from prial.room.refusal import Refused
from prial.room.room import Room
from prial.server import app
from prial.server.config import Config
from tests.server.sharing import has_ended
from tests.support import PATIENCE, Server


def test_kills_under_play_lose_nothing(own_server):
    tally = asyncio.run(survive(own_server, kills=3, tables=5, seed=1))
    assert tally["kills"] == 3
    assert tally["hands"] >= 5
    assert tally["repeated moves"]


def test_the_tables_time_stands_still_with_the_server(monkeypatch, caplog):
    async def pause():
        served, times = app.create_app(Room(AsyncMock()), Config()), []
        async with served.router.lifespan_context(served):
            await asyncio.sleep(0)
            for real_time.return_value in (1, 100, 101):
                times.append(tables_time())
        return times

    tables_time, real_time = uptime.Uptime(), Mock(return_value=0)
    monkeypatch.setattr(uptime, "monotonic", real_time)
    monkeypatch.setattr(app, "uptime", tables_time)
    assert asyncio.run(pause()) == [1, 2, 3]
    assert caplog.messages == ["The server stood still for 100 seconds"]


def watch_bots(sit, server, hands=1):
    """Someone who is watching two bots play, once they have finished some hands."""
    [watcher] = sit(1, start=False, at=server, bots=2)
    watcher.do("sit_out")
    watcher.do("start")
    watcher.until(lambda state: state["hand"] > hands)
    return watcher


def children(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def assert_all_end(processes):
    assert processes
    for _ in range(10 * PATIENCE):
        if all(map(has_ended, psutil.wait_procs(processes, timeout=0.1)[1])):
            return
    pytest.fail("A worker outlived its server")


def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_server(own_server, sit):
    watcher = watch_bots(sit, own_server)
    [worker] = [child for child in children(own_server) if "spawn_main" in str(child.cmdline())]
    worker.kill()
    hand = watcher.sync()["hand"]
    watcher.until(lambda state: state["hand"] > hand + 2)
    log = own_server.log.read_text()
    assert "The worker for bots died" in log
    assert "no legal move" not in log

    workers = children(own_server)
    own_server.kill()
    assert_all_end(workers)


def test_a_stop_does_not_wait_for_a_long_sum():
    async def stop_midway():
        worker = Worker("sums", most_waiting=1)
        process = psutil.Process(await worker.run(os.getpid))
        endless = asyncio.create_task(worker.run(signal.pause))
        await asyncio.sleep(0)
        worker.close()
        with pytest.raises((Refused, asyncio.CancelledError)):
            await endless
        return process

    assert_all_end([asyncio.run(stop_midway())])


@pytest.mark.parametrize(
    ("stop", "worker"),
    [(signal.SIGINT, "starting"), (signal.SIGINT, "working"), (signal.SIGTERM, "starting")],
)
def test_a_stop_is_clean(tmp_path, monkeypatch, sit, stop, worker):
    # In a process group of its own, all of which gets a terminal's Ctrl-C or systemd's stop.
    monkeypatch.setattr(subprocess, "Popen", partial(subprocess.Popen, process_group=0))
    with Server(tmp_path) as server:
        watcher = watch_bots(sit, server, hands=int(worker == "working"))
        while "spawn_main" not in str([each.cmdline() for each in children(server)]):
            watcher.sync()
        workers = children(server)
        os.killpg(server.process.pid, stop)
        with pytest.raises(ConnectionClosed, match="1012"):
            watcher.until(lambda state: False)
        os.killpg(server.process.pid, stop)  # as someone impatient would
        assert server.process.wait(PATIENCE) == 0
        assert server.process.stdout.read() == "Prial has stopped. Every table is saved.\n"
    assert_all_end(workers)
    assert all(" INFO " in line for line in server.log.read_text().splitlines())
    assert not any((tmp_path / f"prial.db-{ending}").exists() for ending in ("wal", "shm"))
