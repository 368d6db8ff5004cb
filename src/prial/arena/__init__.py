"""Where bots are measured and trained: matches, counter-strategies and PettingZoo environments."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from prial.arena.matches import Score, match
from prial.arena.policies import as_bot, encode
from prial.arena.search import Exploit, exploit
from prial.bots import Bot
from prial.errors import PrialError

if TYPE_CHECKING:
    from prial.arena.environment import Environment

__all__ = ["Exploit", "Score", "as_bot", "encode", "env", "exploit", "match"]


def env(
    game: str,
    *,
    players: int = 2,
    stack: int = 200,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    opponents: str | Bot | Iterable[str | Bot] = (),
) -> "Environment":
    """A PettingZoo AEC environment, one hand an episode. It needs the `rl` extra.

    `opponents` is a list of bots to take some of the seats, or one bot to take all but one.
    """
    try:
        from prial.arena.environment import Environment
    except ModuleNotFoundError as error:
        raise PrialError(
            f'Environments need {error.name}: run pip install ".[rl]" in your clone of Prial'
        ) from None
    return Environment(game, players, stack, rules, render_mode, opponents)
