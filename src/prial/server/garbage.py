"""Collecting garbage without pausing play.

A collection stops every table while it runs, and Python picks its moments badly for a full room. It
looks at new objects when they outnumber those freed, but a move frees as many as it makes, so they
pile up into one long pause. And it walks the whole heap when many have been replaced, though moves
leave no cycles: closed connections do.
"""

import asyncio
import gc
import sys

_NEVER = 2**31 - 1
_NEW_OBJECTS_EVERY = 0.1  # seconds
_ROUNDS_BETWEEN_WEIGHINGS = 20
_ENOUGH_CLOSED = 200  # sockets


class Collector:
    """Looks at new objects little and often, and at all of them only if the heap has swollen."""

    def __init__(self) -> None:
        self._closed = 0

    def note_closed_socket(self) -> None:
        self._closed += 1

    async def run(self) -> None:
        gc.freeze()  # the program's own code and tables
        gc.set_threshold(3_000, 1, _NEVER)
        least = sys.getallocatedblocks()
        while True:
            for _ in range(_ROUNDS_BETWEEN_WEIGHINGS):
                await asyncio.sleep(_NEW_OBJECTS_EVERY)
                gc.collect(1)
            least = min(least, blocks := sys.getallocatedblocks())
            # Doubling is the backstop, for cycles from anywhere else.
            if blocks > least * (1.05 if self._closed >= _ENOUGH_CLOSED else 2):
                gc.collect()
                least, self._closed = sys.getallocatedblocks(), 0
