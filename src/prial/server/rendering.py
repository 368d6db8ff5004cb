"""What pages share: templates, and a worker for their sums."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.templating import Jinja2Templates

from prial.room.workers import Worker

T = TypeVar("T")

templates = Jinja2Templates(Path(__file__).parent / "templates")
templates.env.trim_blocks = templates.env.lstrip_blocks = True


def page(request: Request, template: str, /, **context: Any) -> Response:
    return templates.TemplateResponse(request, template, context)


async def analyse(request: Request, function: Callable[..., T], *arguments: Any) -> T:
    """Run slow work in a process that no table depends on."""
    worker: Worker = request.app.state.analyst
    return await worker.run(function, *arguments)
