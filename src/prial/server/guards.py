"""Limits on what a client may ask, and the headers that every response carries."""

from time import monotonic

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prial.room.refusal import Refused

MOST_MESSAGE_BYTES = 16_384  # of a socket message or a request's body

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # a table's address is its invitation
    "X-Content-Type-Options": "nosniff",
}


class Allowance:
    """A token bucket: `burst` at once, and `per_second` from then on."""

    def __init__(self, burst: int, per_second: float, what: str) -> None:
        self._burst, self._per_second, self._what = burst, per_second, what
        self._left, self._at = float(burst), monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            raise Refused("limit", f"Too many {self._what} at once: wait a moment")
        self._left -= 1

    def refund(self) -> None:
        self._left += 1


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Files are checked before reuse, so an upgrade never mixes old and new scripts.
                is_file = scope["path"].startswith("/static/")
                headers["Cache-Control"] = "no-cache" if is_file else "no-store"
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
