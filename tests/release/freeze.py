"""Keep what a release promises: `python -m tests.release.freeze`, once for each release.

It writes the surface, a database, records and a solve, which every later release must honour.
"""

import json
import shutil
import tempfile
from pathlib import Path

import prial
from prial import analysis
from prial.room.storage.database import back_up, locate
from tests.release.surface import surface
from tests.room.helpers import SLOW, next_hand, play_out
from tests.support import Client, Server

GAMES = ("brag", "casino", "grab-bug-hi-lo")


def to_the_showdown(moves):
    texts = [move["text"] for move in moves]
    return "see" if "see" in texts else texts[0]


def seat_two(server, game, **fields):
    table, token = server.open_table(game, settings=SLOW | {"deck_memory": True}, **fields)
    people = [Client(server, table, each) for each in (token, server.join(table, "Zoë, <b>"))]
    people[0].do("start")
    return people


def finished_nights(server):
    """Two nights of every game, the second left as it ended."""
    north, east = people = seat_two(server, GAMES[0], other_games=[{"game": g} for g in GAMES[1:]])
    for night in (1, 2):
        for game in GAMES:
            if game == GAMES[-1]:
                north.do("end")
            play_out(people, to_the_showdown)
            if game != GAMES[-1]:
                next_hand(*people)
        east.do("chat", text=f"That was night {night}")
        north.do("settle", backer=north.id, chip_value="0.05")
        if night == 1:
            north.do("again")
            north.do("start")
    return people


def hand_in_progress(server, game):
    people = seat_two(server, game)
    play_out(people, to_the_showdown)
    next_hand(*people)
    north, east = people
    if game == "casino":
        north.move("bet ante 5", ready=False)
        east.do("draft", pair_plus=2)
    elif game == "brag":
        north.move("look")
    else:
        while north.sync()["view"]["phase"] != "replacing":
            actor = next(person for person in people if person.sync()["moves"])
            actor.move(actor.state["moves"][0]["text"])
        north.move(north.state["moves"][1]["text"])
    return people


def as_seen_by(client):
    state = client.sync()
    paths = [f"hands/{number}.toml" for number in range(1, state["hand"] + 1)]
    paths += [f"ledger.csv?night={night}" for night in range(1, state["table"]["night"] + 1)]
    return {
        "table": client.table,
        "token": client.token,
        "state": {key: state[key] for key in ("hand", "turn", "you", "deal", "window")},
        "moves": [move["text"] for move in state["moves"]],
        "files": {path: client.get(path).text for path in paths},
    }


def freeze(target, scratch):
    target.mkdir()
    with Server(scratch) as server:
        tables = [finished_nights(server), *(hand_in_progress(server, game) for game in GAMES)]
        seats = [as_seen_by(person) for people in tables for person in people]
        back_up(locate(str(server.db)), target / "prial.db")
        for people in tables:
            for person in people:
                person.close()
        lines = sorted(surface(server, scratch))
    (target / "surface.txt").write_text("\n".join(lines) + "\n")
    (target / "seats.json").write_text(json.dumps(seats, indent=1) + "\n")
    for number, game in enumerate(GAMES, 1):
        (target / f"{game}.toml").write_text(seats[0]["files"][f"hands/{number}.toml"])
    analysis.solve(3).save(scratch / "stack-3.sqlite")
    shutil.copy(scratch / "stack-3.sqlite", target)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        freeze(Path(__file__).parent / prial.__version__, Path(folder))
