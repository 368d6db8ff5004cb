import os
import secrets

import pytest
from sqlalchemy import create_engine

from prial.room.storage.database import locate
from tests.room.conftest import connect, sit  # noqa: F401
from tests.support import Server, missing


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may harm."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def postgres_admin():
    address = os.environ.get("PRIAL_TEST_POSTGRES")
    url = locate(address or missing("No $PRIAL_TEST_POSTGRES: run the tests under .ci/postgres"))
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture
def postgres(postgres_admin):
    """The address of an empty PostgreSQL database."""
    name = f"prial_test_{secrets.token_hex(4)}"
    postgres_admin.exec_driver_sql(f"CREATE DATABASE {name}")
    url = postgres_admin.engine.url.set(drivername="postgresql", database=name)
    yield url.render_as_string(hide_password=False)
    postgres_admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What --db would be given, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "prial.db")
    return request.getfixturevalue("postgres")
