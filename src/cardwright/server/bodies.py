"""Reading requests from the network, and answering them."""

import asyncio
import logging
from typing import Any, TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from cardwright.room.parsing import MAX_MESSAGE_BYTES
from cardwright.room.reel import MAX_RULES_BYTES
from cardwright.server.venues import MAX_JOB_SECONDS, Lost, Overdue
from cardwright.service.failures import Failure
from cardwright.service.reading import bare_rules, shaped
from cardwright.store import StoreError
from cardwright.table.plain import json_text

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 60

Shape = TypeVar("Shape")


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json_text(content).encode()


def failed_with(failure: Failure) -> Answer:
    return Answer(failure.body, failure.status, failure.headers)


def install(app: FastAPI) -> None:
    @app.exception_handler(Failure)
    async def failed(request: Request, failure: Failure) -> JSONResponse:
        return failed_with(failure)

    @app.exception_handler(Lost)
    async def lost(request: Request, error: Lost) -> JSONResponse:
        if isinstance(error, Overdue):
            return failed_with(Failure(422, f"The rules took more than {MAX_JOB_SECONDS} seconds."))
        return failed_with(Failure(503, "The server was interrupted in that work. Try again."))

    @app.exception_handler(StoreError)
    async def unsaved(request: Request, error: StoreError) -> JSONResponse:
        log.error("A request failed: %s", error)
        return failed_with(Failure(503, "The server cannot reach its database. Try again soon."))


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
    if len(body) > MAX_MESSAGE_BYTES:
        return await asyncio.to_thread(shaped, body, shape, limit)
    return shaped(body, shape, limit)


async def read_rules(request: Request) -> str:
    return bare_rules(await read_body(request, MAX_RULES_BYTES))
