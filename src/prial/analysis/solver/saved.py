"""Solves on disk: one SQLite file each, so that a single turn can be read without the rest."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_data_path

from prial.errors import PrialError

VERSION = 1

_APPLICATION = int.from_bytes(b"Brag")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE summary (
    stack INTEGER, value REAL, exploitability REAL, iterations INTEGER, nodes INTEGER
) STRICT;
CREATE TABLE turns (line TEXT PRIMARY KEY, moves TEXT, chances BLOB) STRICT;
"""


class Summary(NamedTuple):
    stack: int
    value: float  # the first player's, in antes a hand, to within the exploitability
    exploitability: float
    iterations: int
    nodes: int


def usual_path(stack: int) -> Path:
    return _folder() / f"stack-{stack}.sqlite"


def saved_solves() -> dict[int, Summary]:
    """Those in the data folder that can be opened, by stack."""
    found = {}
    for path in _folder().glob("stack-*.sqlite"):
        with suppress(PrialError):
            summary = read_summary(path)
            if path == usual_path(summary.stack):
                found[summary.stack] = summary
    return dict(sorted(found.items()))


def check_writable(path: Path) -> None:
    """Find out before a long solve that it couldn't be saved."""
    with _drafting(path):
        pass


def write(path: Path, summary: Summary, turns: Iterable[tuple[str, str, bytes]]) -> None:
    """Replace the file whole, or not at all."""
    with _drafting(path) as draft:
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(_SCHEMA)
            database.execute("INSERT INTO summary VALUES (?, ?, ?, ?, ?)", summary)
            packed = ((line, moves, zlib.compress(chances, 1)) for line, moves, chances in turns)
            database.executemany("INSERT INTO turns VALUES (?, ?, ?)", packed)
        draft.replace(path)


def read_summary(path: Path) -> Summary:
    with _reading(path) as database:
        [row] = database.execute("SELECT * FROM summary")
        return Summary(*row)


def read_turn(path: Path, line: str) -> tuple[str, bytes]:
    with _reading(path) as database:
        [(moves, chances)] = database.execute(
            "SELECT moves, chances FROM turns WHERE line = ?", [line]
        )
        return moves, zlib.decompress(chances)


def _folder() -> Path:
    return user_data_path("prial") / "solves"


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    try:
        if path.exists() and not path.is_file():
            raise PrialError(f"Can't save to {path}: it should name a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            yield Path(folder) / "draft"
    except (OSError, sqlite3.Error) as error:
        raise PrialError(f"Can't save to {path}: {getattr(error, 'strerror', error)}") from None


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            [(application, version)] = database.execute(
                "SELECT * FROM pragma_application_id, pragma_user_version"
            )
            if (application, version) == (_APPLICATION, VERSION):
                yield database
                return
    except (sqlite3.Error, zlib.error, ValueError):
        raise PrialError(f"{path.name} is missing or damaged: solve that stack again") from None
    what = "needs a newer Prial" if application == _APPLICATION else "is not a saved solve"
    raise PrialError(f"{path.name} {what}")
