"""Options and output that the commands for returns, odds and simulation share."""

import csv
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from prial.cli._shared import console
from prial.errors import PrialError

STDOUT = Path("-")

Ranking = Annotated[str, typer.Option(help="brag, or poker for Three Card Poker.")]
Strategy = Annotated[
    str, typer.Option(help="best, never-fold, or the weakest hand to play, such as K-10-2.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]


def percent(share: float | Fraction, places: int = 4) -> str:
    return f"{float(share):,.{places}%}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns are set left, and the figures after them right."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="left" if place < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print(table)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message."""
    try:
        yield
    except BrokenPipeError:
        raise  # a reader that stops early is no mistake, and Typer ends quietly
    except OSError as error:
        raise PrialError(f"Can't write {path}: {error.strerror}") from None


def check_writable(path: Path) -> None:
    """Refuse before long work, and leave the file as it is."""
    with writing(path), path.open("ab") if path.exists() else TemporaryFile(dir=path.parent):
        pass


@contextmanager
def csv_rows(path: Path) -> Iterator[Callable[[Iterable[Iterable[object]]], None]]:
    """Yields a function that writes rows to `path`, or to standard output for "-"."""
    with (
        writing(path),
        nullcontext(sys.stdout) if path == STDOUT else path.open("w", newline="") as file,
    ):
        yield csv.writer(file, lineterminator="\n").writerows
