"""The rules for players: a page a game, and a table's own house rules as a fragment."""

from fastapi import APIRouter, HTTPException, Request, Response

from prial.engine.options import options
from prial.games.registry import PRESETS
from prial.server.api import StoredTable
from prial.server.pages._games import FAMILIES, rankings
from prial.server.rendering import page

router = APIRouter()


@router.get("/rules")
async def rules_index(request: Request) -> Response:
    return page(request, "rules/index.html", families=FAMILIES)


@router.get("/rules/{game}")
async def rules_page(request: Request, game: str) -> Response:
    if game not in PRESETS:
        raise HTTPException(404)
    name = PRESETS[game].family
    family = FAMILIES[name]
    return page(
        request,
        f"rules/{name}.html",
        game=game,
        family=family,
        rankings={
            heading: hands for each in family.presets for heading, hands in rankings(each).items()
        },
        options=options(PRESETS[game].rules),
    )


@router.get("/t/{table_id}/rules")
async def house_rules(request: Request, table: StoredTable) -> Response:
    # The hand on the table comes first, even if the host has since changed its rules.
    dealt = (
        [table.play.game]
        if table.play and (table.in_play or table.play.game in table.games)
        else []
    )
    presets = [game.preset for game in [*dealt, *(g for g in table.games if g not in dealt)]]
    return page(
        request,
        "rules/house.html",
        games=[(preset, rankings(preset), options(preset.rules)) for preset in presets],
        is_dealt=bool(table.in_play),
        settings=[option for option in options(table.settings) if option.name != "title"],
    )
