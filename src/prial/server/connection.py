"""One client's socket, as a listener that never makes its table wait."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from prial.room.protocol.messages import as_json
from prial.room.refusal import Refused, error_message, log_fault
from prial.server.wire import SEND_NOW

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
            try:
                connection.flush()
            except Exception as fault:  # which mustn't silence everyone else
                log_fault("sending a message", fault)


class Connection:
    """Only a client that isn't ready for its messages gets a task to send them."""

    def __init__(self, socket: WebSocket, outbox: Outbox) -> None:
        self.token_digest: str | None = None
        self.closing = False
        self._socket, self._outbox = socket, outbox
        self._send_now: Callable[[bytes], bool] = socket.scope["extensions"][SEND_NOW]["send"]
        self._unsent: deque[bytes | int] = deque()
        self._writer: asyncio.Task[None] | None = None

    async def read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        message: str | bytes = event.get("text") or event.get("bytes") or ""
        return message

    def send(self, message: bytes) -> None:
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
        unsent = self._unsent
        if self._writer is None:
            while unsent and isinstance(unsent[0], bytes) and self._send_now(unsent[0]):
                unsent.popleft()
            if unsent:
                self._writer = asyncio.create_task(self._write())

    async def drain(self) -> None:
        self.flush()
        if self._writer:
            await self._writer

    def _post(self, message: bytes | int) -> None:
        if not self._unsent:
            self._outbox.add(self)
        self._unsent.append(message)

    async def _write(self) -> None:
        # Starlette raises RuntimeError for a send that follows the client's leaving.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                if isinstance(message := self._unsent.popleft(), bytes):
                    await self._socket.send_text(message.decode())
                else:
                    await self._socket.close(message)
        self._unsent.clear()
        self._writer = None
