"""Starting and stopping a server."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from types import FrameType

import segno
import uvicorn
from fastapi import FastAPI

from prial.errors import PrialError
from prial.room.live.workers import STOPS
from prial.room.refusal import log_fault
from prial.room.room import Room
from prial.room.storage.database import is_new, locate, name_of, open_database
from prial.room.storage.store import Store
from prial.server.app import create_app
from prial.server.config import Config, home_addresses, read_public_url
from prial.server.guards import MOST_MESSAGE_BYTES

_COLLECT_EVERY = 20_000  # objects gained. Sooner costs more CPU, and later makes longer pauses
_DEAF_FOR = 60  # seconds that a client may accept nothing of what it is sent
_STOP_WITHIN = 8  # seconds, which is inside the ten that Docker allows


def run(
    *,
    host: str | None,
    port: int,
    db: str | None,
    lan: bool,
    public_url: str | None,
    key: str | None,
    open_browser: bool,
) -> None:
    public_url = public_url and read_public_url(public_url)
    addresses = home_addresses() if lan else []
    if lan and not addresses:
        raise PrialError("--lan found no network: is this machine on the Wi-Fi?")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with _listen(host, port) as listener:
        port = listener.getsockname()[1]
        is_everywhere = host in ("0.0.0.0", "::")
        own_url = _url("127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host, port)
        lan_urls = [
            _url(address, port) for address in addresses if is_everywhere or address == host
        ]
        database = locate(db)
        new = "a new database, " if is_new(database) else ""  # which gives a mistyped --db away
        room = Room(Store(open_database(database)))
        config = Config(public_url, next(iter(lan_urls), None), key)
        print(f"Prial is at {own_url}, and keeps its tables in {new}{name_of(database)}")
        _invite([public_url] if public_url else lan_urls)
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        _serve(create_app(room, config), listener)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PrialError(
                f"Port {port} is in use. Is Prial already running? If not, choose another: --port"
            ) from None
        raise PrialError(f"Can't listen on {host}, port {port}: {error.strerror}") from None


def _invite(urls: list[str]) -> None:
    if urls:
        print(f"Friends can open {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)


def _keep_exceptions_quiet(record: logging.LogRecord) -> bool:
    """Uvicorn would log an exception's message, which could name a hidden card."""
    if not (fault := record.exc_info and record.exc_info[1]):
        return True
    if not isinstance(fault, asyncio.CancelledError):  # which is a request cut short by a stop
        log_fault("answering a request", fault)
    return False


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C would cut short a stop that is soon over anyway."""
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        deadline = threading.Timer(_STOP_WITHIN, _give_up)
        deadline.start()
        try:
            await super().shutdown(sockets)
        finally:
            deadline.cancel()


def _give_up() -> None:
    print("Prial has stopped without finishing: is its database answering?", file=sys.stderr)
    print("Every move that players were told of is saved.", file=sys.stderr, flush=True)
    os._exit(1)  # since Python would wait for the database's threads


def web_server(app: FastAPI) -> uvicorn.Server:
    options = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # addresses are invitations
        ws_ping_interval=45,  # within the minute that proxies allow. A ping costs a sixth of a move
        ws_ping_timeout=15,
        ws_max_size=4 * MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would cost each socket far more memory than it saves
        timeout_graceful_shutdown=3,
    )
    return _Server(options)


def _serve(app: FastAPI, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("prial").setLevel(logging.INFO)
    logging.getLogger("uvicorn.error").addFilter(_keep_exceptions_quiet)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual soft limit is only 1,024.
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    if sys.platform == "linux":
        # Otherwise a client that never reads again could keep its socket, and its seat, for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * _DEAF_FOR)
    server = web_server(app)
    gc.freeze()  # what has been imported lasts, so no collection need look at it again
    gc.set_threshold(_COLLECT_EVERY)
    # Uvicorn hears these only while it runs. A stop just before or after that is as quiet.
    for stop in STOPS:
        signal.signal(stop, server.handle_exit)
    server.run([listener])
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    print("Prial has stopped. Every table is saved.")
