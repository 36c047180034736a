"""Reading requests, and turning them down. Every failure is `{"error": "<plain words>"}`."""

import asyncio
from collections.abc import Mapping
from typing import TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from cardwright.room.parsing import MAX_MESSAGE_BYTES, Malformed, parse
from cardwright.server.venues import MAX_JOB_SECONDS, Lost, Overdue
from cardwright.table import Json

UPLOAD_SECONDS = 60

Shape = TypeVar("Shape")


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
        self.response = JSONResponse(body, status, headers)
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
