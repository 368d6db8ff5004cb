"""Something that a table does by itself when its time comes."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from time import monotonic

from prial.errors import PrialError
from prial.room.refusal import log_fault

_RETRY_AFTER = 1.0  # seconds, when the table's own move couldn't be saved


class Chore:
    """`work` may find that nothing is due. `afterwards` should say when it is next wanted."""

    def __init__(
        self,
        name: str,
        work: Callable[[], Awaitable[None]],
        afterwards: Callable[[], Awaitable[None]],
    ) -> None:
        self._name, self._work, self._afterwards = name, work, afterwards
        self._due = inf
        self._alarm: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    def do_by(self, due: float) -> None:
        """An earlier alarm is left alone: it is harmless, and cheaper than one a move."""
        if due < self._due and not self._running:
            self.call_off()
            self._due = due
            self._alarm = asyncio.get_running_loop().call_later(due - monotonic(), self._start)

    def call_off(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._due = None, inf

    def _start(self) -> None:
        self._alarm, self._due = None, inf
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self._work()
        except Exception as fault:
            if not isinstance(fault, PrialError):
                log_fault(self._name, fault)
            await asyncio.sleep(_RETRY_AFTER)
        self._running = None
        await self._afterwards()
