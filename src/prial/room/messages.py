"""The state message. Its public part is made once a change, and each seat's own part is added."""

from decimal import Decimal

import orjson

from prial.games.backstage import barred, secrets
from prial.games.moves import Move
from prial.room.settings import Settings
from prial.room.state import (
    Json,
    Telling,
    describe_deal,
    describe_move,
    describe_seat,
    describe_table,
    describe_view,
    recalled,
)
from prial.room.table import dealing, keys, playing
from prial.room.table.model import Person, Play, Table

_STORY_LINES = 12
_NO_HAND = {"view": None, "window": None, "loan": None, "story": {"first": 0, "lines": []}}
_NO_SEAT = {"seat": None, "cards": (), "holdings": (), "pending": None}


class Messages:
    """Serves while only moves are made in one hand, and reuses whatever a move can't change.

    After any other change, make a new one.
    """

    def __init__(self, table: Table, earlier: "Messages | None") -> None:
        self._table = table
        self._telling: Telling | None = earlier._telling if earlier else None
        if table.play and (not self._telling or self._telling.number != table.play.number):
            self._telling = Telling(table.play)
        about = {"type": "state", "hand": table.hands, "choosing": table.choosing}
        deal = table.play and describe_deal(table.play)
        self._about = _members(about | describe_table(table) | {"deal": deal})
        self._own: dict[str, tuple[object, tuple[Move, ...], str]] = {}

    def public(self, clock: Json | None) -> str:
        """What everyone is told."""
        play = self._table.play
        hand = _describe_hand(play, self._telling) if play and self._telling else dict(_NO_HAND)
        hand["clock"] = clock
        return f"{self._about},{_members(hand)}"

    def whole(self, public: str, person: Person | None, chat: object) -> str:
        own = self._own_part(person) if person else '"turn":0,"moves":[],"barred":{},"you":null'
        return f'{{{public},{own},"chat":{as_json(chat) if chat else "[]"}}}'

    def _own_part(self, person: Person) -> str:
        table, play = self._table, self._table.play
        if not play or (seat := keys.seat_opened(person, play)) is None:
            return _members(_describe_own(table, person, None, ()))
        facts, moves = (person.turn, secrets(play.hand, seat)), playing.moves(table, seat)
        known = self._own.get(person.id)
        # Moves are compared by identity, since equal ones may differ in range and cost.
        if known is None or known[0] != facts or known[1] is not moves:
            own = _members(_describe_own(table, person, seat, moves))
            known = self._own[person.id] = facts, moves, own
        return known[2]


def _describe_hand(play: Play, telling: Telling) -> Json:
    view = describe_view(play.hand.view(None), telling)
    view["to_act"] = playing.seats_to_act(play)
    first = max(0, min(len(telling.lines) - _STORY_LINES, len(telling.history) - 1))
    is_asking = play.loan_declined is not None and play.hand.to_act
    return {
        "view": view,
        "story": {"first": first, "lines": telling.lines[first:]},
        "window": play.window
        and [{"ante": s.ante, "pair_plus": s.pair_plus, "ready": s.ready} for s in play.window],
        "loan": {"seat": play.hand.to_act[0], "declined": play.loan_declined}
        if is_asking
        else None,
    }


def _describe_own(table: Table, person: Person, seat: int | None, moves: tuple[Move, ...]) -> Json:
    you: Json = {"id": person.id, **_NO_SEAT, "memory": None, "draft": None, "may_ask_loan": False}
    offered = [describe_move(move) for move in moves]
    own: Json = {"turn": person.turn, "moves": offered, "barred": {}, "you": you}
    if (play := table.play) and seat is not None:
        you.update(describe_seat(play, play.hand, seat), memory=recalled(table, person))
        if play.window and (draft := play.window[seat].draft):
            you["draft"] = {"ante": draft[0], "pair_plus": draft[1]}
        if moves and seat in play.hand.to_act:
            own["barred"] = barred(play.hand, seat)
            you["may_ask_loan"] = playing.may_ask_loan(table, play, seat)
    if table.choosing == person.id and table.status == "playing":
        own["moves"] = [
            {"text": text, "verb": "choose", "cost": 0, "title": game.preset.title}
            for text, game in dealing.choices(table).items()
        ]
    return own


def as_json(value: object) -> str:
    return orjson.dumps(value, _plain).decode()


def _members(value: Json) -> str:
    """A JSON object without its braces, ready to be joined to others."""
    return as_json(value)[1:-1]


def _plain(value: object) -> object:
    if isinstance(value, Settings):
        return vars(value)
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError
