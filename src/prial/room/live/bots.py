"""Putting a seat's decision to a bot or the coach: they get its view and its moves, and no more."""

from dataclasses import asdict
from random import Random
from typing import NamedTuple

from prial.bots import BOTS, advise
from prial.cards import read_cards
from prial.engine.moves import Move
from prial.engine.view import View
from prial.errors import PrialError
from prial.games.brag.view import BragView
from prial.room.protocol.describe import Json, recalled
from prial.room.refusal import Refused, log, log_fault
from prial.room.table import playing
from prial.room.table.model import Person, Table


class Question(NamedTuple):
    person: str
    turn: int
    bot: str | None
    view: View
    moves: tuple[Move, ...]


def question(table: Table, person: Person) -> Question:
    play = table.in_play
    seat = play and play.seat_of(person)
    if not play or seat is None or seat not in playing.seats_to_act(play):
        raise Refused("not_now", "It isn't your turn")
    view = play.hand.view(seat)
    if isinstance(view, BragView) and (memory := recalled(table, person)):
        view.due = read_cards(memory["due"])
    return Question(person.id, person.turn, person.bot, view, play.hand.moves(seat))


def for_bots(table: Table) -> list[Question]:
    return [question(table, person) for person in playing.awaited(table) if person.bot]


def decide(questions: list[Question]) -> list[str | None]:
    """In the worker: each bot's move, or None from one that failed."""
    answers: list[str | None] = []
    for asked in questions:
        try:
            answers.append(str(BOTS[str(asked.bot)](asked.view, asked.moves, Random())))
        except Exception as fault:
            log_fault(f"a {asked.bot} bot was thinking", fault)
            answers.append(None)
    return answers


def coach(asked: Question) -> Json:
    """In the worker."""
    return {"type": "coach", "turn": asked.turn, **asdict(advise(asked.view, asked.moves))}


def play_answers(table: Table, questions: list[Question], answers: list[str | None]) -> None:
    """Play those that are still wanted. A bot without a legal answer checks or folds."""
    for asked, answer in zip(questions, answers, strict=True):
        person = table.people.get(asked.person)
        if table.status != "playing" or person is None or person.turn != asked.turn:
            continue
        try:
            playing.make_move(table, person, asked.turn, answer or "")
        except PrialError:
            log.warning("A %s bot at table %.6s gave no legal move", person.bot, table.id)
            playing.move_for(table, person)
