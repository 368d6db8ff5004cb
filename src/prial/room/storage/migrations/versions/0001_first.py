"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
    )
    _create_list(
        "hands",
        Column("night", Integer, nullable=False),
        Column("play", Text, nullable=False),
        Column("outcome", Text, nullable=False),
    )
    _create_list("nights", Column("night", Text, nullable=False))
    _create_list(
        "chat",
        Column("name", Text),
        Column("text", Text, nullable=False),
        Column("lasting", Boolean, nullable=False),
    )


def _create_list(name: str, *columns: Column[Any]) -> None:
    op.create_table(
        name,
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        *columns,
    )
