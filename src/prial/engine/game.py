"""A game is one object. The room, records and arena ask it, and never ask which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from prial.cards import PACK, UNSEEN, Cards
from prial.engine.moves import FOLD, Move, seat_name
from prial.engine.referee import Referee
from prial.engine.results import Holding
from prial.engine.rules import MOST_CHIPS, Json, Rules
from prial.engine.stage import Stage
from prial.engine.verbs import Verb, read_move
from prial.engine.view import View
from prial.engine.words import Words
from prial.errors import PrialError


class Opening(NamedTuple):
    """What a hand takes from the one before it."""

    carried: Json  # for the referee and the record, so it must hold no secret
    pack: Cards | None = None  # None is a fresh shuffle
    shuffled: int = 0  # hands since that pack was


class Carried(Rules):
    """What a hand may take from the one before it, so that a record's can be checked."""

    _noun: ClassVar[str] = "carried key"


class Game(ABC):
    name: ClassVar[str]
    referee: ClassVar[type[Referee]]
    view: ClassVar[type[View]] = View
    stage: ClassVar[type[Stage]] = Stage
    carries: ClassVar[type[Carried]] = Carried
    verbs: ClassVar[tuple[Verb, ...]]
    table_sizes: ClassVar[range]
    places: ClassVar[tuple[str, ...]] = ()  # where cards are dealt to, besides the seats
    giving_up: ClassVar[Move] = FOLD  # the move that takes a player out of the hand
    when_time_is_up: ClassVar[tuple[str, ...]] = ()  # verbs, best first; or else the cheapest move
    stakes: ClassVar[tuple[str, ...]] = ()  # the rules that rise with a tournament's levels
    is_banked: ClassVar[bool] = False  # played against the house, and not for a pot

    @abstractmethod
    def presets(self) -> Iterable["Preset"]:
        """The first is the plain game, and has the game's name."""

    @abstractmethod
    def hand_sizes(self, rules: Any) -> range:
        """From the cards that play to the cards that a player ends with."""

    @abstractmethod
    def holdings(self, preset: "Preset", cards: Cards) -> tuple[Holding, ...]:
        """What known cards amount to: the high, then the low if the game and the cards have one."""

    def title_of(self, preset: "Preset") -> str:
        """Its title now that house rules are laid over it, since its own may no longer be true."""
        return preset.title

    def pack(self, rules: Any) -> Cards:
        """Every card that the game uses."""
        return PACK

    def least_stack(self, rules: Any, is_dealer: bool) -> int:
        """The chips without which the referee refuses a seat."""
        return 1

    def chips_to_play(self, rules: Any) -> int:
        """The chips that it takes to play a whole hand, from any seat."""
        return self.least_stack(rules, is_dealer=True)

    def chips_to_join(self, rules: Any) -> int:
        """The chips without which a table leaves a player out of the deal."""
        return self.least_stack(rules, is_dealer=False)

    def largest_prize(self, rules: Any) -> int:
        """The most that the house could pay on one bet."""
        return 0

    def raised_stakes(self, rules: Any) -> Json:
        """The rules that change at a tournament's next level, with their new values."""
        return {name: _half_as_much_again(getattr(rules, name)) for name in self.stakes}

    def allows_loans(self, rules: Any) -> bool:
        return False

    def habits(self, view: Any) -> dict[str, set[int]]:
        """For the night's summary: by heading, the seats that did something in a finished hand.

        `view` is a spectator's. Leave out a heading that these rules make impossible.
        """
        return {}

    # From hand to hand. The room stores these as JSON, without reading them.

    def carry_over(self, hand: Any, shuffled: int) -> Json:
        """What a finished hand leaves for this game's next. Chips left at the end are shared."""
        return {}

    def opening(self, preset: "Preset", carried: Json) -> Opening:
        return Opening(carried)

    def remember(self, memory: Json, view: Any) -> Json:
        """One person's memory of the pack, after a hand that they saw as `view`."""
        return {}

    # What follows from the above.

    def read_move(self, text: str) -> Move:
        return _read_move(type(self), text)

    def verb(self, move: Move) -> Verb:
        return next(verb for verb in self.verbs if verb.name == move.verb)


def _half_as_much_again(chips: int | tuple[int, ...]) -> object:
    if isinstance(chips, tuple):
        return tuple(map(_half_as_much_again, chips))
    return min((3 * chips + 1) // 2, MOST_CHIPS)


@lru_cache(maxsize=4096)
def _read_move(game: type[Game], text: str) -> Move:
    return read_move(game.verbs, text)


@dataclass(frozen=True, slots=True)
class Preset:
    """A game under one set of rules, and what can be said of it without dealing a hand."""

    name: str
    title: str
    tagline: str
    game: Game
    rules: Rules
    words: Words
    also: tuple[str, ...] = ()  # other names that people know it by

    @property
    def family(self) -> str:
        return self.game.name

    @property
    def table_sizes(self) -> range:
        return self.game.table_sizes

    @property
    def pack(self) -> Cards:
        return self.game.pack(self.rules)

    @property
    def hand_sizes(self) -> range:
        return self.game.hand_sizes(self.rules)

    @property
    def chips_to_play(self) -> int:
        return self.game.chips_to_play(self.rules)

    @property
    def chips_to_join(self) -> int:
        return self.game.chips_to_join(self.rules)

    def least_stack(self, is_dealer: bool) -> int:
        return self.game.least_stack(self.rules, is_dealer)

    def holdings(self, cards: Cards) -> tuple[Holding, ...]:
        """What the known ones among `cards` amount to: a high, and perhaps a low."""
        if UNSEEN in cards:
            cards = tuple([card for card in cards if card is not UNSEEN])
        return self.game.holdings(self, tuple(cards))

    def deal(
        self,
        stacks: Sequence[int],
        pack: Cards | None,
        seed: int | None = None,
        carried: Json | None = None,
    ) -> Referee:
        """`pack` must be whole. Without one, the hand waits for each deal to be named."""
        sizes, count = self.table_sizes, len(stacks)
        if count not in sizes:
            raise PrialError(f"{self.title} takes {sizes[0]} to {sizes[-1]} players, not {count}")
        for seat, stack in enumerate(stacks):
            if type(stack) is not int or stack > MOST_CHIPS:
                raise PrialError(
                    f"{seat_name(seat)}'s stack should be a whole number, a billion at most"
                )
            if stack < (least := self.least_stack(seat == count - 1)):
                raise PrialError(
                    f"{seat_name(seat)}'s stack is {stack}, and it takes {least} to be dealt in"
                )
        return self.game.referee(self, stacks, pack, seed, carried or {})
