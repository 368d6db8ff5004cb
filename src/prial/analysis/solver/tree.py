"""The betting tree, as the referee plays it out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from prial.engine.hand import Hand
from prial.engine.moves import Move
from prial.errors import PrialError, one_of
from prial.games.brag.rules import BragRules
from prial.games.brag.view import BragView
from prial.games.registry import GAMES, deal

ANTE = BragRules().ante

Line = tuple[str, ...]  # the moves made so far


class Option(NamedTuple):
    move: str
    paid: tuple[int, ...]  # by each seat, once the move is made
    then: "Turn | None"  # None if the move ends the hand


@dataclass(frozen=True, eq=False, repr=False)
class Turn:
    """A state of the betting. Lines that lead to the same state share one Turn."""

    seat: int
    blind: tuple[bool, ...]
    paid: tuple[int, ...]
    stake: int
    options: tuple[Option, ...]
    nodes: int  # in the tree from here down, with endings
    open_options: int  # from here down, those of a player who has looked


@lru_cache(maxsize=16)
def first_turn(stack: int, *must_look: int) -> Turn:
    """The whole game. The seats in `must_look` may not play blind."""
    known: dict[object, Turn] = {}

    def option(hand: Hand, move: Move) -> Option:
        after = hand.copy()
        after.play(hand.to_act[0], move)
        view = _public_view(after)
        paid = tuple(player.paid for player in view.players)
        return Option(str(move), paid, None if after.over else turn(after, view, paid))

    def turn(hand: Hand, view: BragView, paid: tuple[int, ...]) -> Turn:
        seat, blind = hand.to_act[0], tuple(player.blind for player in view.players)
        state = (seat, blind, paid, view.stake)
        if state not in known:
            looks = blind[seat] and seat in must_look
            moves = [move for move in _moves(hand) if move.verb == "look" or not looks]
            options = tuple(option(hand, move) for move in moves)
            below = [each.then for each in options if each.then]
            nodes = 1 + len(options) - len(below) + sum(each.nodes for each in below)
            own = 0 if blind[seat] else len(options)
            open_options = own + sum(each.open_options for each in below)
            known[state] = Turn(*state, options, nodes, open_options)
        return known[state]

    hand = deal("brag", [stack, stack], seed=0)
    return turn(hand, _public_view(hand), (ANTE, ANTE))


def every_turn(turn: Turn, line: Line = ()) -> Iterator[tuple[Line, Turn]]:
    """Each decision in the tree, a turn before those below it."""
    yield line, turn
    for option in turn.options:
        if option.then:
            yield from every_turn(option.then, (*line, option.move))


def follow(stack: int, line: str | Iterable[str]) -> tuple[Line, list[Turn]]:
    """Read moves, listed or split by commas. Returns them tidied, and each turn on the way."""
    typed = line.split(",") if isinstance(line, str) else map(str, line)
    played = tuple(str(GAMES["brag"].read_move(move)) for move in typed if move.strip())
    turns = [first_turn(stack)]
    for move in played:
        options = {option.move: option.then for option in turns[-1].options}
        if move not in options:
            choices = one_of(list(options))
            raise PrialError(f"Move {len(turns)} can be {choices} in the solved game, not {move}")
        if not (then := options[move]):
            raise PrialError(f"Move {len(turns)}, {move}, ends the hand: there is no turn after it")
        turns.append(then)
    return played, turns


def _moves(hand: Hand) -> Iterator[Move]:
    """The legal moves of the seat whose turn it is, with two sizes of bet."""
    for move in hand.moves(hand.to_act[0]):
        yield move
        if move.amount and move.most and 2 * move.amount <= move.most:
            yield move.at(2 * move.amount)


def _public_view(hand: Hand) -> BragView:
    view = hand.view(None)
    assert isinstance(view, BragView)
    return view
