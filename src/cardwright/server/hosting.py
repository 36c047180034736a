"""Running the application under Uvicorn."""

import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

# Well above the largest message, so that a slightly oversized one gets a refusal, not a hang-up.
MAX_FRAME_BYTES = 64 * 1024


def configure(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws_max_size=MAX_FRAME_BYTES,
        timeout_graceful_shutdown=3,
    )


def run(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted, calling `on_ready` once requests are being answered."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    Server(configure(app)).run([listener])
