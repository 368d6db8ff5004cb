"""Brag in the arena."""

from prial.arena.games.brag.encoding import ENCODING
from prial.arena.games.brag.strategies import FAMILY

__all__ = ["ENCODING", "FAMILY"]
