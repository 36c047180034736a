"""The web application, put together."""

from collections.abc import Mapping

from fastapi import FastAPI

from cardwright import api, catalog
from cardwright.server import pages
from cardwright.server.origin import SameOrigin
from cardwright.server.replays import Replays
from cardwright.server.rooms import Rooms
from cardwright.server.routes import json_routes
from cardwright.server.sockets import socket_routes
from cardwright.table import Game


def bundled_games() -> dict[str, Game]:
    return {name: api.load(name) for name in catalog.showcase()}


def create_app(games: Mapping[str, Game] | None = None) -> FastAPI:
    """An application that serves these games by name; by default, the bundled ones."""
    games = bundled_games() if games is None else games
    rooms, replays = Rooms(), Replays()
    # No schema means no documentation pages, which would load their scripts from a CDN.
    app = FastAPI(title="Cardwright", openapi_url=None)
    app.add_middleware(SameOrigin)
    app.include_router(json_routes(games, rooms, replays))
    app.include_router(socket_routes(rooms, replays))
    pages.install(app, games)
    return app
