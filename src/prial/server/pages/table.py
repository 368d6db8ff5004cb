from fastapi import APIRouter, Request, Response

from prial.server.api import StoredTable
from prial.server.rendering import page

router = APIRouter()


@router.get("/t/{table_id}")
async def table_page(request: Request, table: StoredTable) -> Response:
    return page(request, "table.html", table_id=table.id, title=table.settings.title or "Prial")
