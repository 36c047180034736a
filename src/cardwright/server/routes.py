"""The JSON API. Every failure is answered with `{"error": "<plain words>"}`."""

from collections.abc import Mapping
from dataclasses import asdict

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from cardwright.errors import RulesError, did_you_mean
from cardwright.room import stops
from cardwright.room.parsing import MAX_MESSAGE_BYTES, Malformed, parse
from cardwright.server.room_request import RoomRequest
from cardwright.server.rooms import Rooms
from cardwright.server.sockets import NO_ROOM
from cardwright.table import Game


def json_routes(games: Mapping[str, Game], rooms: Rooms) -> APIRouter:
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
            body = await _read_body(request)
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
        return JSONResponse(record)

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


async def _read_body(request: Request) -> bytes:
    """The body, or enough of it to know that it is too large."""
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                break
    except ClientDisconnect:
        raise Malformed("the request was cut short") from None
    return body


def _error(status: int, words: str) -> JSONResponse:
    return JSONResponse({"error": words}, status)
