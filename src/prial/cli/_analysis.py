"""Options and output that the commands for returns, odds and simulation share."""

import csv
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, TypeVar

import typer

from prial.cli._shared import console
from prial.errors import PrialError
from prial.games.casino.side_bets import ANTE, SIDE_BETS

Command = TypeVar("Command", bound=Callable[..., None])

STDOUT = Path("-")

CasinoGame = Annotated[str, typer.Argument(help="casino, or three-card-poker.")]
Ranking = Annotated[
    str | None, typer.Option(help="brag or poker, in place of the rules' own.", show_default=False)
]
DealerCard = Annotated[
    bool, typer.Option("--dealer-card", help="The player sees one of the dealer's cards.")
]
Strategy = Annotated[
    str, typer.Option(help="best, never-fold, or the weakest hand to play, such as K-10-2.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]


def with_side_bets(help_: str, **defaults: int) -> Callable[[Command], Command]:
    """Give a command an option for each side bet's stake, which arrives in its `**side_bets`."""

    def add_options(command: Command) -> Command:
        signature = inspect.signature(command)
        *named, _ = signature.parameters.values()
        stakes = [
            inspect.Parameter(
                bet.name,
                inspect.Parameter.POSITIONAL_OR_KEYWORD,
                default=defaults.get(bet.name, 0),
                annotation=Annotated[int, typer.Option(help=help_.format(bet.title))],
            )
            for bet in SIDE_BETS
        ]
        after = [parameter.name for parameter in named].index(ANTE) + 1
        named[after:after] = stakes
        command.__signature__ = signature.replace(parameters=named)  # type: ignore[attr-defined]
        return command

    return add_options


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
        nullcontext(sys.stdout)
        if path == STDOUT
        else path.open("w", encoding="utf-8", newline="") as file,
    ):
        yield csv.writer(file, lineterminator="\n").writerows
