"""The JSON API for games, rooms and replays."""

import hashlib
from dataclasses import asdict
from functools import partial
from operator import attrgetter
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.responses import JSONResponse

from cardwright import catalog
from cardwright.errors import RecordError, RulesError, did_you_mean
from cardwright.room import Room, stops
from cardwright.room.reel import MAX_RECORD_BYTES
from cardwright.server.bodies import Failure, read_body, read_json
from cardwright.server.hosted import Hosted
from cardwright.server.live_room import LiveRoom
from cardwright.server.replays import Replays
from cardwright.server.room_request import RoomRequest
from cardwright.server.rooms import Rooms
from cardwright.server.shelf import Shelf
from cardwright.server.sockets import NO_ROOM
from cardwright.server.venues import Venues
from cardwright.table import Game, Json


def json_routes(games: Shelf, rooms: Rooms[Room], replays: Replays, venues: Venues) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> Response:
        return JSONResponse({"status": "ok"})

    @router.get("/api/games")
    async def list_games() -> Response:
        return JSONResponse(
            [{"game": name, "about": games[name].about.to_json()} for name in games]
        )

    @router.get("/api/games/{name}/source")
    def read_source(name: str, request: Request) -> Response:
        rules, path = _served(games, name).source, games.files.get(name)
        try:
            rules = catalog.read_rules(path) if path else rules
        except RulesError as error:
            raise Failure(422, f"{path and path.name}:{error.diagnostics[0]}") from None
        except OSError as error:
            raise Failure(422, f"{path and path.name}: {error.strerror}") from None
        tag = f'"{hashlib.sha256(rules.encode()).hexdigest()[:32]}"'
        headers = {"ETag": tag, "Cache-Control": "no-cache"}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return JSONResponse({"rules": rules, "file": path and path.name}, headers=headers)

    @router.post("/api/rooms")
    async def create_room(request: Request) -> Response:
        wanted = await read_json(request, RoomRequest)
        game = _served(games, wanted.game)
        try:
            resident = await venues.threads.house(partial(Hosted, partial(wanted.open, game)))
        except RulesError as error:
            stop = stops.faulted(error.diagnostics[0], game.source)
            words = f"The rules stopped the game at line {stop.line}: {stop.reason}"
            raise Failure(422, words, {"stop": asdict(stop)}) from None
        except ValueError as error:
            raise Failure(400, str(error)) from None
        live = LiveRoom[Room](resident)
        if (room := rooms.add(live)) is None:
            raise Failure(503, "Every table on this server is in use. Try again in a few minutes.")
        return JSONResponse({"room": room, "token": await live.ask(attrgetter("token"))}, 201)

    @router.get("/api/rooms/{room}/record")
    async def download_record(room: str) -> Response:
        live = rooms.find(room)
        if live is None:
            raise Failure(404, NO_ROOM.reason)
        record = await live.ask(_final_record)
        if record is None:
            raise Failure(409, "The record shows every hand, so it waits until the game is over.")
        return JSONResponse(record, headers={"Content-Disposition": _attachment(record["name"])})

    @router.post("/api/replays")
    async def create_replay(request: Request) -> Response:
        if replays.uploads.locked():
            raise Failure(503, "The server is busy opening other records. Try again in a moment.")
        async with replays.uploads:
            return await _open_replay(await read_body(request, MAX_RECORD_BYTES), replays)

    return router


def _served(games: Shelf, name: str) -> Game:
    if name not in games:
        raise Failure(404, f"There is no game called {name[:80]}{did_you_mean(name, games)}")
    return games[name]


def _final_record(room: Room) -> Json | None:
    return room.record() if room.ended else None


async def _open_replay(data: bytes, replays: Replays) -> Response:
    try:
        room_id = await replays.add(data)
    except RecordError as error:
        cause, status = str(error), 413 if len(data) > MAX_RECORD_BYTES else 422
        raise Failure(status, f"{cause[0].upper()}{cause[1:]}.") from None
    if room_id is None:
        raise Failure(503, "Too many replays are being watched here. Try again in a few minutes.")
    return JSONResponse({"room": room_id}, 201)


def _attachment(game: str) -> str:
    return f"attachment; filename*=UTF-8''{quote(game, safe='', errors='replace')}-record.json"
