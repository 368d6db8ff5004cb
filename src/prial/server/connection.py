"""One client's socket, as a listener that never makes its table wait."""

import asyncio
from collections import deque
from collections.abc import Coroutine, Generator
from contextlib import suppress
from types import coroutine
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from prial.room.messages import as_json
from prial.room.refusal import Refused, error_message

_MOST_UNSENT = 64  # messages, on top of what the network has buffered
_CLOSE_CODES = {"bad_request": 4400, "bad_token": 4401, "not_found": 4404}
_TRY_AGAIN = 1013


class Connection:
    """Messages go out at once. Only a client that isn't ready for them gets a task and a queue."""

    def __init__(self, socket: WebSocket) -> None:
        self.token_digest: str | None = None
        self.closing = False
        self.writer: asyncio.Task[None] | None = None
        self._socket = socket
        self._unsent: deque[str | int] = deque()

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

    def _post(self, message: str | int) -> None:
        self._unsent.append(message)
        if self.writer is None:
            self.writer = _start_eagerly(self._write())

    async def _write(self) -> None:
        # Starlette raises RuntimeError for a send that follows the client's leaving.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                if isinstance(message := self._unsent.popleft(), str):
                    await self._socket.send_text(message)
                else:
                    await self._socket.close(message)
        self.writer = None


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
