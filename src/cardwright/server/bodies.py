"""Reading requests, and turning them down. Every failure is `{"error": "<plain words>"}`."""

import asyncio
import json
import logging
from collections.abc import Mapping
from typing import Any, TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from cardwright.engines.cards.sheets.limits import MAX_JSON_BYTES
from cardwright.room.parsing import MAX_MESSAGE_BYTES, Malformed, parse
from cardwright.room.reel import MAX_RULES_BYTES
from cardwright.server.venues import MAX_JOB_SECONDS, Lost, Overdue
from cardwright.store import StoreError
from cardwright.table import Json

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 60
MAX_RULES_BODY_BYTES = 2 * 2**20 + MAX_JSON_BYTES
"""Of JSON that may hold rules, and perhaps their files and moves."""

Shape = TypeVar("Shape")


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        """In ASCII, because text from rules may hold half a surrogate pair, which UTF-8 cannot."""
        return json.dumps(content, separators=(",", ":")).encode()


class Failure(Exception):
    """Raised by a route, and answered with this status. `more` goes in the body with the words."""

    def __init__(
        self,
        status: int,
        words: str,
        more: Json | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        # The words may quote a record, and JSON can spell half a surrogate pair.
        body = {"error": words.encode(errors="replace").decode(), **(more or {})}
        self.response = Answer(body, status, headers)
        super().__init__(words)


def install(app: FastAPI) -> None:
    @app.exception_handler(Failure)
    async def failed(request: Request, failure: Failure) -> JSONResponse:
        return failure.response

    @app.exception_handler(Lost)
    async def lost(request: Request, error: Lost) -> JSONResponse:
        if isinstance(error, Overdue):
            return Failure(422, f"The rules took more than {MAX_JOB_SECONDS} seconds.").response
        return Failure(503, "The server was interrupted in that work. Try again.").response

    @app.exception_handler(StoreError)
    async def unsaved(request: Request, error: StoreError) -> JSONResponse:
        log.error("A request failed: %s", error)
        return Failure(503, "The server cannot reach its database. Try again soon.").response


async def read_body(request: Request, limit: int) -> bytes:
    """The body, or enough of it to know that it is too large."""
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
    except ClientDisconnect:
        raise Failure(400, "the request was cut short") from None
    except TimeoutError:
        raise Failure(408, f"The request took over {UPLOAD_SECONDS} seconds to arrive.") from None
    return bytes(body)


async def read_json(request: Request, shape: type[Shape], limit: int = MAX_MESSAGE_BYTES) -> Shape:
    body = await read_body(request, limit)
    if len(body) > limit:
        raise Failure(413, f"The request is larger than {limit} bytes.")
    try:
        if len(body) > MAX_MESSAGE_BYTES:
            return await asyncio.to_thread(parse, shape, body, limit)
        return parse(shape, body, limit)
    except Malformed as error:
        raise Failure(400, str(error)) from None


async def read_rules(request: Request) -> str:
    """A body that is nothing but rules."""
    data = await read_body(request, MAX_RULES_BYTES)
    if len(data) > MAX_RULES_BYTES:
        raise _too_large()
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise Failure(400, f"The rules stop being UTF-8 text at byte {error.start + 1}.") from None


def check_size(rules: str) -> str:
    if len(rules.encode()) > MAX_RULES_BYTES:
        raise _too_large()
    return rules


def _too_large() -> Failure:
    return Failure(413, f"The rules are larger than {MAX_RULES_BYTES // 2**10} KiB.")
