"""The HTTP routes of docs/protocol.md."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response

from prial.room.protocol.commands import NewTable, Terms
from prial.room.protocol.describe import describe_table
from prial.room.protocol.messages import as_json
from prial.room.refusal import Refused
from prial.room.reports import history, ledger
from prial.room.room import Room
from prial.room.table import hosting, keys
from prial.room.table.model import Person, Table
from prial.server import cookies
from prial.server.owner import check_may_open_table
from prial.server.rendering import qr_svg

router = APIRouter(prefix="/api/tables")

_HANDS_A_PAGE = 50


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]


async def _table(room: TheRoom, table_id: str) -> Table:
    return await room.store.table(table_id)


StoredTable = Annotated[Table, Depends(_table)]


async def _token(authorization: Annotated[str | None, Header()] = None) -> str | None:
    return authorization.partition(" ")[2].strip() if authorization else None


Token = Annotated[str | None, Depends(_token)]


async def _bearer(table: StoredTable, token: Token) -> Person | None:
    return keys.holder(table, None if token is None else keys.digest(token))


Bearer = Annotated[Person | None, Depends(_bearer)]


@router.post("", status_code=201)
async def create_table(
    request: Request, response: Response, room: TheRoom, wanted: NewTable
) -> dict[str, str]:
    check_may_open_table(request, wanted.key)
    table_id, token = await room.create(wanted)
    cookies.keep_token(request, response, table_id, token)
    return {"table": table_id, "token": token}


@router.get("/{table_id}")
async def about_table(request: Request, table: StoredTable) -> Response:
    invitation = request.app.state.config.invitation(request, table.id)
    return _json(describe_table(table) | {"invitation": invitation})


@router.delete("/{table_id}", status_code=204)
async def delete_table(room: TheRoom, table: StoredTable, person: Bearer) -> None:
    if person is None or person.id != table.host:
        raise Refused("forbidden", "Only the host can delete a table, and not a stand-in")
    if table.former_hosts:  # so this could be the stand-in, on the host's seat
        raise Refused(
            "forbidden",
            "A stand-in moved the host's seat, so only the server's owner can delete this table,"
            " with `prial tables`",
        )
    await room.delete(table.id)


@router.get("/{table_id}/hands")
async def list_hands(room: TheRoom, table: StoredTable, before: int | None = None) -> Response:
    before = table.hands + 1 if before is None else max(0, min(before, table.hands + 1))
    hands = [
        {"hand": number, "night": night, "title": end.title, "pot": end.pot, "summary": end.summary}
        for number, night, end in await room.store.latest(table.id, before, _HANDS_A_PAGE)
    ]
    return _json({"hands": hands})


@router.get("/{table_id}/hands/{number}.toml")
async def hand_record(room: TheRoom, table: StoredTable, person: Bearer, number: int) -> Response:
    text = await asyncio.to_thread(history.record, await room.reports.play(table, number), person)
    return _download(text, "application/toml; charset=utf-8", f"hand-{number:04}.toml")


@router.get("/{table_id}/hands/{number}.json")
async def hand_replay(room: TheRoom, table: StoredTable, person: Bearer, number: int) -> Response:
    play = await room.reports.play(table, number)
    return await asyncio.to_thread(lambda: _json(history.replay(play, person)))


@router.get("/{table_id}/hands.zip")
async def night_records(
    room: TheRoom, table: StoredTable, person: Bearer, night: int | None = None
) -> Response:
    wanted = await room.reports.night(table, night)
    data = await room.reports.archive(table, wanted, person)
    return _download(data, "application/zip", f"night-{wanted.number}.zip")


@router.get("/{table_id}/ledger.csv")
async def night_ledger(room: TheRoom, table: StoredTable, night: int | None = None) -> Response:
    wanted = await room.reports.night(table, night)
    name = f"ledger_{table.id:.6}_night-{wanted.number}.csv"
    return _download(ledger.as_csv(wanted), "text/csv", name)


@router.post("/{table_id}/terms", status_code=204)
async def set_terms(
    room: TheRoom, table: StoredTable, person: Bearer, terms: Terms, night: int | None = None
) -> None:
    """Not by the socket, which would take a host who is reading the summary to be at the table."""
    wanted = await room.reports.night(table, night)

    def settle(current: Table) -> None:
        hosting.check_host(current, person)
        hosting.settle(current, terms, None if wanted.number == current.night.number else wanted)

    await (await room.live(table.id)).change(settle)


@router.get("/{table_id}/invitation.svg")
async def invitation_code(request: Request, table: StoredTable) -> Response:
    invitation = request.app.state.config.invitation(request, table.id)
    return Response(qr_svg(invitation), media_type="image/svg+xml")


def _json(value: object) -> Response:
    return Response(as_json(value), media_type="application/json")


def _download(content: str | bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)
