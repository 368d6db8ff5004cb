"""Computer players and the coach. A bot is any callable `(view, moves, rng) -> Move | str`."""

from collections.abc import Mapping
from types import MappingProxyType

from prial.bots.decision import Bot
from prial.bots.lineup import Advice, NamedBot, advise, random

__all__ = ["BOTS", "LEVELS", "Advice", "Bot", "advise"]

LEVELS = ("easy", "steady", "sharp")
BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        **{name: NamedBot(name) for name in LEVELS},
        "random": random,
        **{name: NamedBot(name) for name in ("matcher", "raiser", "blind", "tight")},
    }
)
