"""One client's socket, as a listener that never makes its table wait."""

import asyncio
from collections import deque
from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from prial.room.messages import as_json
from prial.room.refusal import Refused, error_message, log_fault

_MOST_UNSENT = 64  # messages, on top of what the network has buffered
_CLOSE_CODES = {"bad_request": 4400, "bad_token": 4401, "not_found": 4404}
_TRY_AGAIN = 1013


class Outbox:
    """Sends every connection's messages together, after whatever else the loop has in hand.

    A system call evicts the referee from the processor's caches, so taking turns with one for each
    message made a move an eighth slower.
    """

    def __init__(self) -> None:
        self._waiting: list[Connection] = []

    def add(self, connection: "Connection") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._empty)
        self._waiting.append(connection)

    def _empty(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            connection.flush()


class Connection:
    """Only a client that isn't ready for its messages gets a task to send them."""

    def __init__(self, socket: WebSocket, outbox: Outbox) -> None:
        self.token_digest: str | None = None
        self.closing = False
        self._socket, self._outbox = socket, outbox
        self._unsent: deque[str | int] = deque()
        self._writer: asyncio.Task[None] | None = None

    async def read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        message: str | bytes = event.get("text") or event.get("bytes") or ""
        return message

    def send(self, message: str) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.close(Refused("limit", "You have fallen too far behind: connect again"))
        if not self.closing:
            self._post(message)

    def close(self, why: Refused) -> None:
        if not self.closing:
            self.closing = True
            self._post(as_json(error_message(why)))
            self._post(_CLOSE_CODES.get(why.code, _TRY_AGAIN))

    def flush(self) -> None:
        if self._writer is None:
            self._writer = _start_eagerly(self._write())

    async def drain(self) -> None:
        self.flush()
        if self._writer:
            await self._writer

    def _post(self, message: str | int) -> None:
        if not self._unsent:
            self._outbox.add(self)
        self._unsent.append(message)

    async def _write(self) -> None:
        try:
            while self._unsent:
                if isinstance(message := self._unsent.popleft(), str):
                    await self._socket.send_text(message)
                else:
                    await self._socket.close(message)
        except (WebSocketDisconnect, RuntimeError):  # Starlette's, once the client has left
            self._unsent.clear()
        except Exception as fault:  # which mustn't stop the outbox for everyone else
            log_fault("sending a message", fault)
            self._unsent.clear()
        self._writer = None


def _start_eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """Run `work` now, and make a task of it only if it has to wait.

    This is Python 3.12's `eager_start`. Waking a task for every message cost a tenth of a move.
    """
    try:
        waiting_for = work.send(None)
    except StopIteration:
        return None

    @coroutine
    def resume() -> Generator[Any, None, None]:
        yield waiting_for
        yield from work

    return asyncio.ensure_future(resume())
