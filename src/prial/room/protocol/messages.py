"""The state message. Its public part is written once a change, and each person's own is added."""

from collections.abc import Sequence
from functools import cache
from typing import cast

import orjson

from prial.engine.game import Game
from prial.engine.rules import Json
from prial.games.registry import GAMES
from prial.room.protocol import state
from prial.room.protocol.describe import describe_deal, describe_seat, describe_table, describe_view
from prial.room.protocol.moves import describe_choice, describe_moves, describe_unlisted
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
        self._table, self._skipper = table, pace.skipper(table)
        table_keys, self._seat_keys = _idle_keys(*GAMES.values())
        hand, self._seats = _NO_HAND, {}
        if table.play and story:
            self._story, self._stage = story, table.stage(table.play)
            self._seats = keys.seats_opened(table, table.play)
            self._absent = table.play.absent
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
            "turn": person.turn if person else 0,
            "moves": [],
            "ahead": [],
            "barred": {},
            "unlisted": [],
            "may_skip": person is not None and person.id == self._skipper,
            "you": None,
        }
        if person:
            seat = self._seats.get(person.id)
            own["you"] = self._you(person, seat)
            if self._table.status == "playing":
                if self._table.choosing == person.id:
                    games = enumerate(rotation.choices(self._table).items(), 1)
                    own["moves"] = [describe_choice(text, game, n) for n, (text, game) in games]
                elif seat is not None and person.id not in self._absent:
                    self._add_moves(own, seat)
        return self._public + as_json(own)[1:]

    def _you(self, person: Person, seat: int | None) -> state.You:
        if seat is None:
            return cast(state.You, {"id": person.id, "lines": [], **_NO_SEAT, **self._seat_keys})
        you = {
            "id": person.id,
            "lines": self._story.asides(seat),
            **describe_seat(self._stage.hand, seat),
            **self._seat_keys,
            **vars(self._stage.seat_keys(seat)),
        }
        return cast(state.You, you)

    def _add_moves(self, own: state.OwnPart, seat: int) -> None:
        hand = self._stage.hand
        if moves := self._stage.moves(seat):
            own["moves"] = describe_moves(hand.preset, moves)
        if seat in self._to_act:
            for unlisted in hand.unlisted(seat):
                own["unlisted"].append(describe_unlisted(hand.preset, unlisted))
                own["barred"][unlisted.verb] = unlisted.reason
        elif self._to_act and (stay := hand.staying(seat)):
            ahead = (hand.preset.game.giving_up, stay) if stay.cost else (stay,)
            own["ahead"] = describe_moves(hand.preset, ahead)


@cache
def _idle_keys(*games: Game) -> tuple[Json, Json]:
    """Every game's keys are in every state: at its top, and in `you`."""
    return (
        {key: idle for game in games for key, idle in vars(game.stage.TableKeys()).items()},
        {key: idle for game in games for key, idle in vars(game.stage.SeatKeys()).items()},
    )


def as_json(value: object) -> bytes:
    return orjson.dumps(value, as_plain)
