"""One client's socket, as a listener that never makes its table wait."""

import asyncio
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
        self._unsent: asyncio.Queue[bytes | int] = asyncio.Queue()  # messages, then a close code

    async def read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        message: str | bytes = event.get("text") or event.get("bytes") or ""
        return message

    async def write(self) -> None:
        """Returns once the socket is closed."""
        # RuntimeError is what a send raises if the server has closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(message := await self._unsent.get(), bytes):
                await self._socket.send({"type": "websocket.send", "text": message.decode()})
            await self._socket.close(message)

    def send(self, message: bytes) -> None:
        if self._unsent.qsize() >= _MOST_UNSENT:
            self.close(Refused("limit", "You have fallen too far behind: connect again"))
        if not self.closing:
            self._unsent.put_nowait(message)

    def close(self, why: Refused) -> None:
        if not self.closing:
            self.closing = True
            self._unsent.put_nowait(as_json(error_message(why)))
            self._unsent.put_nowait(_CLOSE_CODES.get(why.code, _TRY_AGAIN))
