"""Collecting garbage without pausing play.

A full collection stops every table while it walks the heap, which is slow with thousands of sockets
open. Python starts one when many objects have been replaced, as they are with every move. But moves
leave no cycles, and closed connections do: so here one starts when those have swollen the heap.
"""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_LOOK_EVERY = 2  # seconds
_ENOUGH_CLOSED = 200  # sockets

_closed = 0


def collect_sparingly() -> None:
    gc.freeze()  # the program's own code and tables
    gc.set_threshold(3_000, 1, _NEVER)
    threading.Thread(target=_collect_on_growth, name="prial-garbage", daemon=True).start()


def note_closed_socket() -> None:
    global _closed
    _closed += 1


def _collect_on_growth() -> None:
    global _closed
    least = sys.getallocatedblocks()
    while True:
        time.sleep(_LOOK_EVERY)
        least = min(least, blocks := sys.getallocatedblocks())
        # Doubling is the backstop, for cycles from anywhere else.
        if blocks > least * (1.05 if _closed >= _ENOUGH_CLOSED else 2):
            gc.collect()
            least, _closed = sys.getallocatedblocks(), 0
