"""Two habits that leave gaps in the heap. Only `python -m bench.load soak` sees the gaps."""

import sys
import tracemalloc

from prial.room.protocol.messages import Messages
from prial.room.storage.packing import Packer
from tests.room.helpers import seated_at_random


def traced(make):
    """What `make` returns, and the bytes that it has kept and that it used at most."""
    tracemalloc.start()
    try:
        return make(), *tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


def test_a_message_is_made_at_its_final_size():
    table, _ = seated_at_random("casino", 0)
    messages = Messages(table, None)
    public = messages.public({}, ())
    for person in (None, *table.seated):
        messages.whole(public, person)
        message, _, most = traced(lambda person=person: messages.whole(public, person))
        assert most < sys.getsizeof(message) + 200


def test_a_table_keeps_none_of_orjsons_buffers():
    table, _ = seated_at_random("casino", 0)
    packer = Packer()
    Packer().pack(table)  # so that what a first call caches isn't counted
    packed, kept, _ = traced(lambda: packer.pack(table))
    assert kept < 2 * sys.getsizeof(packed) + 1000
