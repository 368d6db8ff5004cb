"""The exact return of each casino bet. All sums are Python's integers, so none can overflow."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from prial.analysis.casino.decisions import (
    ANTES_WON,
    Casino,
    HouseRules,
    Stakes,
    checked_stakes,
    every_hand,
    short_name,
)
from prial.analysis.casino.three_cards import Showdowns, distinct_deals
from prial.cards import PACK, Cards, rank_symbol
from prial.engine.rules import as_word
from prial.errors import PrialError, quoted
from prial.games.casino.rules import CasinoRules
from prial.ranking import brag

_ENDINGS = ("dealer doesn't qualify", "beats the dealer", "ties", "loses to the dealer")
_FIGURES = ("rtp", "rtp_per_wager", "house_edge", "standard_deviation", "hit_rate")


@dataclass(frozen=True, slots=True)
class Outcome:
    hand: str
    ending: str  # empty for Pair Plus, which the dealer has no part in
    chips: int
    ways: int


@dataclass(frozen=True, slots=True)
class Border:
    """Where play meets fold. If it isn't `clean`, hands between the two go either way."""

    weakest_play: str | None
    strongest_fold: str | None
    clean: bool

    def __str__(self) -> str:
        if not self.strongest_fold:
            return "play every hand"
        if self.clean:
            return f"play {self.weakest_play} or better"
        return (
            f"play above {self.strongest_fold} and fold below {self.weakest_play};"
            " in between, it depends on the exact cards"
        )

    def as_dict(self) -> dict[str, Any]:
        return asdict(self) | {"advice": str(self)}


@dataclass(frozen=True, slots=True)
class Bet:
    """One way to bet. Its figures are per chip of `stake`: what goes down before the deal."""

    stake: int
    outcomes: tuple[Outcome, ...]
    wagered: Fraction = Fraction(1)  # on average, once Play bets are added
    border: Border | None = None  # over every deal; Pair Plus has no choice to make
    border_by_dealer_card: Mapping[str, Border] = field(default_factory=dict)  # by its rank

    @property
    def ways(self) -> int:
        return sum(outcome.ways for outcome in self.outcomes)

    @property
    def net(self) -> Fraction:
        return self._moment(1)

    @property
    def rtp(self) -> Fraction:
        return 1 + self.net

    @property
    def rtp_per_wager(self) -> Fraction:
        return 1 + self.net / self.wagered

    @property
    def house_edge(self) -> Fraction:
        return -self.net

    @property
    def standard_deviation(self) -> float:
        return sqrt(self._moment(2) - self.net**2)

    @property
    def hit_rate(self) -> Fraction:
        """How often a round ends in profit."""
        return Fraction(sum(each.ways for each in self.outcomes if each.chips > 0), self.ways)

    @property
    def advice_by_dealer_card(self) -> dict[str, list[str]]:
        """Each piece of advice, and the ranks of the seen card that call for it."""
        ranks: dict[str, list[str]] = {}
        for rank, border in self.border_by_dealer_card.items():
            ranks.setdefault(str(border), []).append(rank)
        return ranks

    def as_dict(self) -> dict[str, Any]:
        """The figures as JSON holds them: `net` exactly, as text, and the rest as floats."""
        figures = {name: float(getattr(self, name)) for name in _FIGURES}
        outcomes = [asdict(each) | {"chance": each.ways / self.ways} for each in self.outcomes]
        by_card = self.advice_by_dealer_card
        return (
            {"stake": self.stake, "net": str(self.net), **figures}
            | (self.border.as_dict() if self.border else {})
            | ({"advice_by_dealer_card": by_card} if by_card else {})
            | {"ways": self.ways, "outcomes": outcomes}
        )

    def _moment(self, power: int) -> Fraction:
        total = sum(outcome.ways * outcome.chips**power for outcome in self.outcomes)
        return Fraction(total, self.ways * self.stake**power)


@dataclass(frozen=True, slots=True)
class Returns:
    ranking: str
    rules: CasinoRules
    ante: Bet
    pair_plus: Bet
    together: Bet

    def as_dict(self) -> dict[str, Any]:
        return {
            "ranking": self.ranking,
            "rules": self.rules.model_dump(exclude={"min_bet", "max_bet"}, exclude_none=True),
            "ante": {"rtp_per_ante": float(self.ante.rtp)} | self.ante.as_dict(),
            "pair_plus": self.pair_plus.as_dict(),
            "together": self.together.as_dict(),
        }


class _Case(NamedTuple):
    strength: int
    hand: Cards
    seen: str  # a rank, or nothing
    copies: int
    showdowns: Showdowns


