"""Grab Bag's words."""

from prial.cards import Cards
from prial.engine.words import Words


class GrabBagWords(Words):
    labels = {**Words.labels, "grab": "Grab {card}", "replace": "Replace {card}"}
    phrases = {
        **Words.phrases,
        "grab": "grabs {card}",
        "keep": "keeps",
        "replace": "pays {cost} to replace {card}",
    }
    reasons = {
        **Words.reasons,
        "best_hand_no_low": "with {holding}, as no low qualifies",
        "tie": "with {holding}, a tie",
        "tie_no_low": "with {holding}, a tie, as no low qualifies",
        "uncontested": "as nobody else is in it",
    }

    def half(self, way: str, pot: str) -> str:
        return f"the {way} half of {pot}"

    def so_far(self, low: str, cards: Cards) -> str:
        return f"{low} so far" if len(cards) < 5 else low


WORDS = GrabBagWords()
