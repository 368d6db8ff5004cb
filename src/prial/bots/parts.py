"""Finding a game's part of a package by the game's name."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from prial.errors import PrialError, quoted


@cache
def find_part(package: str, game: str, part: str, what: str) -> Any:
    """The object `part` in the module of `package` that is named after `game`."""
    name = game.replace("-", "_")
    if name in {module.name for module in iter_modules(import_module(package).__path__)}:
        module = import_module(f"{package}.{name}")
        if hasattr(module, part):
            return getattr(module, part)
    raise PrialError(f"Prial has no {what} for the game {quoted(game)}")
