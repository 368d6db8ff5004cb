"""Each release's folder was written by that release, and is never edited."""

import csv
import io
import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import prial
from prial.analysis.solver import saved
from tests.release.surface import surface
from tests.room.helpers import ledger, play_out
from tests.support import Client, Server

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
# An omitted ranking follows the rules, whose own default is Brag's.
WIDENED = {f"prial.analysis.{name}(ranking='brag')" for name in ("hand_value", "rtp", "simulate")}


@pytest.fixture(scope="module")
def today(server, tmp_path_factory):
    return surface(server, tmp_path_factory.mktemp("surface"))


def test_this_release_has_been_frozen():
    assert HERE / prial.__version__ in RELEASES


@each_release
def test_nothing_public_has_gone(release, today):
    assert set((release / "surface.txt").read_text("utf-8").splitlines()) - today <= WIDENED


def test_everything_public_is_in_the_docs(today):
    docs = HERE.parents[1] / "docs"
    listed = set(re.findall(r"[\w-]+", (docs / "reference.md").read_text("utf-8")))
    listed |= set(re.findall(r"[\w-]+", (docs / "protocol.md").read_text("utf-8")))
    named = [line for line in today if line.startswith(("prial", "Hand.", "Move.", "send "))]
    words = {re.findall(r"[\w-]+", line)[-1] for line in named if not re.search("=| is ", line)}
    assert words - listed == set()


@each_release
def test_records_replay(release):
    records = list(release.glob("*.toml"))
    assert len(records) == 3
    for path in records:
        text = path.read_text("utf-8")
        assert list(prial.read_record(text).stacks) == tomllib.loads(text)["finishing_stacks"]


@each_release
def test_a_saved_solve_opens(release):
    assert saved.read_summary(release / "stack-3.sqlite").stack == 3
    moves, strategy = saved.read_turn(release / "stack-3.sqlite", "")
    assert "look" in moves
    assert strategy


def csv_rows(text):
    return list(csv.reader(io.StringIO(text)))


def holds(now, then):
    """Whether `now` has all that `then` had. New keys are welcome."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@each_release
def test_the_database_opens_whole_and_plays_on(release, tmp_path):
    shutil.copy(release / "prial.db", tmp_path)
    seats = json.loads((release / "seats.json").read_text("utf-8"))
    with Server(tmp_path) as server:
        clients = [Client(server, seat["table"], seat["token"]) for seat in seats]
        assert "That was night 1" in [line["text"] for line in clients[0].state["chat"]]
        for client, seat in zip(clients, seats, strict=True):
            assert holds(client.state, seat["state"])
            assert [move["text"] for move in client.state["moves"]] == seat["moves"]
            for path, text in seat["files"].items():
                read = tomllib.loads if path.endswith(".toml") else csv_rows
                assert holds(read(client.get(path).text), read(text))
        assert server.http.get(f"/t/{clients[0].table}/summary?night=1").status_code == 200
        for people in zip(clients[2::2], clients[3::2], strict=True):
            play_out(people, lambda moves: moves[-1]["text"])
            assert len(ledger(people[0])) == 3
        for client in clients:
            client.close()
