"""The games by name, and dealing a hand of one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral
from typing import Any

from prial.cards import check_cards, read_cards, shuffled
from prial.engine.game import Preset
from prial.engine.hand import Hand, chance
from prial.engine.rules import Rules
from prial.errors import PrialError, unknown
from prial.games.brag.hand import BragHand
from prial.games.brag.rules import BragRules
from prial.games.casino.hand import CasinoHand
from prial.games.casino.rules import CasinoRules
from prial.games.grab_bag.hand import GrabBagHand
from prial.games.grab_bag.rules import GrabBagRules

PRESETS = {
    preset.name: preset
    for preset in (
        Preset("brag", "Three Card Brag", "The classic", BragHand, BragRules()),
        Preset(
            "four-card-brag", "Four Card Brag", "Best three of four", BragHand, BragRules(cards=4)
        ),
        Preset(
            "five-card-brag", "Five Card Brag", "Best three of five", BragHand, BragRules(cards=5)
        ),
        Preset("casino", "Casino Brag", "Against the house", CasinoHand, CasinoRules()),
        Preset("grab-bag", "Grab Bag", "High hand wins", GrabBagHand, GrabBagRules()),
        Preset(
            "grab-bag-hi-lo",
            "Grab Bag Hi-lo",
            "High and low share",
            GrabBagHand,
            GrabBagRules(low="eight"),
        ),
        Preset("grab-bug", "Grab Bug", "With a joker", GrabBagHand, GrabBagRules(bug=True)),
        Preset(
            "grab-bug-hi-lo",
            "Grab Bug Hi-lo",
            "Joker, high and low",
            GrabBagHand,
            GrabBagRules(low="eight", bug=True),
        ),
    )
}


def find_preset(name: str, rules: Mapping[str, object] | Rules | None = None) -> Preset:
    """The game or preset called `name`, with any house `rules` laid over its own."""
    preset = PRESETS.get("-".join(str(name).lower().replace("_", " ").split()))
    if preset is None:
        raise PrialError(unknown("game", name, PRESETS))
    if rules is None:
        return preset
    if isinstance(rules, type(preset.rules)):
        return replace(preset, rules=rules)
    if not isinstance(rules, Mapping):
        raise PrialError("rules should be a table of names and values, such as {'ante': 2}")
    return replace(preset, rules=preset.rules.changed(rules))


def deal(
    game: str,
    stacks: Iterable[int],
    rules: Mapping[str, object] | Rules | None = None,
    *,
    seed: int | None = None,
    pack: str | Iterable[str] | None = None,
) -> Hand:
    """Start a hand. `stacks` run clockwise from the dealer's left, so the dealer is last.

    `pack` is a whole pack, top card first; without one, a fresh pack is shuffled. A `seed` makes
    that shuffle and `next_pack` repeatable; without one they use the system's randomness.
    """
    preset = find_preset(game, rules)
    whole, seed = preset.pack, _plain(seed)
    if pack is None:
        cards = shuffled(whole, chance(seed))
    else:
        cards = read_cards(pack)
        check_cards(cards, whole)
        if len(cards) != len(whole):
            raise PrialError(f"The pack should hold all {len(whole)} cards, not {len(cards)}")
    return preset.referee(preset.rules, tuple(map(_plain, stacks)), cards, seed)


def _plain(number: Any) -> Any:
    """NumPy's integers as Python's. Anything else is left for the hand to judge."""
    if isinstance(number, int):
        return number
    return int(number) if isinstance(number, Integral) else number
