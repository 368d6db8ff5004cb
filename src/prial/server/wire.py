"""Uvicorn's end of a socket, with what a full room needs of it. This is why uvicorn is pinned."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

SEND_NOW = "prial.send_now"  # the ASGI extension's name


class Wire(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][SEND_NOW] = {"send": self._send_now}

    def _send_now(self, text: bytes) -> bool:
        """False if that would mean waiting. It spares a message the five coroutines of ASGI."""
        if self.disconnected or self.conn.state is not OPEN or not self.writable.is_set():
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Each of these holds its own connection: see garbage.py.
        self.conn.parser.close()
        self.conn.parser_exc = None
        if hasattr(self, "scope"):
            self.scope["extensions"][SEND_NOW]["send"] = lambda text: False
