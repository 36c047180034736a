"""The pages: the gallery, the tables and their rules, the lobby, the lab, replays, their files."""

import asyncio
from collections.abc import Callable, Mapping
from functools import lru_cache

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from cardwright import api, catalog
from cardwright.pages import bundle
from cardwright.pages.rendering import render
from cardwright.pages.rules_page import RulesPage, render_rules
from cardwright.pages.tiles import tile
from cardwright.room.listing import Listing
from cardwright.server.built_files import BuiltFiles
from cardwright.server.policy import style_nonce, with_card_pictures
from cardwright.server.tables import Tables
from cardwright.service.listings import has_sheets
from cardwright.table import Game

_PLAIN_PAGES = {
    "/lab": "lab",
    "/replay": "replay",
    "/account": "account",
    "/my-games": "my-games",
    "/rules": "rule-library",
    "/lab/mau": "rule-editor",
    "/tabletop": "tabletop-setup",
    "/decks": "decks",
}
"""By address, those that are the same for everyone."""
_WITH_CARD_PICTURES = ("tabletop", "replay", "decks")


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
        return _page("gallery", tiles=tiles)

    @app.get("/games/{name}")
    def table(name: str) -> Response:
        if name not in games:
            raise HTTPException(404)
        game = games[name]
        told = {"name": name, "engine": game.engine, "about": game.about}
        return _page("game", **told, rules=rules(name, game), printable=has_sheets(game))

    @app.get("/games/{name}/cards")
    def cutouts(name: str) -> Response:
        if name not in games or not has_sheets(games[name]):
            raise HTTPException(404)
        return _page("cards", name=name, about=games[name].about)

    @app.get("/tables/{room}")
    async def linked_table(room: str) -> Response:
        if (row := await tables.find(room)) is None:
            return _missing(table=True)
        listing = row.listing
        if listing.engine == "tabletop":
            return _page("tabletop", room=room, listing=listing)
        game = None if listing.custom else games.get(listing.game)
        guide = await asyncio.to_thread(rules, listing.game, game) if game else None
        told = {"room": room, "listing": listing, "preview": _preview(listing), "rules": guide}
        return _page("table", **told)

    @app.get("/lobby")
    def lobby() -> Response:
        titles = [(name, game.about.name) for name, game in games.items()]
        return _page("lobby", games=titles)

    for address, page in _PLAIN_PAGES.items():
        app.get(address)(_showing(page))

    @app.exception_handler(404)
    async def missing(request: Request, error: HTTPException) -> Response:
        if request.url.path.startswith(("/api/", "/static/")):
            return await http_exception_handler(request, error)
        return _missing(table=False)

    app.mount("/static", BuiltFiles(directory=bundle.STATIC, check_dir=False))


def _preview(listing: Listing) -> str:
    """What a messaging app shows under the link."""
    if listing.opponents != "friends":
        return f"Watch a game of {listing.title}."
    people = ", ".join(name for name in listing.names if name is not None)
    verb = "Play" if listing.phase != "playing" and None in listing.names else "Watch"
    company = f" with {people}" if people else ""
    return f"{verb} {listing.title}{company}. It opens in your browser, with no account."


def _showing(page: str) -> Callable[[], Response]:
    return lambda: _page(page)


def _page(page: str, /, **values: object) -> Response:
    """Its template and its script have its name."""
    answer = _filled(f"{page}.html", bundle.assets(bundle.script_of(page)), 200, values)
    return with_card_pictures(answer) if page in _WITH_CARD_PICTURES else answer


def _missing(*, table: bool) -> Response:
    return _filled("missing.html", bundle.assets(), 404, {"table": table})


def _filled(
    template: str, assets: bundle.Assets | None, status: int, values: Mapping[str, object]
) -> Response:
    if assets is None:
        return HTMLResponse(render("unbuilt.html"), 503)
    return HTMLResponse(render(template, assets=assets, nonce=style_nonce.get(), **values), status)
