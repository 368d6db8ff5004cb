"""What a game's rules come to at the showdown."""

from typing import NamedTuple

from prial.cards import Cards
from prial.engine.game import Preset
from prial.games.grab_bag.rules import GrabBagRules


class Variant(NamedTuple):
    ranking: str  # for high
    size: int
    pack: Cards
    low: str  # as Grab Bag's rule has it


def variant_of(preset: Preset) -> Variant:
    size = preset.hand_sizes[-1]
    if isinstance(preset.rules, GrabBagRules):
        return Variant("poker", size, preset.pack, preset.rules.low)
    return Variant("brag", size, preset.pack, "none")


def most_hands(preset: Preset) -> int:
    """At a full table, where the casino's dealer holds one too."""
    return preset.table_sizes[-1] + (preset.game == "casino")
