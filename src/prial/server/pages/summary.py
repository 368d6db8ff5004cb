from decimal import Decimal

from fastapi import APIRouter, Request, Response

from prial.server.api import TheRoom
from prial.server.pages._chart import chart
from prial.server.rendering import page

router = APIRouter()


@router.get("/t/{table_id}/summary")
async def summary_page(
    request: Request, room: TheRoom, table_id: str, night: int | None = None
) -> Response:
    summary = await room.summary(table_id, night)
    return page(
        request,
        "summary.html",
        summary=summary,
        chart=chart(summary.stacks) if summary.hands else None,
        money=money,
    )


def money(amount: Decimal) -> str:
    """With two decimal places, or more if rounding would lose something."""
    return f"{amount:,.2f}" if amount == round(amount, 2) else f"{amount.normalize():,f}"
