"""The JSON API for stored rooms: opening one, finding one, and its rules and records."""

import asyncio
from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from cardwright.bots import searches
from cardwright.errors import RecordError
from cardwright.room.tabletop.records import Private, Unshared
from cardwright.server.bodies import Answer, read_json
from cardwright.server.routes import served
from cardwright.server.sessions import Sessions
from cardwright.server.shelf import Shelf
from cardwright.server.tables import Crowded, Tables
from cardwright.service.failures import NO_ROOM, RECORD_WITHHELD, Failure, opening_room
from cardwright.service.reading import MAX_RULES_BODY_BYTES, check_size
from cardwright.service.room_request import RoomRequest
from cardwright.store import RoomRow
from cardwright.table import Json

CROWDED = "Every table on this server is in use. Try again in a few minutes."


def room_routes(games: Shelf, tables: Tables, sessions: Sessions) -> APIRouter:
    router = APIRouter(prefix="/api")

    async def found(room: str) -> RoomRow:
        if (row := await tables.find(room)) is None:
            raise Failure(404, NO_ROOM.reason)
        return row

    @router.post("/rooms")
    async def create_room(request: Request) -> Response:
        wanted = await read_json(request, RoomRequest, MAX_RULES_BODY_BYTES)
        if (wanted.game is None) == (wanted.rules is None):
            raise Failure(400, "Give either game, which is a name, or rules, which are text.")
        if wanted.game is not None and wanted.files:
            raise Failure(400, "Files go with rules; a game of this server's has its own.")
        game = None if wanted.game is None else served(games, wanted.game)
        rules = game.source if game else check_size(wanted.rules or "")
        try:
            build = partial(wanted.open, game, await sessions.account_id(request))
            engine = game.engine if game else ""
            searching = game is not None and searches(game, wanted.level)
            with opening_room(rules):
                room, token = await tables.open(
                    build, rules, custom=game is None, engine=engine, searching=searching
                )
        except Crowded:
            raise Failure(503, CROWDED) from None
        return Answer({"room": room, "token": token}, 201)

    @router.get("/lobby")
    async def lobby() -> Response:
        return Answer(list(map(described, await asyncio.to_thread(tables.store.rooms.lobby))))

    @router.get("/rooms/{room}")
    async def describe_room(room: str) -> Response:
        return Answer(described(await found(room)))

    @router.get("/rooms/{room}/rules")
    async def read_rules(room: str) -> Response:
        if (rules := await asyncio.to_thread(tables.store.rooms.rules, room)) is None:
            raise Failure(404, NO_ROOM.reason)
        files = await asyncio.to_thread(tables.store.rooms.files, room)
        return Answer({"rules": rules, "files": files})

    async def recalled(request: Request, row: RoomRow, game: str | None, *, film: bool) -> Json:
        if game is not None and not (game.isascii() and game.isdecimal() and len(game) < 7):
            raise Failure(400, "game is the number of a game at this table, from 1.")
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        number, account = None if game is None else int(game), await sessions.account_id(request)
        try:
            record = await tables.record(row, number, token, account, film=film)
        except Private:
            raise Failure(403, "That record is only for the people who were at the game.") from None
        except Unshared as unshared:
            raise Failure(423, str(unshared)) from None
        except RecordError as error:
            raise Failure(422, f"That table cannot be opened again: {error}.") from None
        if record is None:
            raise Failure(409, RECORD_WITHHELD)
        return record

    @router.get("/rooms/{room}/film")
    async def watch_film(request: Request, room: str, game: str | None = None) -> Response:
        if (row := await found(room)).listing.engine != "tabletop":
            raise Failure(404, "Only a free tabletop has films. Ask for this table's record.")
        return Answer(await recalled(request, row, game, film=True))

    @router.get("/rooms/{room}/record")
    async def download_record(request: Request, room: str, game: str | None = None) -> Response:
        record = await recalled(request, await found(room), game, film=False)
        return Answer(
            record,
            headers={"Content-Disposition": _attachment(record.get("name") or record["engine"])},
        )

    return router


def described(row: RoomRow) -> Json:
    return {"room": row.room, "listing": row.listing.to_json(), "touched": row.touched}


def _attachment(game: str) -> str:
    return f"attachment; filename*=UTF-8''{quote(game, safe='', errors='replace')}-record.json"
