import gc
import sys
import weakref

import pytest

from prial.server.garbage import Collector


class Knot:
    def __init__(self):
        self.end = self


@pytest.fixture
def garbage():
    """Returns None once a cycle that nothing refers to has been collected."""
    gc.disable()
    yield weakref.ref(Knot())
    gc.enable()


def turn_over(collector, opened, closed):
    for _ in range(opened):
        collector.note_opened()
    for _ in range(closed):
        collector.note_closed()
    collector.collect_if_due()


def test_a_collection_waits_until_as_many_sockets_have_closed_as_are_open(garbage):
    collector = Collector()
    turn_over(collector, opened=3999, closed=1999)
    assert garbage() is not None
    turn_over(collector, opened=1, closed=1)
    assert garbage() is None


def test_a_doubled_heap_is_collected_unless_new_sockets_explain_it(garbage, monkeypatch):
    collector, blocks = Collector(), sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 3 * blocks)
    turn_over(collector, opened=100, closed=0)
    assert garbage() is not None
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 7 * blocks)
    turn_over(collector, opened=0, closed=0)
    assert garbage() is None
