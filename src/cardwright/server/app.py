"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI

from cardwright.lab.room import LabRoom
from cardwright.room import Room
from cardwright.server import bodies, pages
from cardwright.server.lab_routes import LAB_IDLE_SECONDS, MAX_LAB_ROOMS, lab_routes
from cardwright.server.origin import SameOrigin
from cardwright.server.replays import Replays
from cardwright.server.rooms import Rooms
from cardwright.server.routes import json_routes
from cardwright.server.shelf import Shelf, bundled_games
from cardwright.server.sockets import socket_routes
from cardwright.server.venues import Venues
from cardwright.table import Game


def create_app(games: Mapping[str, Game] | None = None) -> FastAPI:
    """An application that serves these games by name; by default, the bundled ones."""
    games = bundled_games() if games is None else games
    shelf = games if isinstance(games, Shelf) else Shelf(games)
    venues = Venues()
    rooms, replays = Rooms[Room](), Replays(venues)
    lab_rooms = Rooms[LabRoom](MAX_LAB_ROOMS, LAB_IDLE_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        following = asyncio.create_task(shelf.follow_files())
        yield
        following.cancel()
        await venues.close()

    # No schema means no documentation pages, which would load their scripts from a CDN.
    app = FastAPI(title="Cardwright", openapi_url=None, lifespan=lifespan)
    app.add_middleware(SameOrigin)
    app.include_router(json_routes(shelf, rooms, replays, venues))
    app.include_router(lab_routes(lab_rooms, venues))
    app.include_router(socket_routes(rooms.find, lab_rooms.find, replays.find))
    bodies.install(app)
    pages.install(app, shelf)
    return app
