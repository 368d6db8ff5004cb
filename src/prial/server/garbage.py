"""Collecting garbage without stopping a full room, as a whole collection does for a second or two.

Python would make one whenever enough objects had been replaced, as they are with every move. But it
finds only cycles. Those of pages and errors die young, and are cheap to find. Whatever lasts, such
as a socket or a table, must be freed by its reference count.
"""

import asyncio
import gc
import sys

from prial.room.room import Room

_SWEEP_EVERY = 0.2  # seconds
_SWEEPS_A_CHECK = 10  # counting the heap walks all its pools


class Collector:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._take_stock()

    async def run(self) -> None:
        gc.disable()
        try:
            while True:
                for _ in range(_SWEEPS_A_CHECK):
                    await asyncio.sleep(_SWEEP_EVERY)
                    gc.collect(0)  # only what was made since the last time
                self.collect_if_due()
        finally:
            gc.enable()

    def collect_if_due(self) -> None:
        """The backstop, for cycles that outlived a sweep: a whole collection if the heap doubles.

        Growth while tables open doesn't count, so that a room isn't stopped just for filling up.
        """
        if self._room.open_tables > self._tables:
            self._take_stock()
        elif sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._take_stock()

    def _take_stock(self) -> None:
        self._tables, self._blocks = self._room.open_tables, sys.getallocatedblocks()
