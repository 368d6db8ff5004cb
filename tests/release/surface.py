"""The public surface of this checkout, as a set of lines that can be compared between releases."""

import contextlib
import inspect
import io
import json
import typing
from importlib import import_module
from pathlib import Path

import typer

import prial
from prial import analysis, arena, bots
from prial.cli import app
from prial.games.registry import GAMES, PRESETS
from prial.room.protocol import commands
from prial.room.refusal import Code
from prial.room.settings import Settings
from prial.server.app import Config, create_app
from tests.room.helpers import next_hand
from tests.support import Client

MODULES = ("prial", "prial.analysis", "prial.bots", "prial.arena")
CASES = Path(__file__).parents[1] / "cases"
PAGE_FRAGMENTS = ("/odds/", "/t/{table_id}/form", "/t/{table_id}/rules", "/rules/")
HAND = " ".join(name for name in [*dir(prial.Hand), *prial.Hand.__annotations__] if name[0] != "_")
PRIVATE_PARAMETERS = ("self", "_watch")


def signature(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name not in PRIVATE_PARAMETERS:
            yield f"{name}({parameter.name})"
            if parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"{name}({parameter.name}) is argument {place}"
            if parameter.default is not parameter.empty:
                yield f"{name}({parameter.name}={parameter.default!r})"


def members(name, thing, names=None):
    for member in names.split() if names else [each for each in dir(thing) if each[0] != "_"]:
        if hasattr(thing, member):
            yield f"{name}.{member}"
            if inspect.ismethod(method := getattr(thing, member)):
                yield from signature(f"{name}.{member}", method)


def keys(name, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{name}.{key}"
            yield from keys(f"{name}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys(name, inner)


def library():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(function := getattr(module, name)):
                yield from signature(f"{module.__name__}.{name}", function)
    for name, preset in PRESETS.items():
        yield from (
            f"game {name}: {k} = {json.dumps(v)}" for k, v in preset.rules.as_dict().items()
        )
        hand = prial.deal(name, [9, 9], seed=1)
        yield from members("Hand", hand, HAND)
        yield from members("Move", hand.moves(0)[0])
        yield from members(f"{hand.game} view", hand.view(0))
        yield from members(f"{hand.game} player", hand.view(0).players[0])
    result = prial.read_record((CASES / "brag-loan.toml").read_text()).result
    for part in (
        result,
        result.shown[0],
        result.shown[0].holdings[0],
        *result.payouts,
        *result.debts,
    ):
        yield from members(type(part).__name__, part)
    yield from members("Card", prial.Card("As"), "rank suit code")
    yield from members("IllegalMove", prial.IllegalMove(""), "reason")
    yield from members("RecordError", prial.RecordError(""), "action")
    yield from members("Advice", bots.advise(hand.view(0), hand.moves(0)))
    yield from members("Score", arena.match("brag", ["easy", "easy"], hands=4)[0])
    yield from (f"bot {name}" for name in bots.BOTS)
    returns, odds = analysis.rtp(), analysis.odds("brag", ["AsKd2c"])
    yield from members("rtp()", returns, "as_dict ante pair_plus together")
    yield from members("rtp().ante", returns.ante, "net")
    yield from members("hand_value()", analysis.hand_value("AsKd2c"), "play fold best")
    yield from members("frequencies()", analysis.frequencies("brag"), "as_dict counts")
    yield from members("odds()", odds, "as_dict exact hands")
    yield from members("odds().hands", odds.hands[0], "win tie lose equity ci95")
    yield from members("simulate()", analysis.simulate(nights=9), "as_dict mean risk_of_ruin")
    solved = "as_dict stack value exploitability iterations nodes strategy save"
    yield from members("solve()", analysis.solve(3), solved)


def command_line(server, folder):
    for name, command in typer.main.get_command(app).commands.items():
        yield f"prial {name}"
        options = [option for parameter in command.params for option in parameter.opts]
        yield from (f"prial {name} {option}" for option in options if option.startswith("--"))
    for arguments in (
        ["backup", folder / "copy.db", "--db", server.db],
        ["replay", CASES / "brag-loan.toml", CASES / "brag-max-raise.toml"],
        ["rank", "grab-bag-hi-lo", "As2d3c4h7s"],
        ["rtp"],
        ["frequencies", "grab-bag"],
        ["odds", "brag", "AsKd2c"],
        ["simulate", "--nights", "9"],
        ["match", "brag", "easy", "easy", "--hands", "4", "--workers", "1"],
        ["solve", "--stack", "3", "--save", folder / "solved.sqlite"],
    ):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            app([*map(str, arguments), "--json"], standalone_mode=False)
        lines = [json.loads(line) for line in printed.getvalue().splitlines()]
        yield from keys(f"json {arguments[0]}", lines)


def protocol(server):
    for path, methods in create_app(None, Config()).openapi()["paths"].items():
        if not path.startswith(PAGE_FRAGMENTS):
            for method, route in methods.items():
                yield f"{method.upper()} {path}"
                queries = [
                    each["name"] for each in route.get("parameters", []) if each["in"] == "query"
                ]
                yield from (
                    f"{path}?{name}" for name in queries if path.startswith(("/api", "/t/"))
                )
    yield from (f"error code {code}" for code in typing.get_args(Code))
    yield from rarer_keys(server)
    yield from (f"new table {field}" for field in commands.NewTable.model_fields)
    yield from (f"setting {k} = {json.dumps(v)}" for k, v in Settings().as_dict().items())
    for command in commands.all_commands(*GAMES.values()):
        for kind in typing.get_args(command.model_fields["type"].annotation):
            yield from (f"send {kind} {field}" for field in command.model_fields)
    for game in ("brag", "casino", "grab-bag"):
        settings = {"result_pause": 3600, "clock": 3600, "deck_memory": True, "coach": "on"}
        table, token = server.open_table(game, settings=settings)
        people = [Client(server, table, each) for each in (token, server.join(table, "East"))]
        people[0].do("start")
        people[1].send("coach")
        people[1].expect("coach")
        while not people[0].sync()["view"]["result"]:
            actor = next(p for p in people if p.sync()["you"]["seat"] in p.state["view"]["to_act"])
            moves = [move["text"] for move in actor.state["moves"]]
            actor.move("see" if "see" in moves else moves[0])
        people[0].refused("start_over")
        people[0].send("handover")
        people[0].expect("link")
        for person in people:
            for message in map(json.loads, person.heard):
                yield from keys(message["type"], message)
            person.close()
        for path in ("hands", "hands/1.json"):
            yield from keys(path, people[0].get(path).json())
        yield from keys("table", server.http.get(f"/api/tables/{table}").json())


def rarer_keys(server):
    """Those of a dealer's choice, a loan left unpaid and a draft."""
    settings = {"choice": "dealer", "result_pause": 3600}
    rules = {"short": "borrow", "blind": False}
    table, token = server.open_table(
        rules=rules, settings=settings, other_games=[{"game": "casino"}]
    )
    north, east = (Client(server, table, each) for each in (token, server.join(table, "East")))
    north.do("correct", player=east.id, chips=-198)
    north.do("start")
    north.move("choose brag")
    east.do("ask_loan")
    north.move("lend p1 2")
    east.move("bet 2")
    north.move("bet 2")
    east.move("fold")
    east.do("rebuy")
    next_hand(north, east)
    east.move("choose casino")
    north.do("draft", ante=1)
    for message in map(json.loads, north.heard):
        yield from keys(message["type"], message)
    north.close()
    east.close()


def surface(server, folder):
    return {*library(), *command_line(server, folder), *protocol(server)}
