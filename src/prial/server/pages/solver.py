"""The Solver page. Its address holds the whole walk, so it needs no script."""

from asyncio import to_thread
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from prial.analysis.solver.saved import saved_solves
from prial.analysis.solver.tree import ANTE
from prial.errors import PrialError
from prial.server.pages._analyst import Analyst
from prial.server.rendering import page

router = APIRouter()

ON_DEMAND = range(ANTE, 13)  # stacks that take a second or two, once the kernels are compiled


@router.get("/solver")
async def solver(
    request: Request,
    analyst: Analyst,
    stack: int | None = None,
    line: Annotated[str, Query(max_length=1000)] = "",
    cards: Annotated[str, Query(max_length=100)] = "",
) -> Response:
    solves = await to_thread(saved_solves)
    stacks = sorted({*ON_DEMAND, *solves})
    if stack is not None and stack not in stacks:
        raise PrialError(
            f"This page solves stacks of {ON_DEMAND[0]} to {ON_DEMAND[-1]}. For a deeper one, run"
            " prial solve --stack N on the server first"
        )
    walk = None if stack is None else await analyst.run(_describe, stack, line, cards)
    # On a thread, since a row for each of 741 strengths would hold up the tables.
    return await to_thread(
        page,
        request,
        "solver.html",
        solves=solves,
        stacks=stacks,
        most_on_demand=ON_DEMAND[-1],
        stack=stack,
        cards=cards,
        walk=walk,
    )


def _describe(stack: int, line: str, cards: str) -> dict[str, Any]:
    from prial.analysis.solver.guide import describe  # in the worker: it loads NumPy

    return describe(stack, line, cards)
