"""The pages: the gallery, the tables and their rules, the lobby, the lab, replays, their files."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from cardwright import api, catalog
from cardwright.room.listing import Listing
from cardwright.server import bundle
from cardwright.server.built_files import BuiltFiles
from cardwright.server.policy import style_nonce, with_card_pictures
from cardwright.server.rendering import render
from cardwright.server.rules_page import RulesPage, render_rules
from cardwright.server.tables import Tables
from cardwright.server.tiles import tile
from cardwright.service.listings import has_sheets
from cardwright.table import Game


def install(app: FastAPI, games: Mapping[str, Game], tables: Tables) -> None:
    """Add the pages for these games, which are keyed by their names in addresses."""

    # By game as well as name, since a file that is saved puts another in its place.
    drawn = lru_cache(maxsize=2 * len(games))(tile)

    @lru_cache(maxsize=2 * len(games))
    def rules(name: str, game: Game) -> RulesPage | None:
        # A user's file may have a bundled game's name, and other rules.
        if name not in catalog.showcase() or api.load_game(name).source != game.source:
            return None
        return render_rules(catalog.rules_page(name))

    @app.get("/")
    def gallery() -> Response:
        tiles = [drawn(name, game) for name, game in games.items()]
        return _page("gallery.html", "src/pages/gallery.tsx", tiles=tiles)

    @app.get("/games/{name}")
    def table(name: str) -> Response:
        if name not in games:
            raise HTTPException(404)
        game = games[name]
        told = {"name": name, "engine": game.engine, "about": game.about}
        extras = {"rules": rules(name, game), "printable": has_sheets(game)}
        return _page("game.html", "src/pages/game.tsx", 200, **told, **extras)

    @app.get("/games/{name}/cards")
    def cutouts(name: str) -> Response:
        if name not in games or not has_sheets(games[name]):
            raise HTTPException(404)
        return _page("cards.html", "src/pages/cards.tsx", name=name, about=games[name].about)

    @app.get("/tables/{room}")
    async def linked_table(room: str) -> Response:
        if (row := await tables.find(room)) is None:
            return _page("missing.html", None, status=404, table=True)
        listing = row.listing
        if listing.engine == "tabletop":
            page = _page("tabletop.html", "src/pages/tabletop.tsx", room=room, listing=listing)
            return with_card_pictures(page)
        game = None if listing.custom else games.get(listing.game)
        guide = await asyncio.to_thread(rules, listing.game, game) if game else None
        told = {"room": room, "listing": listing, "preview": _preview(listing), "rules": guide}
        return _page("table.html", "src/pages/table.tsx", 200, **told)

    @app.get("/lobby")
    def lobby() -> Response:
        titles = [(name, game.about.name) for name, game in games.items()]
        return _page("lobby.html", "src/pages/lobby.tsx", games=titles)

    @app.get("/lab")
    def lab() -> Response:
        return _page("lab.html", "src/pages/lab.tsx")

    @app.get("/replay")
    def replay() -> Response:
        return with_card_pictures(_page("replay.html", "src/pages/replay.tsx"))

    @app.get("/account")
    def account() -> Response:
        return _page("account.html", "src/pages/account.tsx")

    @app.get("/my-games")
    def my_games() -> Response:
        return _page("my-games.html", "src/pages/my-games.tsx")

    @app.get("/rules")
    def rule_library() -> Response:
        return _page("rule-library.html", "src/pages/rule-library.tsx")

    @app.get("/lab/mau")
    def rule_editor() -> Response:
        return _page("rule-editor.html", "src/pages/rule-editor.tsx")

    @app.get("/tabletop")
    def tabletop_setup() -> Response:
        return _page("tabletop-setup.html", "src/pages/tabletop-setup.tsx")

    @app.get("/decks")
    def decks() -> Response:
        return with_card_pictures(_page("decks.html", "src/pages/decks.tsx"))

    @app.exception_handler(404)
    async def missing(request: Request, error: HTTPException) -> Response:
        if request.url.path.startswith(("/api/", "/static/")):
            return await http_exception_handler(request, error)
        return _page("missing.html", None, status=404, table=False)

    app.mount("/static", BuiltFiles(directory=bundle.STATIC, check_dir=False))


def _preview(listing: Listing) -> str:
    """What a messaging app shows under the link."""
    if listing.opponents != "friends":
        return f"Watch a game of {listing.title}."
    people = ", ".join(name for name in listing.names if name is not None)
    verb = "Play" if listing.phase != "playing" and None in listing.names else "Watch"
    company = f" with {people}" if people else ""
    return f"{verb} {listing.title}{company}. It opens in your browser, with no account."


def _page(template: str, entry: str | None, status: int = 200, **values: object) -> Response:
    assets = bundle.assets(entry)
    if assets is None:
        return HTMLResponse(render("unbuilt.html"), 503)
    return HTMLResponse(render(template, assets=assets, nonce=style_nonce.get(), **values), status)
