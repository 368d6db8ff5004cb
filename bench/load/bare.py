"""The peer: Prial's web stack with no game and no database. It answers a move with fixed text."""

import gc
import socket
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket


def serve(listener, message):
    gc.disable()  # as Prial does
    app = FastAPI()
    tables = defaultdict(list)

    @app.websocket("/api/tables/{table}/socket")
    async def fan_out(sender: WebSocket, table: str):
        await sender.accept()
        tables[table].append(sender)
        async for _ in sender.iter_text():
            for seat in tables[table]:
                await seat.send_text(message)

    options = uvicorn.Config(app, log_level="error", http="h11", ws_per_message_deflate=False)
    uvicorn.Server(options).run([listener])


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv[1])), "x" * int(sys.argv[2]))
