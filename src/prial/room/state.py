"""What clients are told. The public part is made once a change, and each seat's part is added."""

from decimal import Decimal
from typing import Any

import orjson

from prial.cards import Cards
from prial.games.backstage import barred, secrets
from prial.games.brag import BragRules
from prial.games.hand import Hand
from prial.games.moves import Move
from prial.games.view import View
from prial.records.story import tell_action, tell_result
from prial.room.settings import Settings
from prial.room.table import dealing, keys, memory, playing
from prial.room.table.model import Person, Play, Table

Json = dict[str, Any]

_STORY_LINES = 12
_IN_EVERY_VIEW = ("phase", "to_act", "players", "pots", "result")


class Telling:
    """What has been said of a hand, kept so that each move and holding is worded only once."""

    def __init__(self, play: Play) -> None:
        self.number, self._names = play.number, play.names
        self.history: list[str] = []
        self.lines: list[str] = []
        self._seats: dict[tuple[int, Cards, Move | None], Json] = {}

    def seat(self, play: Play, seat: int) -> Json:
        known = (seat, *secrets(play.hand, seat))
        if known not in self._seats:
            self._seats[known] = describe_seat(play, play.hand, seat)
        return self._seats[known]

    def catch_up(self, view: View) -> None:
        for action in view.history[len(self.history) :]:
            self.history.append(str(action))
            self.lines.append(tell_action(action, self._names))
        if view.result and len(self.lines) == len(self.history):
            self.lines += tell_result(view.result, self._names)


def describe_view(view: View, telling: Telling) -> Json:
    """A spectator's view."""
    telling.catch_up(view)
    described = {name: getattr(view, name) for name in _IN_EVERY_VIEW + view._table_fields}
    return described | {"history": telling.history[:]}


def describe_deal(play: Play) -> Json:
    return {
        "game": play.game.game,
        "family": play.game.preset.game,
        "title": play.game.preset.title,
        "rules": play.game.rules,
        "seats": play.seats,
        "names": play.names,
        "shuffled": play.shuffled,
    }


def describe_seat(play: Play, hand: Hand, seat: int) -> Json:
    cards, pending = secrets(hand, seat)
    return {
        "seat": seat,
        "cards": cards,
        "holdings": [
            {"way": holding.way, "name": holding.name, "cards": holding.cards}
            for holding in play.game.preset.holdings(cards)
        ],
        "pending": pending and str(pending),
    }


def describe_table(table: Table) -> Json:
    stacks = {sitting.player: sitting.stack for sitting in table.night.sittings}
    return {
        "table": {
            "id": table.id,
            "night": table.night.number,
            "status": table.status,
            "ending": table.ending,
            "host": table.acting_host,
            "locked": table.locked,
            "coach": has_coach(table),
            "notice": table.notice,
            "backer": table.night.backer,
            "chip_value": table.night.chip_value,
            "settings": table.settings,
            "games": [
                {
                    "game": game.game,
                    "title": game.preset.title,
                    "rules": game.rules,
                    "unavailable": dealing.too_big_for(table, game),
                }
                for game in table.games
            ],
        },
        "players": [
            {
                "id": person.id,
                "name": person.name,
                "bot": person.bot,
                "chair": person.chair,
                "stack": stacks[person.id],
                "bank": round(person.bank, 1),
                "connected": bool(person.bot) or person.id in table.present,
                "sitting_out": person.sitting_out,
                "leaving": person.leaving,
                "wants_rebuy": person.wants_rebuy,
            }
            for person in table.people.values()
            if person.id in stacks
        ],
    }


def has_coach(table: Table) -> bool:
    if table.settings.coach == "against_bots":
        return sum(not person.bot for person in table.seated) == 1
    return table.settings.coach == "on"


def public_state(table: Table, telling: Telling | None, clock: Json | None) -> str:
    """What everyone is told, as a JSON object that hasn't been closed."""
    state = {"type": "state", "hand": table.hands, "choosing": table.choosing, "clock": clock}
    state |= describe_table(table)
    state |= {"deal": None, "view": None, "window": None, "loan": None}
    state["story"] = {"first": 0, "lines": []}
    if (play := table.play) and telling:
        view = describe_view(play.hand.view(None), telling)
        first = max(0, min(len(telling.lines) - _STORY_LINES, len(telling.history) - 1))
        state |= {
            "deal": describe_deal(play),
            "view": view | {"to_act": playing.seats_to_act(play)},
            "story": {"first": first, "lines": telling.lines[first:]},
        }
        if play.window is not None:
            state["window"] = [
                {"ante": slip.ante, "pair_plus": slip.pair_plus, "ready": slip.ready}
                for slip in play.window
            ]
        if play.loan_declined is not None and play.hand.to_act:
            state["loan"] = {"seat": play.hand.to_act[0], "declined": play.loan_declined}
    return _as_json(state)[:-1]


def state_for(
    table: Table, telling: Telling | None, person: Person | None, public: str, chat: object
) -> str:
    """The whole state message for one listener."""
    own: Json = {"turn": 0, "moves": [], "barred": {}, "you": None, "chat": chat}
    if person:
        own |= _own_part(table, telling, person)
    return f"{public},{_as_json(own)[1:]}"


def _as_json(value: Json) -> str:
    return orjson.dumps(value, _plain).decode()


def _plain(value: object) -> object:
    if isinstance(value, Settings):
        return vars(value)
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError


def _own_part(table: Table, telling: Telling | None, person: Person) -> Json:
    you: Json = {"id": person.id, "seat": None, "cards": (), "holdings": (), "pending": None}
    you |= {"memory": None, "draft": None, "may_ask_loan": False}
    own: Json = {"turn": person.turn, "you": you}
    if telling and (play := table.play) and (seat := keys.seat_opened(person, play)) is not None:
        you |= telling.seat(play, seat)
        you["memory"] = recalled(table, person)
        if play.window and (draft := play.window[seat].draft):
            you["draft"] = {"ante": draft[0], "pair_plus": draft[1]}
        moves = playing.moves(table, seat)
        own["moves"] = [_describe_move(move) for move in moves]
        if seat in play.hand.to_act and moves:
            own["barred"] = barred(play.hand, seat)
            you["may_ask_loan"] = playing.may_ask_loan(table, play, seat)
    if table.choosing == person.id and table.status == "playing":
        own["moves"] = [
            {"text": text, "verb": "choose", "cost": 0, "title": game.preset.title}
            for text, game in dealing.choices(table).items()
        ]
    return own


def recalled(table: Table, person: Person) -> dict[str, list[str]] | None:
    """The person's deck memory for the Brag hand in progress, if the table has it on."""
    if table.settings.deck_memory and (play := table.in_play):
        rules = play.hand.rules
        if isinstance(rules, BragRules):
            due, maybe = memory.recall(person.memory, len(play.seats) * rules.cards)
            return {"due": due, "maybe": maybe}
    return None


def _describe_move(move: Move) -> Json:
    described: Json = {"text": str(move), "verb": move.verb, "cost": move.cost}
    if move.amount is not None:
        described |= {"amount": move.amount, "most": move.most, "weight": move.weight}
    for name in ("card", "to", "spot"):
        if (value := getattr(move, name)) is not None:
            described[name] = value
    if move.side:
        described["side"] = _describe_move(move.side)
    return described
