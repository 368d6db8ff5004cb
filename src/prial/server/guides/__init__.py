"""How the site introduces each game. A game may have a `GUIDE`, in a module named after it."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from prial.bots.parts import module_for
from prial.engine.game import Preset
from prial.games.registry import GAMES, PRESETS
from prial.server.guides.guide import Guide, Introduction, Rankings

_NO_GUIDE = Guide()


class Shelf(NamedTuple):
    """Presets that are introduced together."""

    title: str
    pitch: str
    cards: str
    presets: list[Preset]


def shelves() -> list[Shelf]:
    found: list[Shelf] = []
    for preset in PRESETS.values():
        introduction = _guide(preset.family).introductions.get(preset.name)
        if introduction or preset.name == preset.family:
            found.append(
                Shelf(*introduction or Introduction(preset.title, f"{preset.tagline}."), [])
            )
        found[-1].presets.append(preset)
    return found


def shelf_of(preset: Preset) -> Shelf:
    return next(shelf for shelf in shelves() if PRESETS[preset.name] in shelf.presets)


def rankings(preset: Preset) -> Rankings:
    return _guide(preset.family).rankings(preset)


def idle_settings(presets: Sequence[Preset]) -> set[str]:
    """The table's settings that make no difference to these games."""
    idle = {"choice"} if len(presets) < 2 else set()
    if all(_guide(preset.family) is not _NO_GUIDE for preset in presets):
        idle |= {name for game in GAMES for name in _guide(game).settings}
    for preset in presets:
        idle -= {
            name for name, is_used in _guide(preset.family).settings.items() if is_used(preset)
        }
    return idle


def _guide(game: str) -> Guide:
    module = module_for(__name__, game)
    return import_module(module).GUIDE if module else _NO_GUIDE
