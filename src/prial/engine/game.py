"""A game, and its presets."""

from collections.abc import Sequence
from dataclasses import dataclass

from prial.cards import UNSEEN, Cards
from prial.engine.hand import Hand
from prial.engine.rules import Rules
from prial.engine.view import Holding


@dataclass(frozen=True, slots=True)
class Preset:
    """A referee and a set of rules, and what can be said of them without dealing a hand."""

    name: str
    title: str
    tagline: str
    referee: type[Hand]
    rules: Rules

    @property
    def game(self) -> str:
        return self.referee.game

    @property
    def family(self) -> str:
        return self.referee.game

    def deal(self, stacks: Sequence[int], pack: Cards | None, seed: int | None = None) -> Hand:
        return self.referee(self.rules, stacks, pack, seed)

    @property
    def table_sizes(self) -> range:
        return self.referee._table_sizes

    @property
    def pack(self) -> Cards:
        return self.referee._pack(self.rules)

    @property
    def hand_sizes(self) -> range:
        return self.referee._hand_sizes(self.rules)

    def least_stack(self, is_dealer: bool) -> int:
        return self.referee._least_stack(self.rules, is_dealer)

    def holdings(self, cards: Cards) -> tuple[Holding, ...]:
        """What the known ones among `cards` amount to: a high, and perhaps a low."""
        return self.referee._holdings(self.rules, tuple(c for c in cards if c is not UNSEEN))
