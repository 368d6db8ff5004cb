"""Where bots are measured and trained: matches, and PettingZoo environments."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from prial.arena.matches import Score, match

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
    from prial.arena.environment import Environment

    return Environment(game, players, stack, rules, render_mode)
