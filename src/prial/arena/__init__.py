"""Where bots are measured and trained: matches, and PettingZoo environments."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from prial.arena.matches import Score, match
from prial.errors import PrialError

if TYPE_CHECKING:
    from prial.arena.environment import Environment

__all__ = ["Score", "env", "match"]


def env(
    game: str,
    *,
    players: int = 2,
    stack: int = 200,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo AEC environment, one hand an episode. It needs the `rl` extra."""
    try:
        from prial.arena.environment import Environment
    except ModuleNotFoundError as error:
        raise PrialError(
            f'Environments need {error.name}: run pip install ".[rl]" in your clone of Prial'
        ) from None
    return Environment(game, players, stack, rules, render_mode)
