"""The log. A record's facts are its `extra`, where `event` says what kind of line it is."""

import json
import logging
import re
import sys
import time
from datetime import UTC, datetime
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger(__name__)

_SHOWN = 6
_OF_EVERY_RECORD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_PASSWORD = re.compile(r"(://[^\s:/@]*:)\S*(?=@)|(password=)[^\s&]+", re.IGNORECASE)
# Words as long as this server's ids and tokens, unless they could be a function's name.
_SECRET = re.compile(r"(?<![\w-])(?![a-z_]+(?![\w-]))(?:[\w-]{22}|[\w-]{32}|[\w-]{43})(?![\w-])")


def about_room(event: str, room: str, **more: object) -> dict[str, object]:
    """Enough of the id to follow a room through the log, and too little to enter it."""
    return {"event": event, "room": room[:_SHOWN], **more}


def configure(as_json: bool, level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines() if as_json else TextLines())
    threshold = logging.getLevelNamesMapping()[level.upper()]
    # Below a warning, libraries log whole addresses, headers and frames.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    handler.setLevel(threshold)
    logging.getLogger("cardwright").setLevel(threshold)
    logging.captureWarnings(True)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": "error" if record.levelno >= logging.ERROR else "note",
            "message": _scrubbed(record.getMessage().strip()),
            **_facts(record),
        }
        if record.exc_info:
            line["traceback"] = _scrubbed(self.formatException(record.exc_info))
        return json.dumps(line, default=str)


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        facts = {name: value for name, value in _facts(record).items() if name != "event"}
        told = (f" {name}={json.dumps(value, default=str)}" for name, value in facts.items())
        line = f"{self.formatTime(record, '%H:%M:%S')} {_scrubbed(record.getMessage().strip())}"
        trace = f"\n{_scrubbed(self.formatException(record.exc_info))}" if record.exc_info else ""
        return line + "".join(told) + trace


def _facts(record: logging.LogRecord) -> dict[str, Any]:
    if not record.name.startswith("cardwright"):
        return {}
    return {name: value for name, value in vars(record).items() if name not in _OF_EVERY_RECORD}


def _scrubbed(text: str) -> str:
    """Nothing logs a secret on purpose, but an exception may quote whatever it choked on."""
    return _SECRET.sub(lambda found: f"{found[0][:_SHOWN]}...", _PASSWORD.sub(r"\1\2***", text))


class RequestLog:
    """Middleware. It logs a route's pattern, since paths hold room ids and queries hold tokens."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not log.isEnabledFor(logging.INFO):
            return await self._app(scope, receive, send)
        began, status = time.monotonic(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            # A socket's frames do not pay for the log.
            await self._app(scope, receive, send_noting_status if scope["type"] == "http" else send)
        finally:
            _tell(scope, status, time.monotonic() - began)
        return None


def _tell(scope: Scope, status: int, seconds: float) -> None:
    static = scope["path"].startswith("/static/")
    route = "/static/{file}" if static else getattr(scope.get("route"), "path", None)
    facts = {"route": route, "ms": round(seconds * 1000, 1)}
    facts["client"] = scope["client"][0][:64] if scope.get("client") else None
    if scope["type"] == "websocket":
        return log.info("A socket closed", extra={"event": "socket", **facts})
    # A limit has a line of its own, which a flood does not repeat.
    routine = status == 429 or (status < 400 and (static or route == "/healthz"))
    facts = {"event": "request", "method": scope["method"][:16], "status": status, **facts}
    return log.log(logging.DEBUG if routine else logging.INFO, "A request ended", extra=facts)
