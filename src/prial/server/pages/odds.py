"""The Odds page, and the two answers that its script asks for.

The worker sends back plain dictionaries, so that the server never has to import NumPy.
"""

import re
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from prial import analysis
from prial.analysis.casino.three_cards import order_of
from prial.analysis.showdowns.variants import most_hands
from prial.cards import RANK_NAMES, RANKS
from prial.engine.rules import MOST_CHIPS
from prial.errors import PrialError
from prial.games.casino.rules import CasinoRules
from prial.games.registry import PRESETS
from prial.server.pages._analyst import Analyst
from prial.server.rendering import page

router = APIRouter(prefix="/odds")


class Showdown(BaseModel):
    game: str
    hand: list[str]  # one for each player; blank if unknown
    dead: str = ""


class PayTables(BaseModel):
    ante_bonus: list[str]  # as typed, best hand first
    pair_plus: list[str]
    qualifier: str = "Q"
    ranking: str = "brag"
    strategy: str = ""
    dealer_card: bool = False


@router.get("")
async def odds_page(request: Request) -> Response:
    return page(
        request,
        "odds.html",
        games=[(preset, most_hands(preset)) for preset in PRESETS.values()],
        kinds=list(zip(order_of("brag").kinds, order_of("poker").kinds, strict=True))[::-1],
        ranks=dict(zip(RANKS, RANK_NAMES, strict=True)),
        rules=CasinoRules(),
    )


@router.get("/showdown")
async def showdown(
    request: Request, analyst: Analyst, asked: Annotated[Showdown, Query()]
) -> Response:
    return page(request, "odds/showdown.html", odds=await analyst.run(_showdown, asked))


@router.get("/returns")
async def returns(
    request: Request, analyst: Analyst, asked: Annotated[PayTables, Query()]
) -> Response:
    return page(request, "odds/returns.html", **await analyst.run(_returns, asked))


def _showdown(asked: Showdown) -> dict[str, Any]:
    named = asked.hand.copy()
    while len(named) > 1 and not named[-1]:
        named.pop()
    return analysis.odds(asked.game, named, players=len(asked.hand), dead=asked.dead).as_dict()


def _returns(asked: PayTables) -> dict[str, Any]:
    return analysis.rtp(
        {
            "qualifier": asked.qualifier,
            "ante_bonus": _pay_table("The Ante Bonus", asked.ante_bonus, asked.ranking),
            "pair_plus": _pay_table("Pair Plus", asked.pair_plus, asked.ranking),
        },
        ranking=asked.ranking,
        strategy=asked.strategy.strip() or "best",
        dealer_card=asked.dealer_card,
    ).as_dict()


def _pay_table(title: str, typed: list[str], ranking: str) -> dict[str, int]:
    lines = zip(reversed(order_of(ranking).kinds), typed, strict=False)
    filled = {kind: odds for kind, odds in lines if odds}
    for kind, odds in filled.items():
        if not re.fullmatch(r"\d{1,10}", odds) or int(odds) > MOST_CHIPS:
            raise PrialError(
                f"{title}, {kind}: give a whole number from 0 to {MOST_CHIPS:,}, or leave it blank"
            )
    return {kind: int(odds) for kind, odds in filled.items()}
