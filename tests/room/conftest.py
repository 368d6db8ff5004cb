import pytest

from tests.support import Client

NAMES = ("North", "East", "South", "West")


@pytest.fixture
def connect(server):
    """Opens clients, and closes them after the test."""
    clients = []

    def opened(table, token=None, at=server):
        clients.append(Client(at, table, token))
        return clients[-1]

    yield opened
    for client in clients:
        client.close()


@pytest.fixture
def sit(server, connect):
    """Seats some people at a new table. The first is the host, and deals the first hand."""

    def seated(count=2, game="brag", start=True, at=server, names=NAMES, **fields):
        table, token = at.open_table(game, names[0], **fields)
        tokens = [token, *(at.join(table, name) for name in names[1:count])]
        people = [connect(table, token, at) for token in tokens]
        if start:
            people[0].do("start")
        for person in people:
            person.sync()
        return people

    return seated
