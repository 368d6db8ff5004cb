"""One client's socket, as a listener that never makes its table wait."""

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from prial.room.protocol.messages import as_json
from prial.room.refusal import Refused, error_message

_MOST_UNSENT = 64  # messages, on top of what the network has buffered
_CLOSE_CODES = {"bad_request": 4400, "bad_token": 4401, "not_found": 4404}
_TRY_AGAIN = 1013


class Connection:
    """`send` and `close` only queue. `write`, in a task of its own, empties the queue."""

    def __init__(self, socket: WebSocket) -> None:
        self.token_digest: str | None = None
        self.closing = False
        self._socket = socket
        self._unsent: deque[bytes | int] = deque()  # messages, then a close code
        self._posted: asyncio.Future[None] | None = None  # what an idle writer waits for

    async def read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        message: str | bytes = event.get("text") or event.get("bytes") or ""
        return message

    async def write(self) -> None:
        """Returns once the socket is closed."""
        loop = asyncio.get_running_loop()
        # RuntimeError is what a send raises if the server has closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if not self._unsent:
                    self._posted = loop.create_future()
                    await self._posted
                if isinstance(message := self._unsent.popleft(), int):
                    await self._socket.close(message)
                    return
                await self._socket.send({"type": "websocket.send", "text": message.decode()})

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

    def _post(self, message: bytes | int) -> None:
        self._unsent.append(message)
        if self._posted and not self._posted.done():
            self._posted.set_result(None)
