"""Keeps other sites' pages from using a visitor's browser to open rooms and sockets here."""

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class SameOrigin:
    """Middleware. Browsers always name the origin of these requests; other clients need not."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "websocket" and _is_cross_site(scope):
            app = WebSocketClose()
        elif scope.get("method") not in (None, "GET", "HEAD") and _is_cross_site(scope):
            app = JSONResponse({"error": "Requests from other sites are not accepted."}, 403)
        await app(scope, receive, send)


def _is_cross_site(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    origin, host = headers.get("origin"), headers.get("host", "").lower()
    # A proxy may end TLS without saying so, and may add a port that a browser leaves out.
    own = [f"https://{host.removesuffix(':443')}"]
    if scope["scheme"] not in ("https", "wss"):
        own.append(f"http://{host.removesuffix(':80')}")
    return origin is not None and origin.lower() not in own
