"""Move what belongs to one game into the parts of a table that the room stores without reading."""

import json
from typing import Any

from alembic import op
from sqlalchemy import column, select, table

revision = "0002"
down_revision = "0001"

_TABLES = table("tables", column("id"), column("state"))


def upgrade() -> None:
    database = op.get_bind()
    for table_id in database.scalars(select(_TABLES.c.id)).all():
        is_this = _TABLES.c.id == table_id
        state = json.loads(database.execute(select(_TABLES.c.state).where(is_this)).scalar_one())
        _upgrade_table(state)
        database.execute(_TABLES.update().where(is_this).values(state=json.dumps(state)))


def _upgrade_table(state: dict[str, Any]) -> None:
    pack, age = state.pop("brag_pack", None), state.pop("brag_pack_age", 0)
    state["carried"] = {"brag": {"pack": pack, "shuffled": age}} if pack else {}
    state["settings"]["chip_value"] = state["night"]["chip_value"]
    for person in state["people"].values():
        person["memory"] = {"brag": person["memory"]} if person["memory"] else {}
    if play := state["play"]:
        play["stage"] = _stage(play.pop("window"), play.pop("loan_declined"))
        if play["pack"] == pack:  # it is being played
            state["carried"] = {}
    # Buttons were kept for each family of games, and are now kept for each of the table's games.
    before = state["buttons"]
    state["buttons"] = {"any": before["any"]} if "any" in before else {}
    for place, game in enumerate(state["games"]):
        name = game["game"]
        family = "grab-bag" if name.startswith("grab") else "casino" if name == "casino" else "brag"
        if family in before:
            state["buttons"][str(place)] = before[family]


def _stage(window: list[dict[str, Any]] | None, declined: list[str] | None) -> dict[str, Any]:
    if window is None:
        return {} if declined is None else {"declined": declined}
    drafts = [slip.pop("draft") for slip in window]
    return {
        "slips": window,
        "drafts": [draft and {"ante": draft[0], "pair_plus": draft[1]} for draft in drafts],
    }
