"""The state message. Its public part is made once a change, and each seat's own part is added."""

from collections.abc import Sequence

import orjson

from prial.engine.backstage import barred, cards_drawn, secrets
from prial.engine.moves import Move
from prial.room.protocol.describe import (
    Json,
    Telling,
    describe_choices,
    describe_deal,
    describe_move,
    describe_seat,
    describe_table,
    describe_view,
    recalled,
)
from prial.room.settings import as_plain
from prial.room.table import keys, playing
from prial.room.table.model import ChatLine, Person, Play, Table

_STORY_LINES = 12
_NO_HAND: Json = {"view": None, "window": None, "loan": None, "story": {"first": 0, "lines": []}}
_NO_SEAT: Json = {"seat": None, "cards": (), "holdings": (), "pending": None}
_NO_SEAT |= {"memory": None, "draft": None, "may_ask_loan": False}
_SPECTATOR = b'"turn":0,"moves":[],"barred":{},"you":null'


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
        self._own: dict[Person, _OwnPart] = {}
        self._to_act: tuple[int, ...] = ()
        self._stage: object = None

    def public(self, timing: Json, chat: Sequence[ChatLine]) -> bytes:
        """What everyone is told. It comes before `whole`."""
        hand = _NO_HAND
        if (play := self._table.play) and self._telling:
            hand = _describe_hand(play, self._telling)
            view = hand["view"]
            self._to_act = view["to_act"]
            # What a waiting seat may do or know changes only with these, or as loans are offered.
            moves = len(play.moves) if playing.allows_loans(play) else 0
            self._stage = view["phase"], cards_drawn(play.hand), moves
        return b",".join((self._about, _members({**hand, **timing, "chat": chat})))

    def whole(self, public: bytes, person: Person | None) -> bytes:
        if person is None:
            return _object(public, _SPECTATOR)
        if (own := self._own.get(person)) is None:
            own = self._own[person] = _OwnPart(self._table, person)
        if own.turn != person.turn or own.seat in self._to_act or own.stage != self._stage:
            own.stage = self._stage
            own.catch_up()
        return _object(public, own.text)


class _OwnPart:
    """One person's moves and cards. Most moves by others change neither."""

    def __init__(self, table: Table, person: Person) -> None:
        self._table, self._person = table, person
        self.seat = keys.seat_opened(person, table.play) if table.play else None
        self.stage: object = None
        self.turn = -1
        self.text = b""
        self._you: Json = {"id": person.id, **_NO_SEAT}
        self._secrets: object = None
        self._moves: tuple[Move, ...] = ()

    def catch_up(self) -> None:
        table, person, seat = self._table, self._person, self.seat
        if seat is None or (play := table.play) is None:
            self._describe([], {})
            return
        known, moves = secrets(play.hand, seat), playing.moves(table, seat)
        if known != self._secrets:
            self._you.update(describe_seat(play, play.hand, seat), memory=recalled(table, person))
        # Moves are compared by identity, since equal ones may differ in range and cost.
        elif moves is self._moves and person.turn == self.turn:
            return
        self._secrets, self._moves = known, moves
        draft = play.window[seat].draft if play.window else None
        is_to_act = bool(moves) and seat in play.hand.to_act
        self._you["draft"] = draft and {"ante": draft[0], "pair_plus": draft[1]}
        self._you["may_ask_loan"] = is_to_act and playing.may_ask_loan(table, play, seat)
        offered = [describe_move(move) for move in moves]
        self._describe(offered, barred(play.hand, seat) if is_to_act else {})

    def _describe(self, moves: list[Json], barred: dict[str, str]) -> None:
        table, person = self._table, self._person
        if table.choosing == person.id and table.status == "playing":
            moves = describe_choices(table)
        self.turn = turn = person.turn
        self.text = _members({"turn": turn, "moves": moves, "barred": barred, "you": self._you})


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


def as_json(value: object) -> bytes:
    return orjson.dumps(value, as_plain)


def _members(value: Json) -> bytes:
    """A JSON object without its braces, ready to be joined to others."""
    return as_json(value)[1:-1]


def _object(public: bytes, own: bytes) -> bytes:
    # Not `%`, which asks for too much memory and gives back the end. Lasting things settle there,
    # the next message doesn't fit the gap, and a full room grows by 3 MB a minute.
    return b"".join((b"{", public, b",", own, b"}"))
