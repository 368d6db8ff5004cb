"""What the server draws: pages from templates, and QR codes."""

import io
from pathlib import Path
from typing import Any

import segno
from fastapi import Request, Response
from fastapi.templating import Jinja2Templates

from prial.room.values.faces import COLOURS, FACES

templates = Jinja2Templates(Path(__file__).parent / "templates")
templates.env.trim_blocks = templates.env.lstrip_blocks = True
templates.env.globals.update(faces=FACES, colours=COLOURS)


def page(request: Request, template: str, /, **context: Any) -> Response:
    return templates.TemplateResponse(request, template, context)


def qr_svg(link: str) -> str:
    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return svg.getvalue().decode()
