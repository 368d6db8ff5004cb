"""How the site introduces each game, and the hands that illustrate each ranking."""

from typing import NamedTuple

from prial.engine.game import Preset
from prial.games.grab_bag.rules import GrabBagRules
from prial.games.registry import PRESETS


class Family(NamedTuple):
    title: str
    pitch: str
    cards: str

    @property
    def presets(self) -> list[Preset]:
        return [preset for preset in PRESETS.values() if FAMILIES[preset.family] is self]


FAMILIES = {
    "brag": Family(
        "Brag",
        "The pub game. Bet blind at half price, hold your nerve, and pay double to see.",
        "?? ?? Ah",
    ),
    "casino": Family(
        "Casino Brag",
        "Your three cards against the dealer's, with a side bet on a pair or better.",
        "Qs 6d 4c",
    ),
    "grab-bag": Family(
        "Grab Bag",
        "Stud poker where you pick your upcards from the middle, before someone else does.",
        "Kd Ks Jk",
    ),
}


class Example(NamedTuple):
    name: str
    cards: str
    note: str = ""


_BRAG = [
    Example("Prial", "3s 3h 3c", "Three of a kind. Threes are best, then aces, kings and down."),
    Example("Running flush", "9h 8h 7h", "A run in one suit."),
    Example("Run", "As 2d 3c", "A-2-3 is best, then A-K-Q and down. K-A-2 is no run."),
    Example("Flush", "Kc 9c 4c", "One suit. A run beats it."),
    Example("Pair", "Jd Js 5h", "Between equal pairs, the odd card decides."),
    Example("High card", "Ad Ts 6h", "Highest card first, then the next."),
]
_FIVE_ACES = Example("Five aces", "As Ah Ac Ad Jk", "Only with the bug.")
_POKER = [
    Example("Straight flush", "9h 8h 7h 6h 5h"),
    Example("Four of a kind", "Qs Qh Qc Qd 4s"),
    Example("Full house", "Ts Th Tc 6d 6s"),
    Example("Flush", "Kc Jc 8c 5c 2c"),
    Example("Straight", "8d 7s 6h 5c 4d", "The ace is high or low."),
    Example("Three of a kind", "7s 7h 7c Kd 2s"),
    Example("Two pair", "Jd Js 4h 4c As"),
    Example("Pair", "9s 9d Ah 7c 3d"),
    Example("High card", "As Qd 9c 6h 3s"),
]
_LOW = [
    Example("The best low", "5d 4s 3h 2c As", "Aces are low. Straights and flushes don't count."),
    Example("Seven low", "7c 5h 4d 3s Ah", "Compare the highest card first."),
    Example("Eight low", "8s 7d 6c 5h 4s", "The worst that is eight or better."),
]


def rankings(preset: Preset) -> dict[str, list[Example]]:
    """Each ranking that the game uses, by its heading."""
    if not isinstance(rules := preset.rules, GrabBagRules):
        return {"Hands, best first": _BRAG}
    high = {"Hands, best first": [_FIVE_ACES, *_POKER] if rules.bug else _POKER}
    return high if rules.low == "none" else high | {"Low hands, best first": _LOW}
