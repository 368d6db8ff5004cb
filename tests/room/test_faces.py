"""Faces, colours and reactions."""

from prial.room.values.faces import FACES
from tests.support import Client


def test_a_full_table_starts_with_eight_faces_and_colours(server):
    players = Client(server, *server.open_table(bots=7)).state["players"]
    assert len({player["face"] for player in players}) == 8
    assert len({player["colour"] for player in players}) == 8
    assert [player["face"] in FACES for player in players] == [True] + [False] * 7


def test_a_player_picks_from_the_list(server):
    host = Client(server, *server.open_table())
    host.do("face", face="🐙", colour="teal")
    assert host.refused("face", face="<b>", colour="teal")["code"] == "bad_request"
    (stored,) = server.http.get(f"/api/tables/{host.table}").json()["players"]
    assert (stored["face"], stored["colour"]) == ("🐙", "teal")


def test_a_reaction_reaches_everyone_there_and_isnt_kept(server):
    table, token = server.open_table()
    guest = Client(server, table, server.join(table, "East"))
    host, watcher = Client(server, table, token), Client(server, table)
    guest.send("react", reaction="wow")
    for client in (host, guest, watcher):
        assert client.expect("reaction") == {
            "type": "reaction",
            "player": guest.id,
            "reaction": "wow",
        }
    assert "wow" not in Client(server, table).heard[0]

    assert guest.refused("react", reaction="rude")["code"] == "bad_request"
    assert watcher.refused("react", reaction="wow")["code"] == "forbidden"
    host.do("remove", player=guest.id)
    assert guest.refused("react", reaction="wow")["code"] == "forbidden"


def test_a_flood_of_reactions_is_refused_as_chat_is(server):
    host = Client(server, *server.open_table())
    for _ in range(100):
        host.send("react", reaction="laugh")
    host.send("ping")
    heard = [host.receive() for _ in range(101)]
    assert "limit" in [message.get("code") for message in heard]
