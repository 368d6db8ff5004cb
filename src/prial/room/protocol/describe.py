"""The parts of a table and a hand, described as the protocol has them."""

from typing import Any

from prial.engine.backstage import secrets
from prial.engine.hand import Hand
from prial.engine.moves import Move
from prial.engine.view import View
from prial.games.brag.rules import BragRules
from prial.records.story import tell_action, tell_result
from prial.room.table import dealing, memory
from prial.room.table.model import Person, Play, Table

Json = dict[str, Any]

_IN_EVERY_VIEW = ("phase", "to_act", "players", "pots", "result")


class Telling:
    """What has been said of a hand, kept so that each move is worded only once."""

    def __init__(self, play: Play) -> None:
        self.number, self._names = play.number, play.names
        self.history: list[str] = []
        self.lines: list[str] = []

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
    described["history"] = telling.history
    return described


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
    stacks = table.stacks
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


def recalled(table: Table, person: Person) -> dict[str, list[str]] | None:
    """The person's deck memory for the Brag hand in progress, if the table has it on."""
    if table.settings.deck_memory and (play := table.in_play):
        rules = play.hand.rules
        if isinstance(rules, BragRules):
            due, maybe = memory.recall(person.memory, len(play.seats) * rules.cards)
            return {"due": due, "maybe": maybe}
    return None


def describe_move(move: Move) -> Json:
    described: Json = {"text": str(move), "verb": move.verb, "cost": move.cost}
    if move.amount is not None:
        described |= {"amount": move.amount, "most": move.most, "weight": move.weight}
    if move.card:
        described["card"] = move.card
    if move.to is not None:
        described["to"] = move.to
    if move.spot:
        described["spot"] = move.spot
    if move.side:
        described["side"] = describe_move(move.side)
    return described


def describe_choices(table: Table) -> list[Json]:
    """The dealer's choice of game, as moves."""
    return [
        {"text": text, "verb": "choose", "cost": 0, "title": game.preset.title}
        for text, game in dealing.choices(table).items()
    ]
