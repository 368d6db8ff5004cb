"""Computer players and the coach. A bot is any callable `(view, moves, rng) -> Move | str`."""

from collections.abc import Mapping
from types import MappingProxyType

from prial.bots import baselines, levels
from prial.bots.coach import Advice, advise
from prial.bots.decision import Bot

__all__ = ["BOTS", "LEVELS", "Advice", "Bot", "advise"]

LEVELS = ("easy", "steady", "sharp")
BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "easy": levels.easy,
        "steady": levels.steady,
        "sharp": levels.sharp,
        "random": baselines.random,
        "matcher": baselines.matcher,
        "raiser": baselines.raiser,
        "blind": baselines.blind,
        "tight": baselines.tight,
    }
)
