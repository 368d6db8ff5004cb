"""A table's socket: one task reads and obeys, and another writes."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from prial.errors import PrialError
from prial.room import commands
from prial.room.live import LiveTable
from prial.room.refusal import Refused, error_message, log_fault
from prial.room.table import keys
from prial.server.api import qr_svg
from prial.server.guards import MOST_MESSAGE_BYTES, Allowance

router = APIRouter()

PROTOCOL = 1
_HELLO_WITHIN = 10  # seconds
_MOST_UNSENT = 64  # messages, on top of what the network has buffered
_CLOSE_CODES = {"bad_request": 4400, "bad_token": 4401, "not_found": 4404}
_TRY_AGAIN = 1013


class Connection:
    """A listener. What its client isn't ready for waits here, up to a limit."""

    def __init__(self, socket: WebSocket) -> None:
        self.token_digest: str | None = None
        self.closing = False
        self._socket = socket
        self._unsent: asyncio.Queue[str | int] = asyncio.Queue()

    def send(self, message: str) -> None:
        if self._unsent.qsize() >= _MOST_UNSENT:
            self.close(Refused("limit", "You have fallen too far behind: connect again"))
        if not self.closing:
            self._unsent.put_nowait(message)

    def close(self, why: Refused) -> None:
        if not self.closing:
            self.closing = True
            self._unsent.put_nowait(json.dumps(error_message(why)))
            self._unsent.put_nowait(_CLOSE_CODES.get(why.code, _TRY_AGAIN))

    async def write(self) -> None:
        # Starlette raises RuntimeError for a send that follows the client's leaving.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(message := await self._unsent.get(), str):
                await self._socket.send_text(message)
            await self._socket.close(message)

    async def read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        message: str | bytes = event.get("text") or event.get("bytes") or ""
        return message


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    if not socket.app.state.config.is_own_origin(socket):
        await socket.close()  # before accepting, so the client gets a 403
        return
    await socket.accept()
    connection = Connection(socket)
    writer = asyncio.create_task(connection.write())
    try:
        await _greet(connection)
        live = await socket.app.state.room.live(table_id)
        await live.attach(connection)
        try:
            await _serve(socket, connection, live)
        finally:
            await live.detach(connection)
    except Refused as refusal:
        connection.close(refusal)
        await writer
    except WebSocketDisconnect:
        pass
    finally:
        writer.cancel()


async def _greet(connection: Connection) -> None:
    first = Refused("bad_request", 'Send {"type": "hello"} first')
    try:
        async with asyncio.timeout(_HELLO_WITHIN):
            hello = commands.read_command(await connection.read())
    except TimeoutError:
        raise first from None
    if not isinstance(hello, commands.Hello):
        raise first
    if hello.protocol != PROTOCOL:
        raise Refused("bad_request", f"This server speaks protocol {PROTOCOL}")
    connection.token_digest = keys.digest(hello.token) if hello.token else None


async def _serve(socket: WebSocket, connection: Connection, live: LiveTable) -> None:
    messages, chat = Allowance(200, 20, "messages"), Allowance(20, 1, "chat lines")
    while True:
        message = await connection.read()
        try:
            messages.spend()
            if len(message) > MOST_MESSAGE_BYTES:
                raise Refused("limit", f"A message may hold {MOST_MESSAGE_BYTES:,} characters")
            command = commands.read_command(message)
            if isinstance(command, commands.Chat):
                chat.spend()
            reply = None if connection.closing else await _answer(socket, connection, live, command)
            if isinstance(command, commands.MakeMove):
                messages.refund()  # play is as fast as the table, so accepted moves are free
        except PrialError as error:
            reply = error_message(error)
        except Exception as fault:
            log_fault("obeying a message", fault)
            reply = error_message(Refused("unavailable", "That went wrong, and nothing changed"))
        if reply:
            connection.send(json.dumps(reply))
        if connection.closing or reply:
            await asyncio.sleep(0)  # a flood of messages that need no waiting mustn't hog the loop


async def _answer(
    socket: WebSocket, connection: Connection, live: LiveTable, command: commands.Command
) -> dict[str, str] | None:
    match command.type:
        case "hello":
            raise Refused("bad_request", "You have already said hello")
        case "ping":
            return {"type": "pong"}
        case "coach":
            return await live.advice(connection)
    if code := await live.command(connection, command):
        # The code goes in the fragment, which browsers never send, so no log can hold it.
        table = socket.app.state.config.invitation(socket, socket.path_params["table_id"])
        url = f"{table}#claim={code}"
        return {"type": "link", "url": url, "code": code, "qr": qr_svg(url)}
    return None
