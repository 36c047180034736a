"""The API for decks: reading and writing them for anyone, and keeping them for an account."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from cardwright.engines.tabletop.decks import MAX_DECK_BYTES, Deck, DeckError
from cardwright.server.bodies import Answer, read_body, read_json
from cardwright.server.sessions import Sessions
from cardwright.server.tabletop import deck_reading
from cardwright.server.venues import Venues
from cardwright.service.failures import Failure
from cardwright.store import Store
from cardwright.store.decks import NoRoom

MAX_DRAFT_BYTES = 4 * 2**20
_BYTES_FOR_A_THREAD = 64 * 2**10
_NO_DECK = "Your account has no such deck."

Result = TypeVar("Result")


def deck_routes(store: Store, sessions: Sessions, venues: Venues) -> APIRouter:
    router = APIRouter(prefix="/api/decks")

    async def upload(request: Request, work: Callable[[bytes], Result]) -> Result:
        data = await read_body(request, MAX_DECK_BYTES)
        if len(data) > MAX_DECK_BYTES:
            raise Failure(413, f"The deck is larger than {MAX_DECK_BYTES:,} bytes.")
        return await _run(venues, partial(work, data), len(data))

    async def save(request: Request, deck: int | None) -> dict[str, object]:
        account = await sessions.required(request)
        name, text = await upload(request, deck_reading.storable)
        try:
            saved = await asyncio.to_thread(store.decks.save, account.id, name, text, deck)
        except NoRoom as error:
            raise Failure(409, str(error)) from None
        if saved is None:
            raise Failure(404, _NO_DECK)
        return asdict(saved)

    @router.post("/read")
    async def read(request: Request) -> Response:
        return Answer(await upload(request, deck_reading.read))

    @router.post("/write")
    async def write(request: Request) -> Response:
        deck = await read_json(request, Deck, MAX_DRAFT_BYTES)
        size = int(request.headers.get("content-length", MAX_DRAFT_BYTES))
        return Answer(await _run(venues, partial(deck_reading.written, deck), size))

    @router.get("")
    async def listed(request: Request) -> Response:
        if (account := await sessions.account_id(request)) is None:
            return Answer({"decks": None})
        decks = await asyncio.to_thread(store.decks.listed, account)
        return Answer({"decks": [asdict(deck) for deck in decks]})

    @router.post("")
    async def add(request: Request) -> Response:
        return Answer(await save(request, None), 201)

    @router.get("/{deck}")
    async def fetch(deck: str, request: Request) -> Response:
        account = await sessions.required(request)
        if (text := await asyncio.to_thread(store.decks.read, account.id, _id(deck))) is None:
            raise Failure(404, _NO_DECK)
        return Answer({"cod": text})

    @router.put("/{deck}")
    async def replace(deck: str, request: Request) -> Response:
        return Answer(await save(request, _id(deck)))

    @router.delete("/{deck}")
    async def remove(deck: str, request: Request) -> Response:
        account = await sessions.required(request)
        if not await asyncio.to_thread(store.decks.delete, account.id, _id(deck)):
            raise Failure(404, _NO_DECK)
        return Response(status_code=204)

    return router


async def _run(venues: Venues, work: Callable[[], Result], size: int) -> Result:
    """A very long deck would hold the interpreter's lock against the tables on its threads."""
    venue = venues.for_visitors() if size > _BYTES_FOR_A_THREAD else venues.threads
    try:
        return await venue.run(work)
    except DeckError as error:
        words = str(error)
        raise Failure(422, f"{words[0].upper()}{words[1:]}.", {"line": error.line}) from None


def _id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 10):
        raise Failure(404, _NO_DECK)
    return int(text)
