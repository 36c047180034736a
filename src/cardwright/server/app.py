"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path

from fastapi import FastAPI

from cardwright.lab.room import LabRoom
from cardwright.room import Room
from cardwright.server import bodies, page_routes
from cardwright.server.account_routes import account_routes
from cardwright.server.clients import Clients, Limits
from cardwright.server.gate import Gate
from cardwright.server.hosts import KnownHosts
from cardwright.server.lab_routes import lab_routes
from cardwright.server.logs import RequestLog
from cardwright.server.mau.editor_routes import editor_routes
from cardwright.server.mau.library_routes import library_routes
from cardwright.server.mau.rulebook import ServerRulebook
from cardwright.server.node import LEASE_SECONDS, Node
from cardwright.server.origin import SameOrigin
from cardwright.server.playtest_routes import playtest_routes
from cardwright.server.policy import BrowserPolicy
from cardwright.server.replays import Replays
from cardwright.server.room_routes import room_routes
from cardwright.server.rooms import Rooms
from cardwright.server.routes import json_routes
from cardwright.server.sessions import Sessions
from cardwright.server.shelf import Shelf, bundled_games
from cardwright.server.sockets import socket_routes
from cardwright.server.tables import Tables
from cardwright.server.tabletop.deck_routes import deck_routes
from cardwright.server.tabletop.table_routes import table_routes
from cardwright.server.venues import Venues
from cardwright.store import Store, default_url
from cardwright.table import Game


def create_app(
    games: Mapping[str, Game] | None = None,
    *,
    database: str | None = None,
    address: str = "",
    lease_seconds: float = LEASE_SECONDS,
    limit_scale: float = 1,
    allowed_hosts: Sequence[str] = (),
    scripts: Path | None = None,
) -> FastAPI:
    """An application that serves these games by name; by default, the bundled ones.

    `address` is the base URL at which other nodes on the database reach this one.
    `limit_scale` multiplies what each client may use, and `allowed_hosts` are more names to answer
    to. `scripts` is the folder of Mau's local rules. Raises `StoreError` if the database cannot be
    opened.
    """
    store = Store(database or default_url())
    games = bundled_games() if games is None else games
    shelf = games if isinstance(games, Shelf) else Shelf(games)
    venues, rulebook = Venues(), ServerRulebook(store, scripts)
    shelf.lend(rulebook)
    tables = Tables(store, Node(store, address, lease_seconds), venues, rulebook=rulebook)
    lab_rooms, practice, replays = Rooms[LabRoom](), Rooms[Room](), Replays(venues)
    sessions = Sessions(store)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        following = asyncio.create_task(shelf.follow_files())
        with closing(store):
            async with aclosing(venues), tables.running():
                yield
                following.cancel()

    # No schema means no documentation pages, which would load their scripts from a CDN.
    app = FastAPI(title="Cardwright", openapi_url=None, lifespan=lifespan)
    # A request meets the last of these first. Other sites' pages spend nothing of a visitor's.
    app.add_middleware(Gate, Clients(Limits().scaled(limit_scale)), tables.node)
    app.add_middleware(SameOrigin)
    app.add_middleware(KnownHosts, address, allowed_hosts)
    app.add_middleware(BrowserPolicy)
    app.add_middleware(RequestLog)
    app.include_router(json_routes(shelf, replays, tables))
    app.include_router(room_routes(shelf, tables, sessions))
    app.include_router(account_routes(store, sessions, rulebook.folder.reload))
    app.include_router(lab_routes(lab_rooms, venues))
    app.include_router(playtest_routes(venues))
    app.include_router(library_routes(rulebook, sessions, venues))
    app.include_router(editor_routes(practice, venues, rulebook))
    app.include_router(table_routes(tables, sessions))
    app.include_router(deck_routes(store, sessions, venues))
    app.include_router(socket_routes(tables, sessions, lab_rooms.find, practice.find, replays.find))
    bodies.install(app)
    page_routes.install(app, shelf, tables)
    return app
