"""The files of a site. What the server has at `/x` is here at `x.html` or `x.json`."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from cardwright import catalog
from cardwright.engines.cards.game import CardGame
from cardwright.export import engine
from cardwright.export.folder import ExportError
from cardwright.export.guide import guide
from cardwright.lab.reference import reference
from cardwright.pages import bundle
from cardwright.pages.rendering import render
from cardwright.pages.tiles import tile
from cardwright.service.listings import cards_listing, games_listing, has_sheets
from cardwright.table import Json
from cardwright.table.plain import json_text

_SEAM = "src/pages/site.ts"
_PACKAGES = "engine/packages.zip"
_UNBUILT = "the front end has not been built; run `python hatch_build.py` in Cardwright's folder"

# Opened as a file, a page runs no module, so this much is written into it.
_FILE_CHECK = (
    'if (location.protocol === "file:") document.getElementById("unhosted").hidden = false'
)
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{check}'; "
    "worker-src 'self' blob:; style-src 'self'{styles}; img-src 'self' blob: data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'"
)
# The editor writes a style sheet of its own, and a page that never changes can keep no nonce.
_FOR_THE_LAB = " 'unsafe-inline'"


@dataclass(frozen=True, slots=True)
class _Page:
    path: str
    name: str
    """Of its template and its script."""
    values: Mapping[str, object]
    plays: bool = True


def build_site(games: Mapping[str, CardGame]) -> dict[str, bytes]:
    """Each file by its path. Raises `ExportError`."""
    if (pyodide := engine.pyodide()) is None or bundle.assets() is None:
        raise ExportError(_UNBUILT)
    runtime = f"engine/{pyodide.name}/"
    files = {runtime + path.name: path.read_bytes() for path in sorted(pyodide.iterdir())}
    files[_PACKAGES] = engine.packages()
    counted = sum(len(files[name]) for name in files if not name.endswith(".js"))
    answers = {f"api/{path}.json": json_text(answer).encode() for path, answer in _answers(games)}
    stamp = hashlib.sha256(b"".join([files[_PACKAGES], *answers.values()])).hexdigest()[:12]
    described = {"stamp": stamp, "runtime": runtime, "bytes": counted}
    pages = {page.path: _html(page, described) for page in _pages(games)}
    notices = [engine.licenses(), (bundle.STATIC / "licenses.md").read_text("utf-8")]
    files["licenses.txt"] = "\n\n".join(notices).encode()
    # Last, so that a host that is being updated has no page before it has what the page needs.
    return files | answers | _built_files(pages.values()) | pages


def _answers(games: Mapping[str, CardGame]) -> Iterator[tuple[str, object]]:
    yield "games", games_listing(games)
    yield "lab/reference", reference().to_json()
    yield "lab/starter", {"rules": catalog.starter()}
    for name, game in games.items():
        yield f"games/{name}/source", {"rules": game.source, "file": None, "files": {**game.files}}
        if has_sheets(game):
            yield f"games/{name}/cards", cards_listing(game)


def _pages(games: Mapping[str, CardGame]) -> Iterator[_Page]:
    for name, game in games.items():
        told = {"name": name, "engine": game.engine, "about": game.about}
        values = {**told, "rules": guide(game), "printable": has_sheets(game)}
        yield _Page(f"games/{name}.html", "game", values)
        if has_sheets(game):
            yield _Page(f"games/{name}/cards.html", "cards", told, False)
    yield _Page("lab.html", "lab", {})
    yield _Page("replay.html", "replay", {})
    tiles = [tile(name, game) for name, game in games.items()]
    yield _Page("index.html", "gallery", {"tiles": tiles}, False)


def _html(page: _Page, described: Json) -> bytes:
    root = "../" * page.path.count("/") or "./"

    def link(address: str) -> str:
        path, mark, query = address.removeprefix("/").partition("?")
        return f"{root}{path or 'index'}.html{mark}{query}"

    check = b64encode(hashlib.sha256(_FILE_CHECK.encode()).digest()).decode()
    styles = _FOR_THE_LAB if page.name == "lab" else ""
    site = {
        "root": root,
        "described": {**described, "root": root, "plays": page.plays},
        "policy": _POLICY.format(check=check, styles=styles),
        "file_check": _FILE_CHECK,
    }
    assets = bundle.assets(_SEAM, bundle.script_of(page.name), base=root)
    html = render(f"{page.name}.html", assets=assets, site=site, link=link, **page.values)
    return html.encode(errors="replace")


def _built_files(pages: Iterable[bytes]) -> dict[str, bytes]:
    """Those that the pages name, and those that they name in turn. Each name has a hash in it."""
    built = {path.name.encode(): path for path in (bundle.STATIC / "assets").iterdir()}
    naming = re.compile(b"|".join(map(re.escape, sorted(built, reverse=True))))
    needed: dict[bytes, bytes] = {}
    unread = list(pages)
    while unread:
        for name in {*naming.findall(unread.pop())} - needed.keys():
            needed[name] = built[name].read_bytes()
            unread.append(needed[name])
    return {f"assets/{name.decode()}": needed[name] for name in sorted(needed)}
