"""The JSON API. Every failure is answered with `{"error": "<plain words>"}`."""

import asyncio
from collections.abc import Mapping
from dataclasses import asdict
from urllib.parse import quote

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from cardwright.errors import RecordError, RulesError, did_you_mean
from cardwright.room import stops
from cardwright.room.parsing import MAX_MESSAGE_BYTES, Malformed, parse
from cardwright.room.reel import MAX_RECORD_BYTES
from cardwright.server.replays import Replays
from cardwright.server.room_request import RoomRequest
from cardwright.server.rooms import Rooms
from cardwright.server.sockets import NO_ROOM
from cardwright.table import Game

_UPLOAD_SECONDS = 60


def json_routes(games: Mapping[str, Game], rooms: Rooms, replays: Replays) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> JSONResponse:
        return JSONResponse({"status": "ok"})

    @router.get("/api/games")
    async def list_games() -> JSONResponse:
        return JSONResponse(
            [{"game": name, "about": games[name].about.to_json()} for name in games]
        )

    @router.post("/api/rooms")
    async def create_room(request: Request) -> JSONResponse:
        try:
            body = await _read_body(request, MAX_MESSAGE_BYTES)
            if len(body) > MAX_MESSAGE_BYTES:
                return _error(413, f"The request is larger than {MAX_MESSAGE_BYTES} bytes.")
            wanted = parse(RoomRequest, body)
        except Malformed as error:
            return _error(400, str(error))
        if wanted.game not in games:
            hint = did_you_mean(wanted.game, games)
            return _error(404, f"There is no game called {wanted.game[:80]}{hint}")
        return await _open_room(wanted, games[wanted.game], rooms)

    @router.get("/api/rooms/{room}/record")
    async def download_record(room: str) -> JSONResponse:
        live = rooms.find(room)
        if live is None:
            return _error(404, NO_ROOM.reason)
        record = await live.final_record()
        if record is None:
            return _error(409, "The record shows every hand, so it waits until the game is over.")
        return JSONResponse(record, headers={"Content-Disposition": _attachment(record["name"])})

    @router.post("/api/replays")
    async def create_replay(request: Request) -> JSONResponse:
        if replays.uploads.locked():
            return _error(503, "The server is busy opening other records. Try again in a moment.")
        async with replays.uploads:
            return await _open_replay(request, replays)

    return router


async def _open_room(wanted: RoomRequest, game: Game, rooms: Rooms) -> JSONResponse:
    try:
        room = await run_in_threadpool(wanted.open, game)
    except RulesError as error:
        stop = stops.faulted(error.diagnostics[0], game.source)
        words = f"The rules stopped the game at line {stop.line}: {stop.reason}"
        return JSONResponse({"error": words, "stop": asdict(stop)}, 422)
    except ValueError as error:
        return _error(400, str(error))
    room_id = rooms.add(room)
    if room_id is None:
        return _error(503, "Every table on this server is in use. Try again in a few minutes.")
    return JSONResponse({"room": room_id, "token": room.token}, 201)


async def _open_replay(request: Request, replays: Replays) -> JSONResponse:
    try:
        data = await asyncio.wait_for(_read_body(request, MAX_RECORD_BYTES), _UPLOAD_SECONDS)
    except Malformed as error:
        return _error(400, str(error))
    except TimeoutError:
        return _error(408, f"The file took more than {_UPLOAD_SECONDS} seconds to arrive.")
    try:
        room_id = await replays.add(data)
    except RecordError as error:
        cause = str(error)
        return _error(
            413 if len(data) > MAX_RECORD_BYTES else 422, f"{cause[0].upper()}{cause[1:]}."
        )
    if room_id is None:
        return _error(503, "Too many replays are being watched here. Try again in a few minutes.")
    return JSONResponse({"room": room_id}, 201)


async def _read_body(request: Request, limit: int) -> bytes:
    """The body, or enough of it to know that it is too large."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
    except ClientDisconnect:
        raise Malformed("the request was cut short") from None
    return bytes(body)


def _attachment(game: str) -> str:
    return f"attachment; filename*=UTF-8''{quote(game, safe='', errors='replace')}-record.json"


def _error(status: int, words: str) -> JSONResponse:
    # The words may quote a record, and JSON can spell half a surrogate pair.
    return JSONResponse({"error": words.encode(errors="replace").decode()}, status)
