"""The headers that tell a browser what a page may do, and what it may keep."""

import re
import secrets
from contextvars import ContextVar

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

style_nonce: ContextVar[str] = ContextVar("style_nonce", default="")
"""This answer's. The lab's editor writes a style sheet of its own, and needs it."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Chromium sets style attributes itself as it replaces a selection in the editor.
_FOR_THE_LAB = b"; style-src-attr 'unsafe-inline'"
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's address is the key to it. With no-referrer, forms would lose their Origin too.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_SPELLABLE = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?")


class BrowserPolicy:
    """Middleware. No answer is cached, unless it is a built file or its route says otherwise."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        nonce = secrets.token_urlsafe(16)
        policy = _POLICY.format(nonce=nonce, sockets=_own_sockets(scope)).encode()
        if scope["path"] in ("/lab", "/lab/mau"):
            policy += _FOR_THE_LAB
        # Vite names these files by their contents.
        lasting = scope["path"].startswith("/static/assets/")

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_ALWAYS, (b"content-security-policy", policy)]
                if all(name != b"cache-control" for name, _ in headers):
                    keep = lasting and message["status"] < 400
                    caching = b"max-age=31536000, immutable" if keep else b"no-store"
                    headers.append((b"cache-control", caching))
                message["headers"] = headers
            await send(message)

        before = style_nonce.set(nonce)
        try:
            return await self._app(scope, receive, send_with_policy)
        finally:
            style_nonce.reset(before)


def _own_sockets(scope: Scope) -> str:
    """Safari before 15.4 does not count them as 'self'. A policy cannot spell an IPv6 address."""
    host = Headers(scope=scope).get("host", "").lower()
    return f" ws://{host} wss://{host}" if _SPELLABLE.fullmatch(host) else ""
