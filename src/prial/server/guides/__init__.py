"""How the site introduces each game. A guide is found by the game's name, and is optional."""

from collections.abc import Sequence
from typing import NamedTuple

from prial.engine.game import Preset
from prial.games.registry import PRESETS
from prial.server.guides import brag, casino, grab_bag
from prial.server.guides.guide import Guide, Introduction, Rankings

_GUIDES = {"brag": brag.GUIDE, "casino": casino.GUIDE, "grab-bag": grab_bag.GUIDE}


class Shelf(NamedTuple):
    """Presets that are introduced together."""

    title: str
    pitch: str
    cards: str
    presets: list[Preset]


def shelves() -> list[Shelf]:
    found: list[Shelf] = []
    for preset in PRESETS.values():
        introduction = _guide(preset).introductions.get(preset.name)
        if introduction or preset.name == preset.family:
            found.append(
                Shelf(*introduction or Introduction(preset.title, f"{preset.tagline}."), [])
            )
        found[-1].presets.append(preset)
    return found


def shelf_of(preset: Preset) -> Shelf:
    return next(shelf for shelf in shelves() if PRESETS[preset.name] in shelf.presets)


def rankings(preset: Preset) -> Rankings:
    return _guide(preset).rankings(preset)


def idle_settings(presets: Sequence[Preset]) -> set[str]:
    """The table's settings that make no difference to these games."""
    idle = {"choice"} if len(presets) < 2 else set()
    if all(preset.family in _GUIDES for preset in presets):
        idle |= {name for guide in _GUIDES.values() for name in guide.settings}
    for preset in presets:
        idle -= {name for name, is_used in _guide(preset).settings.items() if is_used(preset)}
    return idle


def _guide(preset: Preset) -> Guide:
    return _GUIDES.get(preset.family, Guide())
