"""A WebSocket that costs its client little: no task, no queue, and frames left as bytes."""

import asyncio
from collections.abc import Callable
from typing import Self

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from benchmarks.crowd.nodes import HOST, Node

_BUFFER = memoryview(bytearray(256 * 1024))


class Line(asyncio.BufferedProtocol):
    _transport: asyncio.Transport

    def __init__(self, node: Node, room: str, hello: bytes, hear: Callable[[bytes], None]) -> None:
        self.node = node
        self.closed = asyncio.Event()
        self._hello, self._hear = hello, hear
        self._pong = asyncio.Event()
        self._fragments: list[bytes] = []
        self._protocol = ClientProtocol(
            parse_uri(f"ws://{HOST}:{node.port}/api/rooms/{room}/socket"),
            origin=node.address,
            # Chromium's offer.
            extensions=[ClientPerMessageDeflateFactory(client_max_window_bits=True)],
            max_size=None,
        )

    async def dial(self) -> Self:
        """Raises `OSError`."""
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, self.node.port)
        return self

    def send(self, text: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(text)
            self._flush()

    async def ping(self) -> None:
        self._pong.clear()
        self._protocol.send_ping(b"")
        self._flush()
        await self._pong.wait()

    def hang_up(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self._protocol.receive_data(bytes(_BUFFER[:nbytes]))
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.send(self._hello)
            elif event.opcode is Opcode.PONG:
                self._pong.set()
            elif event.opcode in (Opcode.TEXT, Opcode.CONT):
                self._fragments.append(event.data)
                if event.fin:
                    text, self._fragments = b"".join(self._fragments), []
                    self._hear(text)
        self._flush()
        if self._protocol.handshake_exc or self._protocol.close_expected():
            self._transport.close()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
