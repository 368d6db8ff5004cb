import asyncio
import json
import socket
from unittest.mock import Mock

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from prial.server.connection import Connection, Outbox
from prial.server.wire import SEND_NOW
from tests.support import PATIENCE

FLOOD = 6_000_000  # bytes: more than the kernel will hold for one socket


@pytest.mark.slow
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


def test_a_socket_that_fails_silences_no_other(caplog):
    async def send_to_both():
        outbox, wires = Outbox(), [Mock(side_effect=ValueError("As Kd Qh")), Mock()]
        for wire in wires:
            ours = Mock(scope={"extensions": {SEND_NOW: {"send": wire}}})
            Connection(ours, outbox).send(b"state")
        await asyncio.sleep(0)
        wires[1].assert_called_once_with(b"state")

    asyncio.run(send_to_both())
    assert "ValueError while sending" in caplog.text
    assert "As Kd" not in caplog.text
