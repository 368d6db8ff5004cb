"""Grab Bag in the arena."""

from prial.arena.games.grab_bag.encoding import ENCODING
from prial.arena.games.grab_bag.strategies import FAMILY

__all__ = ["ENCODING", "FAMILY"]
