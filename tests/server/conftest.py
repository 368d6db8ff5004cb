from tests.resilience.conftest import database, postgres, postgres_admin  # noqa: F401
from tests.room.conftest import connect, sit  # noqa: F401
