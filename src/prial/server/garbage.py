"""Collecting garbage seldom, since a collection stops every table while it runs.

Python would start one whenever enough objects had been replaced, as they are with every move. But
moves and requests leave no cycles for it to find. Sockets do, so here they decide.
"""

import asyncio
import gc
import sys

_LOOK_EVERY = 2  # seconds
_FEW_SOCKETS = 500


class Collector:
    def __init__(self) -> None:
        self._open = self._closed = self._most_open = 0
        self._usual_blocks = sys.getallocatedblocks()

    def note_opened(self) -> None:
        self._open += 1

    def note_closed(self) -> None:
        self._open -= 1
        self._closed += 1

    async def run(self) -> None:
        gc.disable()
        gc.freeze()  # the program's own code and tables
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            self.collect_if_due()

    def collect_if_due(self) -> None:
        blocks = sys.getallocatedblocks()
        if self._open > self._most_open:  # the room is filling, so the heap should grow
            self._most_open, self._usual_blocks = self._open, blocks
        # The pause grows with the sockets that are open, and so does the wait for the next one.
        # A doubled heap is the backstop, for cycles from anywhere else.
        if self._closed >= max(_FEW_SOCKETS, self._open) or blocks > 2 * self._usual_blocks:
            gc.collect()
            self._closed, self._most_open = 0, self._open
            self._usual_blocks = sys.getallocatedblocks()
