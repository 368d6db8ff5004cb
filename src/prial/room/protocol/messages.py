"""The state message. Its public part is written once a change, and each person's own is added."""

from collections.abc import Sequence
from functools import cache

import orjson

from prial.engine.game import Game
from prial.engine.moves import FOLD
from prial.engine.rules import Json
from prial.games.registry import GAMES
from prial.room.protocol import state
from prial.room.protocol.describe import describe_deal, describe_seat, describe_table, describe_view
from prial.room.protocol.moves import describe_choice, describe_move, describe_unlisted
from prial.room.protocol.story import Story
from prial.room.settings import as_plain
from prial.room.table import keys, pace, rotation
from prial.room.table.model import ChatLine, Person, Table

_STORY_LINES = 12  # after the first message, which has them all
_NO_HAND: state.HandPart = {"deal": None, "view": None, "story": {"first": 0, "lines": []}}
_NO_SEAT: state.Seat = {
    "seat": None,
    "cards": (),
    "holdings": (),
    "pending": None,
    "pending_move": None,
    "revealed": (),
}


class StateMessage:
    """Good until the table next changes."""

    def __init__(
        self,
        table: Table,
        story: Story | None,
        timing: state.Timing,
        chat: Sequence[ChatLine],
        *,
        is_first: bool = False,
    ) -> None:
        self._table, self._story = table, story
        self._stage = table.stage(table.play) if table.play else None
        table_keys, self._seat_keys = _idle_keys(*GAMES.values())
        hand = _NO_HAND
        if table.play and story and self._stage:
            told = 0 if is_first else len(story.lines)
            story.catch_up(table.play.hand)
            first = max(0, min(told, len(story.lines) - _STORY_LINES))
            self._to_act = self._stage.to_act
            hand = {
                "deal": describe_deal(table.play),
                "view": describe_view(table.play.hand, self._to_act, story),
                "story": {"first": first, "lines": story.lines[first:]},
            }
            table_keys = table_keys | vars(self._stage.table_keys())
        news: state.News = {
            "type": "state",
            "hand": table.hands,
            "choosing": table.choosing,
            "chat": chat,
        }
        public = {**news, **describe_table(table), **hand, **timing, **table_keys}
        self._public = as_json(public).removesuffix(b"}") + b","

    def for_person(self, person: Person | None) -> bytes:
        """None is a spectator."""
        own: state.OwnPart = {
            "turn": 0,
            "moves": [],
            "ahead": [],
            "barred": {},
            "unlisted": [],
            "may_skip": False,
            "you": None,
        }
        if person:
            self._fill_in(own, person)
        return self._public + as_json(own).removeprefix(b"{")

    def _fill_in(self, own: state.OwnPart, person: Person) -> None:
        table, play, stage = self._table, self._table.play, self._stage
        seat = keys.seat_opened(person, play) if play else None
        you: state.You = {"id": person.id, "lines": [], **_NO_SEAT}
        added = self._seat_keys
        if play and stage and self._story and seat is not None:
            you.update(describe_seat(play.hand, seat))  # type: ignore[typeddict-item]
            you["lines"] = self._story.asides(seat)
            if table.status == "playing" and person.id not in play.absent:
                self._add_moves(own, seat)
            added = added | vars(stage.seat_keys(seat))
        if table.choosing == person.id and table.status == "playing":
            games = enumerate(rotation.choices(table).items(), 1)
            own["moves"] = [describe_choice(text, game, n) for n, (text, game) in games]
        you.update(added)  # type: ignore[typeddict-item]
        own["may_skip"] = pace.may_skip(table, person)
        own["turn"], own["you"] = person.turn, you

    def _add_moves(self, own: state.OwnPart, seat: int) -> None:
        assert self._stage
        hand = self._stage.hand
        preset = hand.preset
        own["moves"] = [describe_move(preset, move) for move in self._stage.moves(seat)]
        if seat in self._to_act:
            unlisted = hand.unlisted(seat)
            own["unlisted"] = [describe_unlisted(preset, each) for each in unlisted]
            own["barred"] = {each.verb: each.reason for each in unlisted}
        elif self._to_act and (stay := hand.staying(seat)):
            ahead = (FOLD, stay) if stay.cost else (stay,)
            own["ahead"] = [describe_move(preset, move) for move in ahead]


@cache
def _idle_keys(*games: Game) -> tuple[Json, Json]:
    """Every game's keys are in every state: at its top, and in `you`."""
    return (
        {key: idle for game in games for key, idle in vars(game.stage.TableKeys()).items()},
        {key: idle for game in games for key, idle in vars(game.stage.SeatKeys()).items()},
    )


def as_json(value: object) -> bytes:
    return orjson.dumps(value, as_plain)