def rtp(
    rules: HouseRules = None,
    *,
    ranking: str = "brag",
    strategy: str = "best",
    dealer_card: bool = False,
    ante: int = 1,
    pair_plus: int = 1,
) -> Returns:
    """The exact return of the Ante, of Pair Plus, and of `ante` and `pair_plus` chips together.

    `strategy` is "best", "never-fold", or the weakest hand to play, such as "Q-6-4". With
    `dealer_card`, the player sees one of the dealer's cards before deciding.
    """
    if dealer_card not in (True, False, None):
        raise PrialError(
            f"dealer_card should be True or False here, not {quoted(dealer_card)}:"
            " hand_value prices a hand against a named card"
        )
    casino = Casino(rules, ranking)
    least = casino.least_played(strategy)
    stakes = checked_stakes(ante, pair_plus)
    cases = list(_cases(casino, dealer_card))
    return Returns(
        ranking=str(as_word(ranking)),
        rules=casino.rules,
        ante=_against_the_dealer(casino, cases, Stakes(1, 0), least),
        pair_plus=pair_plus_bet(casino),
        together=_against_the_dealer(casino, cases, stakes, least),
    )


def hand_values(casino: Casino, dealer_card: bool) -> Iterator[tuple[object, ...]]:
    """Headings, then Play and Fold for every hand, in antes. A seen card is always a club."""
    yield *["dealer_card"] * dealer_card, "hand", "kind", "play", "fold", "best"
    for seen in [(club,) for club in PACK[::4]] if dealer_card else [()]:
        for hand in filter(set(seen).isdisjoint, every_hand()):
            value = casino.value(hand, seen, Stakes(1, 0))
            kind = casino.order.kinds[brag.kind(casino.order.strength(hand))]
            yield *seen, " ".join(hand), kind, float(value.play), float(value.fold), value.best


def _cases(casino: Casino, dealer_card: bool) -> Iterator[_Case]:
    for rank in range(13) if dealer_card else [None]:
        symbol = "" if rank is None else rank_symbol(rank)
        for hand, seen, copies in distinct_deals(rank):
            showdowns = casino.order.showdowns(hand, seen, casino.qualifier)
            yield _Case(casino.order.strength(hand), hand, symbol, copies, showdowns)


def pair_plus_bet(casino: Casino) -> Bet:
    strengths, kinds = casino.order.holding[()], casino.order.kinds
    starts = [bisect_left(strengths, kind, key=brag.kind) for kind in range(len(kinds) + 1)]
    outcomes = [
        Outcome(kinds[kind], "", casino.pair_plus[kind], starts[kind + 1] - starts[kind])
        for kind in reversed(range(len(kinds)))
    ]
    return Bet(1, tuple(outcomes))


def _against_the_dealer(
    casino: Casino, cases: list[_Case], stakes: Stakes, least: int | None
) -> Bet:
    played: list[_Case] = []
    folded: list[_Case] = []
    plays = casino.decider(stakes, least)
    for case in cases:
        (played if plays(case.strength, case.showdowns) else folded).append(case)
    outcomes = _outcomes(casino, played, stakes)
    plays_made = sum(outcome.ways for outcome in outcomes)
    folds = sum(case.copies for case in folded) * sum(cases[0].showdowns)
    if folds:
        outcomes.append(Outcome("any hand", "folds", -sum(stakes), folds))
    wagered = 1 + Fraction(stakes.ante * plays_made, sum(stakes) * (plays_made + folds))
    by_card = {
        seen: _border(*([case for case in side if case.seen == seen] for side in (played, folded)))
        for seen in dict.fromkeys(case.seen for case in cases if case.seen)
    }
    return Bet(sum(stakes), tuple(outcomes), wagered, _border(played, folded), by_card)


def _outcomes(casino: Casino, played: list[_Case], stakes: Stakes) -> list[Outcome]:
    """Kinds of hand that are paid no differently from a high card share its rows."""
    kinds = casino.order.kinds
    extras = [casino.extras(kind, stakes) for kind in range(len(kinds))]
    rows = [kind if paid != extras[0] else 0 for kind, paid in enumerate(extras)]
    by_row: list[list[_Case]] = [[] for _ in kinds]
    for case in played:
        by_row[rows[brag.kind(case.strength)]].append(case)
    names = ["other hands" if any(rows) else "any hand", *kinds[1:]]
    return [
        Outcome(names[row], ending, stakes.ante * ANTES_WON[place] + extras[row], ways)
        for row in reversed(range(len(kinds)))
        for place, ending in enumerate(_ENDINGS)
        if (ways := sum([case.copies * case.showdowns[place] for case in by_row[row]]))
    ]


def _border(played: list[_Case], folded: list[_Case]) -> Border:
    weakest, strongest = min(played, default=None), max(folded, default=None)
    return Border(
        short_name(weakest.hand) if weakest else None,
        short_name(strongest.hand) if strongest else None,
        clean=not (weakest and strongest and weakest.strength <= strongest.strength),
    )
