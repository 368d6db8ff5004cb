"""Two small files beside a SQLite database: its server's lock, and that server's addresses."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL

from prial.errors import PrialError


def _beside(database: URL, ending: str) -> Path | None:
    if database.drivername != "sqlite":
        return None
    return Path(f"{Path(database.database or '').resolve()}-{ending}")


@contextmanager
def only_server(database: URL) -> Iterator[None]:
    """Refuse to be a file's second server, since each would keep its own copy of a table.

    The lock is SQLite's own, on an empty database. It works on every system, and dies with us.
    """
    with ExitStack() as held:
        if file := _beside(database, "lock"):
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                lock = held.enter_context(closing(sqlite3.connect(file, timeout=0)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except (OSError, sqlite3.Error) as error:
                raise PrialError(_why_not(database, error)) from None
        yield


def _why_not(database: URL, error: OSError | sqlite3.Error) -> str:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        where = f", at {address}" if (address := noted_address(database)) else ""
        return (
            f"Prial is already serving {database.database}{where}. Use that one, stop it, or name"
            " another database with --db"
        )
    why = error.strerror if isinstance(error, OSError) else error
    return f"Can't open {database.database}: {why}. Name another with --db"


def note_address(database: URL, address: str, own_address: str | None = None) -> None:
    """For the links that `prial tables` prints: friends' address, and this machine's."""
    if file := _beside(database, "address"):
        with suppress(OSError):  # a full disk is reported where it matters
            file.write_text(f"{address}\n{own_address or address}", "utf-8")


def noted_address(database: URL) -> str | None:
    return next(iter(_noted(database)), None)


def noted_own_address(database: URL) -> str | None:
    return next(reversed(_noted(database)), None)


def _noted(database: URL) -> list[str]:
    file = _beside(database, "address")
    return file.read_text("utf-8").split() if file and file.is_file() else []
