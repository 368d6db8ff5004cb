"""Brag's words."""

from collections.abc import Sequence

from prial.engine.moves import Move
from prial.engine.words import Words


class BragWords(Words):
    labels = {
        **Words.labels,
        "cover": "Cover with {cost}",
        "lend": "Lend {amount}",
        "see": "See for {cost}",
    }
    phrases = {
        **Words.phrases,
        "cover": "covers the pot with {cost}",
        "lend": "lends {to} {cost}",
        "look": "looks",
        "see": "pays {cost} to see",
    }

    def phrase(self, move: Move, names: Sequence[str]) -> str:
        if move.verb == "bet" and move.weight > 1:
            return f"bets {move.cost} blind, which counts as {move.cost * move.weight}"
        return super().phrase(move, names)
