"""The casino's words."""

from collections.abc import Sequence

from prial.engine.moves import Move
from prial.engine.words import Words
from prial.games.casino.hand import wagers


class CasinoWords(Words):
    labels = {**Words.labels, "play": "Play for {cost}", "skip": "No bet"}
    phrases = {**Words.phrases, "play": "plays for {cost}", "skip": "sits the round out"}
    reasons = {
        "equal": "by tying with the dealer",
        "folded": "by folding",
        "higher": "by beating the dealer",
        "lower": "to the dealer's better hand",
        "made": "with a {holding}",
        "no_pair": "with no pair",
        "unqualified": "as the dealer doesn't qualify",
    }

    def label(self, move: Move, amount: str | None = None) -> str:
        return f"Bet {_placed(move, amount)}" if move.spot else super().label(move, amount)

    def phrase(self, move: Move, names: Sequence[str]) -> str:
        return f"bets {_placed(move)}" if move.spot else super().phrase(move, names)


def _placed(move: Move, first: str | None = None) -> str:
    bets = [bet for bet in zip(wagers(move), ("the Ante", "Pair Plus"), strict=True) if bet[0]]
    amounts = [first or bets[0][0], *(chips for chips, _ in bets[1:])]
    return " and ".join(f"{n} on {spot}" for n, (_, spot) in zip(amounts, bets, strict=True))
