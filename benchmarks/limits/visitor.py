"""Somebody at a loopback address of their own, who sends requests and opens sockets."""

import asyncio
import json
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.crowd.nodes import HOST
from benchmarks.limits.verdicts import Answer, granted
from cardwright.table import Json

PASSWORD = "correct horse"
_ANSWERS = ("accepted", "refusal", "replies")
_GREETINGS = ("update", "company", "assembly", "cast", "welcome")


class Wire:
    """An HTTP connection, by hand: a request can be left unfinished, and many sent unanswered."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._sent = time.monotonic()

    def write(self, data: bytes) -> None:
        self._writer.write(data)
        self._sent = time.monotonic()

    def begin(self, method: str, path: str, length: int = 0, cookie: str = "") -> None:
        lines = f"Host: {HOST}\r\nCookie: {cookie}\r\nContent-Type: application/json\r\n"
        self.write(f"{method} {path} HTTP/1.1\r\n{lines}Content-Length: {length}\r\n\r\n".encode())

    async def drain(self) -> None:
        with suppress(ConnectionError):
            await self._writer.drain()

    async def answer(self) -> Answer:
        try:
            status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().splitlines()[:-1]
            headers = dict(line.split(": ", 1) for line in lines)
            content = await self._reader.readexactly(int(headers.get("content-length", 0)))
        except (asyncio.IncompleteReadError, ConnectionError):
            return Answer("dropped", "", time.monotonic() - self._sent)
        body = json.loads(content) if "json" in headers.get("content-type", "") and content else {}
        words = body.get("error", "") if isinstance(body, dict) else ""
        return Answer(int(status.split()[1]), words, time.monotonic() - self._sent, body, headers)

    def close(self) -> None:
        self._writer.close()


class Line:
    """A room's WebSocket. It reads only when it is asked to."""

    greeting: Answer

    def __init__(self, connection: ClientConnection) -> None:
        self.latest: dict[str, Json] = {}
        """The last message of each type."""
        self._connection, self._ids = connection, count()
        self._sent = time.monotonic()

    async def send(self, **message: Any) -> None:
        self._sent = time.monotonic()
        with suppress(ConnectionClosed):
            await self._connection.send(json.dumps(message))

    async def until(self, *types: str) -> Answer:
        """The next message of these types, or else how the socket closed."""
        try:
            while True:
                message = json.loads(await self._connection.recv())
                self.latest[message["type"]] = message
                if message["type"] in types:
                    return self._as_answer(message)
        except ConnectionClosed as closed:
            told, seconds = closed.rcvd, time.monotonic() - self._sent
            return (
                Answer(told.code, told.reason, seconds) if told else Answer("dropped", "", seconds)
            )

    async def ask(self, kind: str, **fields: Any) -> Answer:
        await self.send(type=kind, **{"id": str(next(self._ids)), **fields})
        return await self.until(*_ANSWERS)

    async def play(self, action: str, cards: Sequence[int] = (), **fields: Any) -> Answer:
        """For the first seat."""
        move: Json = {"action": action, "cards": cards, "value": None}
        fields = {"decision": self.latest["update"]["decision"], **fields}
        return await self.ask("play", seat=0, move=move, **fields)

    async def await_turn(self) -> Answer | None:
        """Why the game stopped, if it did."""
        while not (update := self.latest["update"])["stop"] and 0 not in update["view"]["to_act"]:
            granted(await self.until("update"))
        return update["stop"] and Answer("stop", update["stop"]["reason"], 0)

    def stop_reading(self) -> None:
        """Otherwise a few frames are read ahead."""
        self._connection.transport.pause_reading()

    def close(self) -> None:
        self._connection.transport.abort()

    def _as_answer(self, message: Json) -> Answer:
        seconds = time.monotonic() - self._sent
        if message["type"] == "replies":
            # Commands run last to first, so a limit shows in the first.
            first = message["replies"][0]
            return Answer(first["code"], first.get("message", ""), seconds, message)
        return Answer(message.get("code", "ok"), message.get("reason", ""), seconds, message)


class Visitor:
    def __init__(self, address: str, port: int, at_end: Callable[[Callable[[], None]], object]):
        self.address, self.cookie = address, ""
        self._port, self._at_end = port, at_end

    async def wire(self) -> Wire:
        wire = Wire(*await asyncio.open_connection(sock=await self._socket()))
        self._at_end(wire.close)
        return wire

    async def ask(self, method: str, path: str, body: Json | bytes = b"") -> Answer:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        wire = await self.wire()
        wire.begin(method, path, len(data), self.cookie)
        wire.write(data)
        answer = await wire.answer()
        wire.close()
        return answer

    async def post(self, path: str, **body: Any) -> Answer:
        return await self.ask("POST", path, body)

    async def enter(self, how: str, name: str, password: str = PASSWORD) -> Answer:
        """`how` is sign-up or sign-in."""
        answer = await self.post(f"/api/account/{how}", name=name, password=password)
        self.cookie = answer.headers.get("set-cookie", self.cookie).partition(";")[0]
        return answer

    async def dial(self, room: str) -> Line:
        address = f"ws://{HOST}:{self._port}/api/rooms/{room}/socket"
        quiet: dict[str, Any] = {"ping_interval": None, "max_size": None, "open_timeout": None}
        line = Line(await connect(address, sock=await self._socket(), **quiet))
        self._at_end(line.close)
        return line

    async def visit(self, room: str, token: str | None = None, **_: object) -> Line:
        """It takes the answer to opening a room. A hang-up is its `greeting` too."""
        line = await self.dial(room)
        await line.send(type="hello", token=token)
        line.greeting = await line.until(*_GREETINGS)
        return line

    async def _socket(self) -> socket.socket:
        made = socket.socket()
        made.setblocking(False)
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Fixed, or the kernel would grow it to hide a reader that has stopped.
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**17)
        made.bind((self.address, 0))
        await asyncio.get_running_loop().sock_connect(made, (HOST, self._port))
        return made
