"""Running the application under Uvicorn."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from types import FrameType

import uvicorn
from fastapi import FastAPI
from starlette.types import Message, Receive, Scope, Send

from cardwright.server.stragglers import Stragglers
from cardwright.server.worker import SWITCH_SECONDS

log = logging.getLogger(__name__)

# Well above the largest message, so that a slightly oversized one gets a refusal, not a hang-up.
MAX_FRAME_BYTES = 64 * 1024

_LOOPBACK = ("127.0.0.1", "::1")
_TICKS_A_SECOND = 10
_OPEN_FILES = 65_536


def prepare_process() -> None:
    """For a process that does nothing but serve."""
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        import resource

        # Each socket is a file, and a process often starts with leave to open only 256 or 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Server(uvicorn.Server):
    """`run([listener])` serves until interrupted, and calls `on_ready` once it is answering.

    It raises whatever kept the application from starting. Loopback and the `proxies` are believed
    when they say who their client is. `each_tick` is called on the event loop ten times a second.
    """

    def __init__(
        self,
        app: FastAPI,
        on_ready: Callable[[], None],
        proxies: Sequence[str] = (),
        each_tick: Callable[[], None] = lambda: None,
    ) -> None:
        self._app = _Starter(app)
        config = uvicorn.Config(
            self._app,
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=[*_LOOPBACK, *proxies],
            log_level="warning",
            lifespan="on",
            # Its buffers would be most of the memory of a table, and an update is a few kilobytes.
            ws_per_message_deflate=False,
            ws_max_size=MAX_FRAME_BYTES,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready, self._each_tick = on_ready, each_tick
        self._stragglers = Stragglers()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in sockets or ():
            # asyncio sets this only for sockets of its own making. Without it, the second of two
            # frames sent together waits 40 ms for the first to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)
        if self._app.failure is not None:
            raise self._app.failure
        host, port = self.servers[0].sockets[0].getsockname()[:2]
        facts = {"event": "start", "version": version("cardwright"), "host": host, "port": port}
        self._on_ready()
        log.info("The server has started", extra=facts)

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._stragglers.drop(self.server_state.connections)
        self._stragglers.shed(self.server_state.connections)
        self._each_tick()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn's own raises the signal again, and so a clean stop would exit with 143."""
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A client that has stopped reading would never take its goodbye.
        for connection in self.server_state.connections:
            if connection.transport.get_write_buffer_size():
                asyncio.get_running_loop().call_later(1, connection.transport.abort)
        await super().shutdown(sockets)
        log.info("The server has stopped", extra={"event": "stop"})


class _Starter:
    """Keeps a failure to start for the caller. Uvicorn would print its traceback and exit."""

    def __init__(self, app: FastAPI) -> None:
        self._app = app
        self.failure: Exception | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await self._app(scope, receive, send)
        started = False

        async def send_unless_failed(message: Message) -> None:
            nonlocal started
            if message["type"] != "lifespan.startup.failed":
                started = True
                await send(message)

        try:
            return await self._app(scope, receive, send_unless_failed)
        except Exception as error:
            if started:
                raise
            self.failure = error
        return None
