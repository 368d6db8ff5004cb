"""Starting and stopping a server."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from functools import partial
from types import FrameType

import segno
import uvicorn
from fastapi import FastAPI
from sqlalchemy import URL

from prial.errors import PrialError
from prial.room.live.workers import STOPS
from prial.room.refusal import log, log_fault
from prial.room.room import Room
from prial.room.storage.database import is_new, locate, name_of, open_database
from prial.room.storage.serving import note_address, only_server
from prial.room.storage.store import Store
from prial.server.app import create_app
from prial.server.config import Config, home_addresses, read_public_url
from prial.server.guards import MOST_MESSAGE_BYTES
from prial.server.listening import EVERYWHERE, LOOP, listen, raise_file_limit
from prial.server.tunnel import Tunnel, find_cloudflared

# Objects gained between collections: more than steady play swings by, so that it seldom pauses.
_COLLECT_EVERY = 100_000
_STOP_WITHIN = 8  # seconds, which is inside the ten that Docker allows


def run(
    *,
    host: str | None,
    port: int,
    db: str | None,
    lan: bool,
    share: bool,
    public_url: str | None,
    key: str | None,
    open_browser: bool,
) -> None:
    public_url = read_public_url(public_url) if public_url else None
    if share and public_url:
        raise PrialError("--share and --public-url each give a public address: choose one")
    if share:
        find_cloudflared()
    addresses = home_addresses() if lan else []
    if lan and not addresses:
        raise PrialError("--lan found no network: is this machine on the Wi-Fi?")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    database = locate(db)
    with listen(host, port, with_ipv4=lan) as listener, only_server(database):
        port = listener.getsockname()[1]
        own_url = _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        lan_urls = tuple(_url(each, port) for each in addresses if host in (*EVERYWHERE, each))
        tunnel = None if public_url else Tunnel(own_url)
        config = Config(public_url, lan_urls, key, tunnel, port)
        new = "a new database, " if is_new(database) else ""  # which gives a mistyped --db away
        room = Room(Store(open_database(database)))

        follow_address = partial(_follow_address, config, room, own_url, database)
        follow_address()
        if tunnel:
            tunnel.watchers += [follow_address, partial(_report, tunnel)]
        print(f"Prial is at {own_url}, and keeps its tables in {new}{name_of(database)}")
        _invite([public_url] if public_url else list(lan_urls))
        if tunnel:
            own_url += f"/owner/{config.secret}"
            print(f"Your own link, which can share this server, is {own_url}")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        _serve(create_app(room, config), listener, tunnel, share)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _follow_address(config: Config, room: Room, own_url: str, database: URL) -> None:
    is_down = config.tunnel is not None and config.tunnel.status == "reconnecting"
    room.move_to(config.addresses, is_down=is_down)
    # A --public-url lasts, so the host belongs there too.
    hosts_url = own_url if config.tunnel else None
    note_address(database, next(iter(config.addresses), own_url), hosts_url)


def _invite(urls: list[str]) -> None:
    if urls:
        print(f"Friends can open {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)


def _report(tunnel: Tunnel) -> None:
    if tunnel.status == "starting":
        print("Asking Cloudflare for a public link…")
    elif tunnel.status == "reconnecting":
        log.warning("The tunnel has lost Cloudflare, and is trying again")
    elif tunnel.url:
        _invite([tunnel.url])
        print("Open a table, and send them its own link, from Invite.")
    elif tunnel.problem:
        log.warning("Sharing is off, until you turn it on under Invite: %s", tunnel.problem)
    else:
        print("Sharing is off.")
    sys.stdout.flush()


def _keep_exceptions_quiet(record: logging.LogRecord) -> bool:
    """Uvicorn would log an exception's message, which could name a hidden card."""
    if not (fault := record.exc_info and record.exc_info[1]):
        return True
    if not isinstance(fault, asyncio.CancelledError):  # which is a request cut short by a stop
        log_fault("answering a request", fault)
    return False


class _Server(uvicorn.Server):
    def __init__(self, options: uvicorn.Config, tunnel: Tunnel | None, share: bool) -> None:
        super().__init__(options)
        self._tunnel, self._share = tunnel, share

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._tunnel and self._share:
            self._tunnel.start()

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
            if self._tunnel:
                self._tunnel.stop()


def _give_up() -> None:
    print("Prial has stopped without finishing: is its database answering?", file=sys.stderr)
    print("Every move that players were told of is saved.", file=sys.stderr, flush=True)
    os._exit(1)  # since Python would wait for the database's threads


def _serve(app: FastAPI, listener: socket.socket, tunnel: Tunnel | None, share: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("prial").setLevel(logging.INFO)
    logging.getLogger("uvicorn.error").addFilter(_keep_exceptions_quiet)
    raise_file_limit()
    options = uvicorn.Config(
        app,
        loop=LOOP,
        log_config=None,
        access_log=False,  # addresses are invitations
        ws_ping_interval=45,  # within the minute that proxies allow
        ws_ping_timeout=15,
        ws_max_size=4 * MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would cost each socket far more memory than it saves
        timeout_graceful_shutdown=3,
    )
    server = _Server(options, tunnel, share)
    gc.freeze()  # what has been imported lasts, so no collection need look at it again
    gc.set_threshold(_COLLECT_EVERY)
    # Uvicorn hears these only while it runs. A stop just before or after that is as quiet.
    for stop in STOPS:
        signal.signal(stop, server.handle_exit)
    server.run([listener])
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    print("Prial has stopped. Every table is saved.")
