"""Moves as the page gets them: worded and priced, so that it can draw any as a button."""

from collections.abc import Iterable
from operator import attrgetter

from prial.engine.game import Preset
from prial.engine.moves import Move, written
from prial.engine.referee import Unlisted
from prial.room.protocol import state
from prial.room.settings import TableGame

_MOST_KEPT = 8192
# Every field but `side`. A Move would be a poor key: it is slow to hash, and equal ones may differ.
_FIELDS = attrgetter("verb", "amount", "card", "to", "spot", "most", "cost", "weight")
_described: dict[object, state.Move] = {}


def describe_moves(preset: Preset, moves: Iterable[Move]) -> list[state.Move]:
    """The descriptions are shared, and mustn't be changed."""
    found = []
    for move in moves:
        key = preset.game, preset.words, _key(move) if move.side else _FIELDS(move)
        if (described := _described.get(key)) is None:
            if len(_described) >= _MOST_KEPT:
                _described.clear()
            described = _described[key] = _describe(preset, move)
        found.append(described)
    return found


def describe_move(preset: Preset, move: Move) -> state.Move:
    return describe_moves(preset, [move])[0]


def _key(move: Move) -> object:
    return _FIELDS(move), move.side and _key(move.side)


def _describe(preset: Preset, move: Move) -> state.Move:
    verb, words = preset.game.verb(move), preset.words
    described: state.Move = {
        "text": str(move),
        "verb": move.verb,
        "cost": move.cost,
        "label": words.label(move),
        "detail": words.detail(move),
        "place": verb.place,
        "shortcut": verb.shortcut,
        "optional": verb.optional,
    }
    if move.amount is not None:
        described.update({"amount": move.amount, "most": move.most, "weight": move.weight})
        if move.most and move.most > move.amount:
            described["pattern"] = {"text": written(move, "{}"), "label": words.label(move, "{}")}
            amounts = sorted({min(times * move.amount, move.most) for times in verb.multiples})
            described["usual"] = describe_moves(preset, map(move.at, amounts))
    if move.card:
        described["card"] = move.card
    if move.to is not None:
        described["to"] = move.to
    if move.spot:
        described["spot"] = move.spot
    if move.side:
        described["side"] = describe_move(preset, move.side)
    return described


def describe_unlisted(preset: Preset, unlisted: Unlisted) -> state.Unlisted:
    verb = preset.game.verb(Move(unlisted.verb))
    return {
        "verb": verb.name,
        "label": preset.words.name(verb.name),
        "place": verb.place,
        "shortcut": verb.shortcut,
        "hint": unlisted.hint or unlisted.reason,
        "reason": unlisted.reason,
    }


def describe_choice(text: str, game: TableGame, place: int) -> state.Move:
    """The dealer's choice of a game."""
    return {
        "text": text,
        "verb": "choose",
        "cost": 0,
        "label": game.preset.title,
        "title": game.preset.title,
        "detail": game.summary,
        "place": None,
        "shortcut": str(place) if place < 10 else "",
        "optional": False,
    }
