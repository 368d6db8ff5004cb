"""The host's form: on a page of its own for a new table, and as a fragment to change one."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Request, Response

from prial.engine.game import Preset
from prial.engine.options import options
from prial.games.registry import PRESETS, find_preset
from prial.room.settings import Settings
from prial.server.api import StoredTable
from prial.server.rendering import page

router = APIRouter()


@router.get("/new")
async def new_table_page(request: Request, game: str = "brag") -> Response:
    return page(request, "new.html", **_form([find_preset(game)], Settings()))


@router.get("/t/{table_id}/form")
async def change_form(request: Request, table: StoredTable) -> Response:
    played = [game.preset for game in table.games]
    return page(request, "form/change.html", **_form(played, table.settings))


def _form(played: Sequence[Preset], settings: Settings) -> dict[str, Any]:
    """The games in play come first, so that saving the form keeps their order."""
    names = {preset.name for preset in played}
    others = [preset for preset in PRESETS.values() if preset.name not in names]
    return {
        "games": [(preset, options(preset.rules)) for preset in [*played, *others]],
        "played": len(played),
        "settings": options(settings),
    }
