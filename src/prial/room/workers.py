"""A worker process for slow work, which is replaced if it dies and never outlives the server."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from prial.room.refusal import Refused, log

T = TypeVar("T")


class Worker:
    def __init__(self, job: str, most_waiting: int) -> None:
        self._job = job
        self._most_waiting = most_waiting
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._waiting >= self._most_waiting:
            raise Refused("limit", "The server is busy with other sums: try again in a moment")
        self._waiting += 1
        try:
            for _ in range(2):
                pool = self._pool = self._pool or _start()
                try:
                    return await asyncio.wrap_future(pool.submit(function, *arguments))
                except BrokenProcessPool:
                    if pool is self._pool:
                        log.warning("The worker for %s died, and is being replaced", self._job)
                        self._pool = None
            raise Refused("unavailable", "The worker for that stopped: try again")
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _start() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come first
    threading.Thread(target=_follow_the_server, daemon=True).start()


def _follow_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
