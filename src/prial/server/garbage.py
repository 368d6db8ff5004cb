"""Leaving no garbage, since collecting it stops a full room for a second or two.

Python would collect whenever enough objects had been replaced, as they are with every move. But it
finds only cycles. Moves leave none, and those of sockets and pages are undone as they arise.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from prial.room.room import Room

_LOOK_EVERY = 2  # seconds


@contextmanager
def sweeping_up() -> Iterator[None]:
    """Collect the cycles that a block leaves, without looking at anything older.

    If another thread starts a block meanwhile, some are left for the `Collector`.
    """
    gc.freeze()
    yield
    gc.collect(0)


class Collector:
    """The backstop, for cycles such as a database's errors: it collects once the heap doubles.

    Growth while tables open doesn't count, so that a room isn't stopped just for filling up.
    """

    def __init__(self, room: Room) -> None:
        self._room = room
        self._take_stock()

    async def run(self) -> None:
        gc.disable()
        try:
            while True:
                await asyncio.sleep(_LOOK_EVERY)
                self.collect_if_due()
        finally:
            gc.enable()

    def collect_if_due(self) -> None:
        if self._room.open_tables > self._tables:
            self._take_stock()
        elif sys.getallocatedblocks() > 2 * self._blocks:
            gc.unfreeze()
            gc.collect()
            self._take_stock()

    def _take_stock(self) -> None:
        self._tables, self._blocks = self._room.open_tables, sys.getallocatedblocks()
