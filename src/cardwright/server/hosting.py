"""Running the application under Uvicorn."""

import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

# Well above the largest message, so that a slightly oversized one gets a refusal, not a hang-up.
MAX_FRAME_BYTES = 64 * 1024


class Server(uvicorn.Server):
    """`run([listener])` serves until interrupted, and calls `on_ready` once it is answering."""

    def __init__(self, app: FastAPI, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            lifespan="on",
            # Its buffers would be most of the memory of a table, and an update is a few kilobytes.
            ws_per_message_deflate=False,
            ws_max_size=MAX_FRAME_BYTES,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in sockets or ():
            # asyncio sets this only for sockets of its own making. Without it, the second of two
            # frames sent together waits 40 ms for the first to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)
        self._on_ready()
