"""How good a Brag hand is, and what the betting says of everyone else's.

A hand's *rarity* is the share of hands that are at least as good: near 0 for a prial, 1 for 5-3-2.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, prod
from random import Random

from prial.bots.decision import rivals_of
from prial.cards import PACK, UNSEEN, Cards, read_cards
from prial.games.brag.view import BragView
from prial.ranking import brag as ranking

# The rarity of these hands as the best three of four cards, and of five.
_MILESTONES = {
    "2c 2d 2h": (0.0093, 0.0228),
    "4c 3c 2c": (0.0178, 0.0435),
    "Tc 9d 8h": (0.0728, 0.1585),
    "4c 3d 2h": (0.1251, 0.2626),
    "Kc 3c 2c": (0.1930, 0.3877),
    "5c 3c 2c": (0.2779, 0.5353),
    "9c 9d 2h": (0.4034, 0.6694),
    "2c 2d 3h": (0.5434, 0.8045),
    "Ac Jd 2h": (0.6345, 0.8663),
    "Ac 4d 2h": (0.6880, 0.8836),
    "Kc 3d 2h": (0.7996, 0.9386),
    "Qc 3d 2h": (0.8787, 0.9709),
    "Tc 3d 2h": (0.9661, 0.9963),
    "5c 3d 2h": (1.0, 1.0),
}

# Nobody knows what kind of player sits opposite, so a range mixes three: one who needs a fair hand
# to go on, one who needs a good one, and one who would bet anything.
_FAIR_PLAYER = 1.4  # powers of `Range.kept`
_CAREFUL_PLAYER = 4.0
_RECKLESS_SHARE = 0.16
_RECKLESS_RAISES = 0.72  # how fast big raises make the reckless player unlikely
_REMEMBERED_DEALS = 120


def _count_hands() -> dict[int, int]:
    """How many three-card hands have each strength, the best first."""
    counts: dict[int, int] = {}
    for ranks in combinations_with_replacement(range(13), 3):
        ways = prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        suited = 4 if len(set(ranks)) == 3 else 0
        for suits, count in (((0, 1, 2), ways - suited), ((0, 0, 0), suited)):
            if count:
                cards = [PACK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True)]
                counts[ranking.strength(cards)] = count
    return dict(sorted(counts.items(), reverse=True))


HANDS_OF_STRENGTH = _count_hands()
_RARITIES = {
    strength: as_good / comb(52, 3)
    for strength, as_good in zip(
        HANDS_OF_STRENGTH, accumulate(HANDS_OF_STRENGTH.values()), strict=True
    )
}
_KNOTS = [0.0, *(_RARITIES[ranking.strength(read_cards(hand))] for hand in _MILESTONES)]
_CURVES = {size: [0.0, *(pair[size - 4] for pair in _MILESTONES.values())] for size in (4, 5)}


def rarity(cards: Cards) -> float:
    """Exact for three cards, and interpolated between the milestones for four or five."""
    of_three = _RARITIES[ranking.strength(cards)]
    if len(cards) == 3:
        return of_three
    curve, above = _CURVES[len(cards)], bisect_left(_KNOTS, of_three)
    part = (of_three - _KNOTS[above - 1]) / (_KNOTS[above] - _KNOTS[above - 1])
    return curve[above - 1] + part * (curve[above] - curve[above - 1])


@dataclass(slots=True)
class Range:
    """What one rival's betting has shown."""

    kept: float = 1.0  # the share of hands that the prices they paid would keep in
    reckless: float = _RECKLESS_SHARE
    blind_bets: int = 0
    open_bets: int = 0

    def loses_to(self, mine: float, dealt: Callable[[float], float]) -> float:
        """The chance that this rival's hand is worse than one of rarity `mine`."""
        fair, careful = dealt(self.kept**_FAIR_PLAYER), dealt(self.kept**_CAREFUL_PLAYER)
        better = dealt(mine)
        worse = max(0, fair - better) + max(0, careful - better) + self.reckless * (1 - better)
        return worse / (fair + careful + self.reckless)


class Reading:
    """One seat's picture of its rivals' hands, from their bets and from any cards that are due."""

    def __init__(self, view: BragView) -> None:
        self.ranges = _read_bets(view)
        self._rivals = [self.ranges[seat] for seat in rivals_of(view)]
        self._remembered = _hands_due(view.due, view.cards, len(view.players)) if view.due else ()

    def chance(self, mine: float) -> float:
        """That a hand of this rarity beats every rival."""
        return prod(rival.loses_to(mine, self._dealt) for rival in self._rivals)

    def blind_chances(self) -> list[float]:
        """The chance of each of some equally likely hands that a blind seat might hold."""
        rarities = self._remembered[2::5] or [(step + 0.5) / 24 for step in range(24)]
        return [self.chance(mine) for mine in rarities]

    def _dealt(self, at_least: float) -> float:
        """The chance that a rival was dealt a hand this rare or rarer."""
        if not self._remembered:
            return at_least
        # One imaginary hand from a fresh pack keeps the sample from ruling anything out.
        return (bisect_right(self._remembered, at_least) + at_least) / (len(self._remembered) + 1)


def _read_bets(view: BragView) -> list[Range]:
    ranges = [Range() for _ in view.players]
    stake, betting = view.rules.ante, len(ranges)
    pot = stake * betting
    blind = [view.rules.blind] * betting
    for seat, move in view.history:
        read = ranges[seat]
        if move.verb == "look":
            blind[seat] = False
        elif move.verb in ("bet", "cover"):
            if blind[seat]:
                read.blind_bets += 1
            else:
                # To stop bluffs paying, a player must go on with this share of their hands.
                kept = (pot / (pot + move.cost)) ** (betting - 1)
                read.kept *= kept
                read.open_bets += 1
                if move.cost > stake:
                    read.reckless *= kept**_RECKLESS_RAISES
            pot += move.cost
        if move.verb == "bet":
            stake = move.cost * move.weight
        betting -= move.verb == "fold"
    return ranges


@lru_cache(maxsize=256)
def _hands_due(due: Cards, mine: Cards, players: int) -> tuple[float, ...]:
    """The rarities, in order, of hands that the rest of this deal could make."""
    size = len(mine)
    known = [card for card in due if card not in mine]
    others = [card for card in PACK if card not in due and card not in mine]
    places = size * (players - (UNSEEN not in mine))
    rng = Random(0)
    rarities = []
    for _ in range(_REMEMBERED_DEALS):
        hand = [known[place] for place in rng.sample(range(places), size) if place < len(known)]
        rarities.append(rarity((*hand, *rng.sample(others, size - len(hand)))))
    return tuple(sorted(rarities))
