"""Moves as the page gets them: worded and priced, so that it can draw any as a button."""

from functools import lru_cache

from prial.engine.game import Game, Preset
from prial.engine.moves import Move, written
from prial.engine.referee import Unlisted
from prial.engine.words import Words
from prial.room.protocol import state
from prial.room.settings import TableGame


def describe_move(preset: Preset, move: Move) -> state.Move:
    """The result is shared, and mustn't be changed."""
    return _describe(preset.game, preset.words, move, _terms(move))


def _terms(move: Move) -> object:
    """What equal moves may still differ in."""
    return move.most, move.cost, move.weight, move.side and _terms(move.side)


@lru_cache(maxsize=8192)
def _describe(game: Game, words: Words, move: Move, _: object) -> state.Move:
    verb = game.verb(move)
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
            usual = map(move.at, amounts)
            described["usual"] = [_describe(game, words, bet, _terms(bet)) for bet in usual]
    if move.card:
        described["card"] = move.card
    if move.to is not None:
        described["to"] = move.to
    if move.spot:
        described["spot"] = move.spot
    if move.side:
        described["side"] = _describe(game, words, move.side, _terms(move.side))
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
