"""Every request, socket and message is counted against its client before a route sees it."""

import asyncio
import time
from contextlib import nullcontext, suppress

from starlette import status
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardwright.room.bucket import Bucket, Rate
from cardwright.room.parsing import parse_message
from cardwright.room.protocol import Hello, Refusal
from cardwright.server.bodies import failed_with
from cardwright.server.clients import Client, Clients, Exceeded, asking
from cardwright.server.hosted import encode
from cardwright.server.intake import Intake
from cardwright.server.node import Node
from cardwright.server.relay import is_relayed
from cardwright.service.failures import Failure

HELLO_SECONDS = 10
TOLERATED = Rate(100, 5)
"""Messages refused as too fast, before the socket is closed."""

_TOO_FAST = "That is too much at once. Wait a little."


class Gate:
    """Middleware. It also answers for any route that raises `Exceeded`."""

    def __init__(self, app: ASGIApp, clients: Clients, node: Node) -> None:
        self._app, self._clients, self._node = app, clients, node
        self._intake = Intake()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        relayed = scope["type"] == "websocket" and is_relayed(HTTPConnection(scope), self._node)
        if relayed:
            # The other node has counted it, but a room that it loads must still have a payer.
            client = Client("relay", self._clients.limits)
        else:
            client = self._clients.at(scope["client"][0] if scope.get("client") else "")
        before = asking.set(client)
        try:
            if scope["type"] == "http":
                return await self._request(client, scope, receive, send)
            heard = receive if relayed else _Listener(client, receive, send).receive
            return await self._socket(client, scope, heard, send)
        finally:
            asking.reset(before)

    async def _request(self, client: Client, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            _count_request(client)
            if scope["method"] not in ("GET", "HEAD"):
                with self._intake.receiving(client, receive) as counted:
                    await self._app(scope, counted, send)
            else:
                async with client.readings if scope["path"].startswith("/api/") else nullcontext():
                    await self._app(scope, receive, send)
        except Exceeded as error:
            headers = {"Retry-After": str(error.retry_after)}
            await failed_with(Failure(429, str(error), headers=headers))(scope, receive, send)

    async def _socket(self, client: Client, scope: Scope, receive: Receive, send: Send) -> None:
        client.sockets += 1
        try:
            try:
                _count_request(client)
                if client.sockets > client.limits.sockets:
                    words = "Your address has too many tables open. Close one of their tabs."
                    raise client.exceeded("sockets", words, 1)
            except Exceeded:
                # A browser is told nothing of a refused handshake, but it sees a reason to close.
                await receive()
                await send({"type": "websocket.accept"})
                raise
            await self._app(scope, receive, send)
        except Exceeded as error:
            await _hang_up(send, status.WS_1013_TRY_AGAIN_LATER, str(error))
        finally:
            client.sockets -= 1


def _count_request(client: Client) -> None:
    now = time.monotonic()
    if not client.requests.take(now):
        words = "Your address has sent too many requests. Try again in a moment."
        raise client.exceeded("requests", words, client.requests.wait(now, 1))


class _Listener:
    """Passes on a socket's frames, except those that come too fast."""

    def __init__(self, client: Client, receive: Receive, send: Send) -> None:
        now = time.monotonic()
        self._client, self._receive, self._send = client, receive, send
        self._allowed = Bucket(client.limits.socket_messages, now)
        self._tolerated = Bucket(TOLERATED, now)
        self._greeted = False
        self._silence_left: float = HELLO_SECONDS

    async def receive(self) -> Message:
        while True:
            frame = await (self._receive() if self._greeted else self._await_hello())
            if frame["type"] != "websocket.receive":
                return frame
            now = time.monotonic()
            if self._allowed.take(now) and self._client.messages.take(now):
                return frame
            self._client.report("messages")
            if not self._tolerated.take(now):
                return await self._dismiss("Too many messages.")
            # Whatever its kind, a message's id is in the refusal, if not in the message itself.
            its_id = getattr(parse_message(frame.get("text") or ""), "id", None)
            refusal = encode(Refusal(its_id, "too_fast", _TOO_FAST))
            await self._send({"type": "websocket.send", "text": refusal})

    async def _await_hello(self) -> Message:
        """Only time spent listening counts: the room may have been slow to load."""
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._silence_left):
                frame = await self._receive()
        except TimeoutError:
            self._client.report("hello")
            return await self._dismiss("No hello came.")
        self._silence_left -= time.monotonic() - began
        self._greeted = isinstance(parse_message(frame.get("text") or ""), Hello)
        return frame

    async def _dismiss(self, reason: str) -> Message:
        await _hang_up(self._send, status.WS_1008_POLICY_VIOLATION, reason)
        return {"type": "websocket.disconnect", "code": status.WS_1008_POLICY_VIOLATION}


async def _hang_up(send: Send, code: int, reason: str) -> None:
    # Uvicorn raises these if the socket has closed meanwhile.
    with suppress(OSError, RuntimeError):
        await send({"type": "websocket.close", "code": code, "reason": reason})
