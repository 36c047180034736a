"""The names that this server answers to.

A hostile site can point its own name at this address, and its pages would then pass the check of
origins. They cannot hide that name from the Host header.
"""

import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cardwright.server.bodies import failed_with
from cardwright.service.failures import Failure

_HOST = re.compile(r"(?:([a-z0-9_.-]{1,253})|\[([0-9a-f:.]{2,45})\])(?::\d{1,5})?", re.ASCII)


def host_name(header: str) -> str | None:
    """Without its port, or None if the header holds neither a name nor an address."""
    found = _HOST.fullmatch(header.lower())
    return found and (found[1] or found[2]).removesuffix(".")


class KnownHosts:
    """Middleware. A name in `allowed` may begin with `*.`, and `*` alone is any name."""

    def __init__(self, app: ASGIApp, advertised: str, allowed: Iterable[str]) -> None:
        self._app = app
        machine = socket.gethostname()
        short = machine.partition(".")[0]
        own = ["localhost", "*.localhost", machine, short, f"{short}.local"]
        names = [name.lower() for name in (*own, urlsplit(advertised).hostname, *allowed) if name]
        self._names = {name.removesuffix(".") for name in names}
        self._endings = tuple(name[1:] for name in self._names if name.startswith("*"))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        # A load balancer's check may name anything, and the answer gives nothing away.
        if scope["type"] != "lifespan" and scope["path"] != "/healthz":
            # Every browser sends the header.
            name = host_name(Headers(scope=scope).get("host", "localhost"))
            if name is None or not self._knows(name):
                app = _refusal(scope, name)
        await app(scope, receive, send)

    def _knows(self, name: str) -> bool:
        if name in self._names or name.endswith(self._endings):
            return True
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return True


def _refusal(scope: Scope, name: str | None) -> ASGIApp:
    if scope["type"] == "websocket":
        return WebSocketClose()
    words = "The Host header is neither a name nor an address."
    if name is not None:
        words = (
            f"This server does not answer to the name {name}. "
            f"If the server and the name are yours, start it with --allow-host {name}"
        )
    if scope["path"].startswith("/api/"):
        return failed_with(Failure(400, words))
    return PlainTextResponse(words, 400)
