"""Collecting garbage without pausing play.

A full collection stops every table while it walks the heap, which is slow with thousands of sockets
open. Python starts one when many objects have been replaced, as they are with every move. But moves
leave no cycles, and only closed connections do: so here one starts when the heap has really grown.
"""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_LOOK_EVERY = 10  # seconds
_GROWTH = 1.1


def collect_sparingly() -> None:
    gc.freeze()  # the program's own code and tables
    gc.set_threshold(3_000, 1, _NEVER)
    threading.Thread(target=_collect_on_growth, name="prial-garbage", daemon=True).start()


def _collect_on_growth() -> None:
    least = sys.getallocatedblocks()
    while True:
        time.sleep(_LOOK_EVERY)
        least = min(least, blocks := sys.getallocatedblocks())
        if blocks > _GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
