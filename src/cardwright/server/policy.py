"""The headers that tell a browser what a page may do, and what it may keep."""

import re
import secrets
from contextvars import ContextVar

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

style_nonce: ContextVar[str] = ContextVar("style_nonce", default="")
"""This answer's. The lab's editor writes a style sheet of its own, and needs it."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; "
    "img-src 'self' blob: data:{pictures}; font-src 'self'; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The addresses come from the user's own card database, so no list of hosts can be known here.
_CARD_PICTURES = " https: http://localhost:* http://127.0.0.1:*"
_PICTURES_WANTED = (b"x-card-pictures", b"1")
# Chromium sets style attributes itself as it replaces a selection in the editor.
_FOR_THE_LAB = b"; style-src-attr 'unsafe-inline'"
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's address is the key to it. With no-referrer, forms would lose their Origin too.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_SPELLABLE = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?")


def with_card_pictures(page: Response) -> Response:
    """Lets this page show pictures from other sites. The mark does not leave the server."""
    page.raw_headers.append(_PICTURES_WANTED)
    return page


class BrowserPolicy:
    """Middleware. No answer is cached, unless it is a built file or its route says otherwise."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        nonce = secrets.token_urlsafe(16)
        # Vite names these files by their contents.
        lasting = scope["path"].startswith("/static/assets/")

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = [header for header in message["headers"] if header != _PICTURES_WANTED]
                policy = _policy(scope, nonce, _PICTURES_WANTED in message["headers"])
                headers = [*own, *_ALWAYS, (b"content-security-policy", policy)]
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


def _policy(scope: Scope, nonce: str, card_pictures: bool) -> bytes:
    pictures = _CARD_PICTURES if card_pictures else ""
    policy = _POLICY.format(nonce=nonce, sockets=_own_sockets(scope), pictures=pictures).encode()
    return policy + _FOR_THE_LAB if scope["path"] in ("/lab", "/lab/mau") else policy


def _own_sockets(scope: Scope) -> str:
    """Safari before 15.4 does not count them as 'self'. A policy cannot spell an IPv6 address."""
    host = Headers(scope=scope).get("host", "").lower()
    return f" ws://{host} wss://{host}" if _SPELLABLE.fullmatch(host) else ""
