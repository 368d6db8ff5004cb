"""Moves, and their notation."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache

from prial.cards import Card, read_cards
from prial.errors import PrialError, one_of, quoted


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One thing a seat may do. `str(move)` can be played as it is.

    A listed move with an `amount` stands for every amount from that up to `most`.
    """

    verb: str
    amount: int | None = None
    _: KW_ONLY
    card: Card | None = None
    to: int | None = None  # the seat that a loan goes to
    spot: str | None = None  # where a casino bet goes: "ante" or "pair_plus"
    side: "Move | None" = None  # a second casino bet, placed with this one
    most: int | None = field(default=None, compare=False)
    cost: int = field(default=0, compare=False)  # the chips it takes, at `amount`
    weight: int = field(default=1, compare=False)  # what each chip counts as: 2 when blind

    def at(self, amount: int) -> "Move":
        """A listed move, for another amount in its range."""
        cost = self.cost + amount - (self.amount or 0)
        # Spelt out, since `replace` would take most of the time that checking a bet does.
        return Move(
            self.verb, amount, card=self.card, to=self.to, spot=self.spot, side=self.side,
            most=amount, cost=cost, weight=self.weight,
        )  # fmt: skip

    def __str__(self) -> str:
        text = self.verb
        if self.to is not None:
            text += f" {seat_name(self.to)}"
        if self.spot is not None:
            text += f" {self.spot}"
        if self.amount is not None:
            text += f" {self.amount}"
        if self.card is not None:
            text += f" {self.card}"
        return f"{text} {self.side.spot} {self.side.amount}" if self.side else text

    def __repr__(self) -> str:
        return f"<Move {_with_range(self)}>"


FOLD = Move("fold")

_AMOUNT = r"(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})"
_PAIR_PLUS = re.compile(r"pair[ -]?plus")
_HINTS = {
    "bet": "a bet names a whole number of chips",
    "raise": "a raise names a whole number of chips",
    "lend": "a loan names a seat and a whole number of chips",
    "grab": "name one card",
    "replace": "name one card",
}
_BARE = ("fold", "look", "see", "cover", "skip", "play", "check", "call", "keep")


def seat_name(seat: int) -> str:
    return f"p{seat + 1}"


def read_move(text: str) -> Move:
    """Read a move of any game. Whether it is legal is for the hand to say."""
    if len(text) > 200:
        raise PrialError(f"{quoted(text)} is not a move")
    return _read_words(_PAIR_PLUS.sub("pair_plus", " ".join(text.lower().split())))


@lru_cache(maxsize=4096)
def _read_words(text: str) -> Move:
    verb, _, rest = text.partition(" ")
    if text in _BARE:
        return Move(text)
    if verb in ("grab", "replace") and len(cards := read_cards(rest)) == 1:
        return Move(verb, card=cards[0])
    if match := re.fullmatch(rf"(?:bet|raise|raise to) {_AMOUNT}", text):
        return Move(verb, _chips(match[1]))
    if match := re.fullmatch(rf"lend p([1-9]) {_AMOUNT}", text):
        return Move(verb, _chips(match[2]), to=int(match[1]) - 1)
    if match := re.fullmatch(
        rf"bet (ante|pair_plus) {_AMOUNT}(?:,? (?!\1)(ante|pair_plus) {_AMOUNT})?", text
    ):
        bets = [Move(verb, _chips(match[n + 1]), spot=match[n]) for n in (1, 3) if match[n]]
        bets.sort(key=lambda bet: bet.spot != "ante")
        return replace(bets[0], side=bets[1]) if bets[1:] else bets[0]
    hint = f" ({_HINTS[verb]})" if verb in _HINTS else ""
    raise PrialError(f"{quoted(text)} is not a move{hint}")


def _chips(digits: str) -> int:
    return int(digits.replace(",", ""))


def offer(moves: Sequence[Move], stack: int) -> str:
    """Listed moves as advice: "bet 4 or more, or fold"."""
    choices = [
        f"{move} or more"
        if move.verb == "bet" and not move.spot and move.amount != move.most == stack
        else _with_range(move)
        for move in moves
        if not move.side
    ]
    if any(" or " in choice for choice in choices) and len(choices) > 1:
        return ", ".join(choices[:-1]) + ", or " + choices[-1]
    return one_of(choices)


def _with_range(move: Move) -> str:
    ranged = move.most not in (None, move.amount) and not move.side
    return f"{move} to {move.most}" if ranged else str(move)
