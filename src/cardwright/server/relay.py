"""A socket for a room that another node runs is passed through to that node, frame by frame."""

import asyncio
import secrets
from contextlib import suppress
from urllib.parse import quote

from fastapi import WebSocket
from starlette.requests import HTTPConnection
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.frames import CloseCode

from cardwright.server.node import Node
from cardwright.store import Holder

_HEADER = "x-cardwright-relay"
_PING_SECONDS = 5
_SLOW_READER_SECONDS = 30


def is_relayed(connection: HTTPConnection, node: Node) -> bool:
    return secrets.compare_digest(
        connection.headers.get(_HEADER, "").encode(), node.secret.encode()
    )


async def relay(websocket: WebSocket, room: str, holder: Holder) -> bool:
    """Returns when either side has gone, or at once with False if the holder cannot be reached."""
    address = f"{holder.address.replace('http', 'ws', 1)}/api/rooms/{quote(room, safe='')}/socket"
    headers = {_HEADER: holder.secret, "cookie": websocket.headers.get("cookie", "")}
    try:
        upstream = await connect(
            address,
            additional_headers=headers,
            proxy=None,
            compression=None,
            max_size=None,
            open_timeout=_PING_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
        )
    except (OSError, ValueError, WebSocketException):
        return False
    async with upstream:
        tasks = [asyncio.create_task(way(websocket, upstream)) for way in (_up, _down)]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    return True


async def _up(websocket: WebSocket, upstream: ClientConnection) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        await upstream.send(frame["bytes"] if frame.get("text") is None else frame["text"])


async def _down(websocket: WebSocket, upstream: ClientConnection) -> None:
    with suppress(WebSocketException):
        while True:
            frame = await upstream.recv(decode=True)
            async with asyncio.timeout(_SLOW_READER_SECONDS):
                await websocket.send_text(frame)
    sent = upstream.protocol.close_rcvd
    if sent is not None and sent.code != CloseCode.NO_STATUS_RCVD:
        await websocket.close(sent.code, sent.reason)
    else:
        await websocket.close(CloseCode.SERVICE_RESTART)
