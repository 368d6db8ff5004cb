"""Finding a game's part of a package by the game's name."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from prial.errors import PrialError, quoted


@cache
def module_for(package: str, game: str) -> str | None:
    """The module of `package` that is named after `game`, if there is one. It isn't imported."""
    name = game.replace("-", "_")
    found = name in {module.name for module in iter_modules(import_module(package).__path__)}
    return f"{package}.{name}" if found else None


@cache
def find_part(package: str, game: str, part: str, what: str) -> Any:
    """The object `part` in a game's module. `what` names it for the error."""
    module = module_for(package, game)
    if not module or not hasattr(import_module(module), part):
        raise PrialError(f"Prial has no {what} for the game {quoted(game)}")
    return getattr(import_module(module), part)
