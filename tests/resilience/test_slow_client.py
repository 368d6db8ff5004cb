import json
import socket

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.support import PATIENCE

FLOOD = 6_000_000  # bytes: more than the kernel will hold for one socket


def test_a_client_that_stops_reading_is_dropped_while_its_table_plays_on(server, sit):
    # A long list of games makes each state large.
    rules = {"max_bet": 100_000}
    others = [{"game": "casino"}] * 15
    [player] = sit(1, "casino", rules=rules, buy_in=100_000, other_games=others)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    narrow.connect(("127.0.0.1", server.port))
    address = f"ws://127.0.0.1:{server.port}/api/tables/{player.table}/socket"
    with connect(address, sock=narrow, max_queue=1) as stalled:
        stalled.send(json.dumps({"type": "hello"}))
        stalled.recv(PATIENCE)

        moves = FLOOD // len(player.heard[0])
        for _ in range(moves):
            player.send("move", turn=player.state["turn"], move="bet ante 1", ready=False)
            player.expect("state")
        assert player.state["window"][0]["ante"] == moves

        backlog = []
        with pytest.raises(ConnectionClosed, match="1013"):
            while True:
                backlog.append(stalled.recv(PATIENCE))
    assert len(backlog) < moves
    assert json.loads(backlog[-1])["code"] == "limit"
