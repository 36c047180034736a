"""The JSON API for games and replays."""

import asyncio
import hashlib
import json
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from cardwright import catalog
from cardwright.adapters.folder import GameFolder
from cardwright.engines.cards.game import ENGINE as GES
from cardwright.errors import RulesError, did_you_mean
from cardwright.room.reel import MAX_RECORD_BYTES
from cardwright.server.bodies import Answer, read_body
from cardwright.server.replays import Replays
from cardwright.server.shelf import Shelf
from cardwright.server.tables import Tables
from cardwright.service.failures import Failure, reading_record
from cardwright.service.listings import cards_listing, games_listing
from cardwright.table import Game


def json_routes(games: Shelf, replays: Replays, tables: Tables) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> Response:
        await asyncio.to_thread(tables.store.ping)
        if not tables.node.healthy:
            raise Failure(503, "This node has lost its lease, and is about to take another.")
        return Answer({"status": "ok"})

    @router.get("/api/games")
    async def list_games() -> Response:
        return Answer(games_listing(games))

    @router.get("/api/games/{name}/source")
    def read_source(name: str, request: Request) -> Response:
        rules, path = served(games, name).source, games.files.get(name)
        if games[name].engine != GES:
            raise Failure(404, f"{games[name].about.name} is not written in GES.")
        try:
            rules = catalog.read_rules(path) if path else rules
        except RulesError as error:
            raise Failure(422, f"{path and path.name}:{error.diagnostics[0]}") from None
        except OSError as error:
            raise Failure(422, f"{path and path.name}: {error.strerror}") from None
        files = dict(games[name].files)
        if path:
            # While the rules do not parse, nobody can tell which files they name.
            with suppress(RulesError):
                files = catalog.read_kit(GameFolder(path.parent), rules).files
        body = {"rules": rules, "file": path and path.name, "files": files}
        tag = f'"{hashlib.sha256(json.dumps(body).encode()).hexdigest()[:32]}"'
        headers = {"ETag": tag, "Cache-Control": "no-cache"}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return Answer(body, headers=headers)

    @router.get("/api/games/{name}/cards")
    def read_cards(name: str) -> Response:
        return Answer(cards_listing(served(games, name)))

    @router.post("/api/replays")
    async def create_replay(request: Request) -> Response:
        async with replays.uploading():
            return await _open_replay(await read_body(request, MAX_RECORD_BYTES), replays)

    return router


def served(games: Shelf, name: str) -> Game:
    if name not in games:
        raise Failure(404, f"There is no game called {name[:80]}{did_you_mean(name, games)}")
    return games[name]


async def _open_replay(data: bytes, replays: Replays) -> Response:
    with reading_record(data):
        room_id = await replays.add(data)
    if room_id is None:
        raise Failure(503, "Too many replays are being watched here. Try again in a few minutes.")
    return Answer({"room": room_id}, 201)
