"""A room's WebSocket: frames in to the room, and the connection's outbox out."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from operator import methodcaller
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from cardwright.errors import RecordError
from cardwright.room.parsing import parse_message
from cardwright.room.protocol import Hello, Ping, Refusal
from cardwright.server.hosted import encode
from cardwright.server.live_room import LiveRoom
from cardwright.server.outbox import Outbox
from cardwright.server.relay import is_relayed, relay
from cardwright.server.room_routes import CROWDED
from cardwright.server.sessions import Sessions
from cardwright.server.stored_room import UNSAVED, StoredRoom
from cardwright.server.tables import Crowded, Tables
from cardwright.server.venues import Lost
from cardwright.service.failures import NO_ROOM
from cardwright.store import Holder, StoreError

MAX_SOCKETS_PER_ROOM = 64

_BINARY = Refusal(None, "malformed", "messages must be sent as text frames")
_CROWDED = "This table is too crowded for anyone more. Wait for somebody to leave."
_FIRST_FRAME_SECONDS = 5
_RETRY_SECONDS = 0.25


def socket_routes(
    tables: Tables, sessions: Sessions, *in_memory: Callable[[str], LiveRoom[Any] | None]
) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/rooms/{room}/socket")
    async def connect(websocket: WebSocket, room: str) -> None:
        # Uvicorn raises RuntimeError for a frame sent just after it closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.accept()
            if live := next(filter(None, (find(room) for find in in_memory)), None):
                return await _attend(websocket, live)
            try:
                async with sessions.watching(websocket) as account:
                    await _attend_stored(websocket, room, tables, account)
            except StoreError:
                await _turn_away(websocket, Refusal(None, "unsaved", UNSAVED))
            except RecordError as error:
                reason = f"That table cannot be opened again: {error}."
                await _turn_away(websocket, Refusal(None, "no_room", reason))
            except Crowded:
                await websocket.close(status.WS_1013_TRY_AGAIN_LATER, CROWDED)
            except Lost:
                await websocket.close(status.WS_1013_TRY_AGAIN_LATER, "The server is busy.")
        return None

    return router


async def _attend_stored(
    websocket: WebSocket, room: str, tables: Tables, account: int | None
) -> None:
    # A holder that does not answer has probably died, and then its lease will soon run out.
    deadline = time.monotonic() + 2 * tables.node.lease_seconds
    while isinstance(place := await tables.locate(room), Holder):
        if is_relayed(websocket, tables.node) or time.monotonic() > deadline:
            raise Lost
        if await relay(websocket, room, place):
            return
        await asyncio.sleep(_RETRY_SECONDS)
    await (_turn_away(websocket, NO_ROOM) if place is None else _attend(websocket, place, account))


async def _turn_away(websocket: WebSocket, refusal: Refusal) -> None:
    await websocket.send_text(encode(refusal))
    # Closing under a hello that is on its way could reset the connection and lose the refusal.
    with suppress(TimeoutError):
        frame = await asyncio.wait_for(websocket.receive(), _FIRST_FRAME_SECONDS)
        if frame["type"] == "websocket.disconnect":
            return
    await websocket.close()


async def _attend(websocket: WebSocket, live: LiveRoom[Any], account: int | None = None) -> None:
    """Serve a connection until it closes or falls too far behind. Returning hangs up on it."""
    hello = None
    if len(live.outboxes) >= MAX_SOCKETS_PER_ROOM:
        hello = await _players_hello(websocket, live, account)
        if hello is None or len(live.outboxes) >= 2 * MAX_SOCKETS_PER_ROOM:
            return await websocket.close(status.WS_1013_TRY_AGAIN_LATER, _CROWDED)
    connection, outbox = live.join()
    reading = _read(websocket, live, connection, outbox, account, hello)
    jobs = (reading, _write(websocket, outbox), outbox.overflowed.wait())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        live.leave(connection)
    return None


async def _players_hello(
    websocket: WebSocket, live: LiveRoom[Any], account: int | None
) -> Hello | None:
    """No crowd of onlookers may keep someone from their seat."""
    with suppress(TimeoutError):
        frame = await asyncio.wait_for(websocket.receive(), _FIRST_FRAME_SECONDS)
        hello = parse_message(frame.get("text") or "")
        if isinstance(hello, Hello) and isinstance(live, StoredRoom):
            return hello if await live.ask(methodcaller("knows", hello, account)) else None
    return None


async def _read(
    websocket: WebSocket,
    live: LiveRoom[Any],
    connection: int,
    outbox: Outbox,
    account: int | None,
    hello: Hello | None,
) -> None:
    if hello is not None:
        await live.receive(connection, hello, account)
    kinds = live.messages | Ping
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        text = frame.get("text")
        message = _BINARY if text is None else parse_message(text, kinds)
        if isinstance(message, Refusal | Ping):
            outbox.put(encode(message))
        else:
            await live.receive(connection, message, account)


async def _write(websocket: WebSocket, outbox: Outbox) -> None:
    while (frame := await outbox.get()) is not None:
        await websocket.send_text(frame)
    await websocket.close(status.WS_1012_SERVICE_RESTART)
