"""The interface that every game's referee shares."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any, ClassVar, Self

from prial.cards import PACK, UNSEEN, Card, Cards, shuffled
from prial.engine.moves import Move, offer, read_move, seat_name
from prial.engine.rules import MOST_CHIPS, Rules
from prial.engine.view import Action, Deal, Holding, Result, View
from prial.errors import IllegalMove, PrialError


def chance(seed: int | str | None) -> Random:
    """Repeatable with a seed; without one, the operating system's randomness."""
    return SystemRandom() if seed is None else Random(seed)


class Hand(ABC):
    """One hand of one game, from the deal to the payout. Make one with `prial.deal`.

    `_list_moves` alone says what is legal; `_objection` only words the refusal. A game keeps its
    state in plain values and flat lists of them, which is what lets `copy` serve them all.
    """

    game: ClassVar[str]
    _table_sizes: ClassVar[range]
    rules: Rules

    def __init__(
        self, rules: Rules, stacks: Sequence[int], pack: Cards | None, seed: int | None = None
    ) -> None:
        """Without a `pack`, the hand waits for each deal to be named, as a record names them."""
        self.rules = rules
        self.starting_stacks = tuple(stacks)
        self.to_act: tuple[int, ...] = ()
        self.result: Result | None = None
        self.names: tuple[str, ...] | None = None
        self._seats = range(len(self.starting_stacks))
        self._check_stacks()
        self._stacks = list(self.starting_stacks)
        self._paid = [0] * len(self._seats)
        self._seed = seed
        self._log: list[Action | Deal] = []  # everything, secrets included
        self._history: list[Action] = []  # the moves that the table saw
        self._offers: dict[int, tuple[Move, ...]] = {}
        self._due: list[tuple[int | str, int]] = []  # deals owed: to whom, and how many cards
        self._stock = pack
        self._drawn = 0
        self._has_gaps = False
        self._begin()
        self._deal_from_stock()

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._stacks)

    def moves(self, seat: int) -> tuple[Move, ...]:
        """What `seat` may do now. Out of turn that is only optional moves, such as a look."""
        moves = self._offers.get(seat)
        if moves is None:
            if seat not in self.to_act:
                self._check_seat(seat)
            moves = self._offers[seat] = self._list_moves(seat) if self.to_act else ()
        return moves

    def check(self, seat: int, move: Move | str) -> Move:
        """The move with its cost filled in, if `seat` could play it. Else raises IllegalMove."""
        self._check_seat(seat)
        try:
            wanted = read_move(str(move))
        except PrialError as error:
            raise self._refusal(seat, str(error)) from None
        if accepted := self._match(seat, wanted):
            return accepted
        raise self._refusal(seat, self._why_not(seat, wanted))

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        for listed in self._offers.get(seat, ()):
            if listed is move:  # it was legal when listed, and nothing has happened since
                break
        else:
            move = self.check(seat, move)
        if self._has_gaps:
            # Only playing the move tells whether it would turn up a "??", so try it on a copy.
            trial = self.copy()
            trial._has_gaps = False
            trial.play(seat, move)
        self._make(seat, move)

    def view(self, seat: int | None) -> View:
        """What `seat` may know. None is a spectator."""
        view = self._public_view()
        if seat is not None:
            self._check_seat(seat)
            view.seat = seat
            view.cards, view.pending = self._secrets(seat)
        return view

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(
            (name, value.copy() if isinstance(value, list | dict | set) else value)
            for name, value in vars(self).items()
        )
        return twin

    def next_pack(self) -> Cards:
        """The pack for the next hand, top card first, to give to `prial.deal`."""
        if not self.over:
            raise PrialError("The next pack isn't ready until this hand is over")
        # The cards are part of the seed, so one seed can serve hand after hand.
        return self._gather(chance(None if self._seed is None else f"{self._seed} {self._stock}"))

    def __repr__(self) -> str:
        waiting = ", ".join(map(seat_name, self.to_act)) or "the deal"
        return f"<{self.game} hand, {'over' if self.over else f'waiting for {waiting}'}>"

    # What each game supplies.

    @staticmethod
    def _pack(rules: Any) -> Cards:
        """Every card that the game uses."""
        return PACK

    @staticmethod
    def _least_stack(rules: Any, is_dealer: bool) -> int:
        """The chips needed to be dealt in."""
        return 1

    @staticmethod
    @abstractmethod
    def _hand_sizes(rules: Any) -> range:
        """From the cards that play to the cards that a player ends with."""

    @staticmethod
    @abstractmethod
    def _holdings(rules: Any, cards: Cards) -> tuple[Holding, ...]:
        """What known cards amount to: the high, then the low if the game and the cards have one."""

    @abstractmethod
    def _begin(self) -> None:
        """Set up, take antes, and either call for cards or name who acts."""

    @abstractmethod
    def _receive(self, to: int | str, cards: Cards) -> None:
        """Take one deal. After the last that was due, `_due` is empty and play goes on."""

    @abstractmethod
    def _list_moves(self, seat: int) -> tuple[Move, ...]: ...

    @abstractmethod
    def _objection(self, seat: int, move: Move) -> str | None:
        """Why an unlisted move is wrong, if there is more to say than "not now"."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def _public_view(self) -> View: ...

    @abstractmethod
    def _secrets(self, seat: int) -> tuple[Cards, Move | None]:
        """The seat's cards as it knows them, and its choice that others haven't seen."""

    @abstractmethod
    def _log_seen_by(self, seat: int | None) -> list[Action | Deal]: ...

    def _barred(self, seat: int) -> dict[str, str]:
        """By verb, why the seat to act can't make a move that a player would expect to."""
        return {}

    def _gather(self, rng: Random) -> Cards:
        return shuffled(self._pack(self.rules), rng)

    # What each game may use.

    def _pay(self, seat: int, chips: int) -> None:
        self._stacks[seat] -= chips
        self._paid[seat] += chips

    def _finish(self, result: Result) -> None:
        self.result = result
        self.to_act = ()

    def _shared_view(self, phase: str, pots: Sequence[int]) -> dict[str, Any]:
        return {
            "game": self.game,
            "rules": self.rules,
            "phase": "over" if self.result else "dealing" if self._due else phase,
            "to_act": self.to_act,
            "pots": () if self.result else tuple(pots),
            "history": tuple(self._history),
            "result": self.result,
        }

    @staticmethod
    def _turn_up(whose: str, cards: Sequence[Card]) -> None:
        if UNSEEN in cards:
            raise IllegalMove(f"{whose} cards would be face up here, so they can't be ??")

    def _make(self, seat: int, move: Move) -> None:
        action = Action(seat, move)
        self._offers.clear()
        self._log.append(action)
        self._history.append(action)
        self._apply(seat, move)
        if self._due:
            self._deal_from_stock()

    def _match(self, seat: int, wanted: Move) -> Move | None:
        for listed in self.moves(seat):
            if listed.verb != wanted.verb or listed.spot != wanted.spot or listed.side:
                continue
            if listed.most in (None, listed.amount):
                if listed == wanted:
                    return listed
            elif (
                listed.amount and listed.most and wanted.amount and listed.to == wanted.to
                and listed.amount <= wanted.amount <= listed.most
            ):  # fmt: skip
                return listed.at(wanted.amount)
        return None

    def _why_not(self, seat: int, move: Move) -> str:
        if self.over:
            return "The hand is over"
        if self._due:
            return "The cards are still being dealt"
        if reason := self._objection(seat, move):
            return reason
        return f"You can't {move.verb} now" if seat in self.to_act else "It isn't your turn"

    def _refusal(self, seat: int, reason: str) -> IllegalMove:
        if seat in self.to_act:
            return IllegalMove(reason, offer(self.moves(seat), self._stacks[seat]))
        waiting = " and ".join(map(seat_name, self.to_act))
        return IllegalMove(reason, waiting and f"the hand is waiting for {waiting}")

    def _deal_from_stock(self) -> None:
        stock = self._stock
        while self._due and stock:
            start = self._drawn
            self._drawn += self._due[0][1]
            self._deal(stock[start : self._drawn])

    def _deal(self, cards: Cards) -> None:
        to, _ = self._due.pop(0)
        self._offers.clear()
        self._log.append(Deal(to, cards))
        self._receive(to, cards)

    def _check_seat(self, seat: int) -> None:
        if seat not in self._seats:
            raise IllegalMove(f"There is no seat {seat!r}", f"they are 0 to {self._seats[-1]}")

    def _check_stacks(self) -> None:
        sizes, count = self._table_sizes, len(self._seats)
        if count not in sizes:
            raise PrialError(f"{self.game} takes {sizes[0]} to {sizes[-1]} players, not {count}")
        for seat, stack in enumerate(self.starting_stacks):
            if type(stack) is not int or stack > MOST_CHIPS:
                raise PrialError(
                    f"{seat_name(seat)}'s stack should be a whole number, a billion at most"
                )
            if stack < (least := self._least_stack(self.rules, seat == count - 1)):
                raise PrialError(
                    f"{seat_name(seat)}'s stack is {stack}, and it takes {least} to be dealt in"
                )
