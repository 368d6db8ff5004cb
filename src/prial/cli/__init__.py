"""The `prial` command. Each module here without an underscore is a command of the same name.

A command imports anything heavy inside its function, so that the others start quickly.
"""

import gc
import io
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from prial import __version__
from prial.cli._shared import complain
from prial.errors import PrialError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for _module in iter_modules(__path__):
    if not _module.name.startswith("_"):
        app.command()(getattr(import_module(f"{__name__}.{_module.name}"), _module.name))


@app.callback(invoke_without_command=True)
def _prial(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A card room, referee and odds for Brag, casino Brag and Grab Bag.

    With no command, or with only its options, Prial serves the room.
    """
    if version:
        print(f"prial {__version__}")
        raise typer.Exit


def main() -> None:
    gc.set_threshold(100_000)  # collecting every 700 objects slows a command's imports by a tenth
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows redirects in a code page with no suits
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")
    ):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="prial")
    except PrialError as error:
        complain(str(error))
        sys.exit(1)
