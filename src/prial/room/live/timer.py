"""Something that a table does by itself when its time comes."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf

from prial.errors import PrialError
from prial.room.live.uptime import uptime
from prial.room.refusal import log_fault

Work = Callable[[], Awaitable[None]]

_RETRY_AFTER = 1.0  # seconds, when the table's own move couldn't be saved
_TICK = 0.001  # uvloop's timers may ring this much early


class Timer:
    """It holds its work only while that is due, so that a closed table is freed at once."""

    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._due = inf
        self._alarm: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    def do_by(self, due: float, work: Work, then: Work) -> None:
        """`work` may find nothing to do, and `then` should say when it is next wanted.

        An earlier alarm is left alone: it is harmless, and cheaper than one a move.
        """
        if due < self._due and not self._running:
            self.call_off()
            self._due, wait = due, due - uptime()
            self._alarm = asyncio.get_running_loop().call_later(
                wait + _TICK if wait > 0 else 0, self._start, work, then
            )

    def call_off(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._due = None, inf

    def _start(self, work: Work, then: Work) -> None:
        self.call_off()
        self._running = asyncio.create_task(self._run(work, then))

    async def _run(self, work: Work, then: Work) -> None:
        try:
            await work()
        except Exception as fault:
            if not isinstance(fault, PrialError):
                log_fault(self._doing, fault)
            await asyncio.sleep(_RETRY_AFTER)
        self._running = None
        await then()
