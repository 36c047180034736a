"""A room's WebSocket: frames in to the room, and the connection's outbox out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from cardwright.room.parsing import parse_message
from cardwright.room.protocol import Refusal
from cardwright.server.hosted import encode
from cardwright.server.live_room import LiveRoom
from cardwright.server.outbox import Outbox

MAX_SOCKETS_PER_ROOM = 64
NO_ROOM = Refusal(None, "no_room", "That table is gone: it lay idle, or the server restarted.")

_BINARY = Refusal(None, "malformed", "messages must be sent as text frames")
_FIRST_FRAME_SECONDS = 5


def socket_routes(*finders: Callable[[str], LiveRoom[Any] | None]) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/rooms/{room}/socket")
    async def connect(websocket: WebSocket, room: str) -> None:
        with suppress(WebSocketDisconnect):
            await websocket.accept()
            live = next(filter(None, (find(room) for find in finders)), None)
            if live is None:
                await _turn_away(websocket)
            elif len(live.outboxes) >= MAX_SOCKETS_PER_ROOM:
                await websocket.close(status.WS_1013_TRY_AGAIN_LATER, "This table is crowded.")
            else:
                await _attend(websocket, live)

    return router


async def _turn_away(websocket: WebSocket) -> None:
    await websocket.send_text(encode(NO_ROOM))
    # Closing under a hello that is on its way could reset the connection and lose the refusal.
    with suppress(TimeoutError):
        frame = await asyncio.wait_for(websocket.receive(), _FIRST_FRAME_SECONDS)
        if frame["type"] == "websocket.disconnect":
            return
    await websocket.close()


async def _attend(websocket: WebSocket, live: LiveRoom[Any]) -> None:
    """Serve a connection until it closes or falls too far behind. Returning hangs up on it."""
    connection, outbox = live.join()
    reading = _read(websocket, live, connection, outbox)
    jobs = (reading, _write(websocket, outbox), outbox.overflowed.wait())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        live.leave(connection)


async def _read(websocket: WebSocket, live: LiveRoom[Any], connection: int, outbox: Outbox) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        text = frame.get("text")
        message = _BINARY if text is None else parse_message(text, live.messages)
        if isinstance(message, Refusal):
            outbox.put(encode(message))
        else:
            await live.receive(connection, message)


async def _write(websocket: WebSocket, outbox: Outbox) -> None:
    # Uvicorn raises RuntimeError for a frame sent just after it closed the socket itself.
    with suppress(RuntimeError):
        while (frame := await outbox.get()) is not None:
            await websocket.send_text(frame)
        await websocket.close(status.WS_1012_SERVICE_RESTART)
