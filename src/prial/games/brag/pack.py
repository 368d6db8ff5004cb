"""What becomes of the pack between hands."""

from collections.abc import Sequence
from random import Random

from prial.cards import Card, Cards, shuffled
from prial.engine.results import Result
from prial.games.brag.rules import BragRules


def is_shuffled_after(rules: BragRules, result: Result) -> bool:
    if rules.shuffle == "every_hand":
        return True
    return any(shown.holdings[0].kind == "prial" for shown in result.shown)


def gathering_order(folds: list[int], players: int) -> list[int]:
    """The seats whose cards go under the pack first to last, when gathered in order."""
    return folds + [seat for seat in range(players) if seat not in folds]


def gathered(
    rules: BragRules, held: Sequence[Cards], folds: list[int], turned_up: Card | None, rng: Random
) -> Cards:
    """The used cards, as they go under the pack."""
    hands = [held[seat] for seat in gathering_order(folds, len(held))]
    if turned_up:
        hands.append((turned_up,))
    if rules.gather == "loose":
        hands = [shuffled(cards, rng) for cards in hands]
        rng.shuffle(hands)
    return tuple([card for cards in hands for card in cards])
