"""`cardwright export`: write a site that any file host can serve."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright import catalog
from cardwright.cli.loading import AsJson, explaining_faults, load
from cardwright.cli.problems import Problem, file_problem
from cardwright.cli.terminal import as_typed, report, report_json
from cardwright.engines import tabletop
from cardwright.engines.cards.game import CardGame
from cardwright.engines.mau import game as mau
from cardwright.table.wording import counted

_NEEDS_A_SERVER = {
    mau.ENGINE: "Mau cannot be exported: its house rules run in a server's sandbox",
    tabletop.ENGINE: "The free tabletop cannot be exported: its players meet on a server",
}


def export(
    games: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...",
            help="Bundled names, rules files or their folders. By default, the bundled GES games.",
        ),
    ] = None,
    out: Annotated[
        str,
        typer.Option(metavar="DIR", help="A new or empty folder, or an earlier export to replace."),
    ] = "site",
    as_json: AsJson = False,
) -> None:
    """Write a static site that plays these games, and has the lab, with no server."""
    # Imported here so that the other commands do not wait for Jinja and Markdown.
    from cardwright.export import ExportError, build_site, earlier_files, write_site

    if not out:
        raise Problem("--out is empty; give a folder, as in: --out site")
    try:
        earlier_files(Path(out))
        loaded = _load_all(games or [name for name in catalog.showcase() if name != mau.ENGINE])
        files = write_site(build_site(loaded), Path(out))
    except ExportError as error:
        raise Problem(str(error)) from None
    except OSError as error:
        raise file_problem(error.filename or out, error) from None
    size = sum(map(len, files.values()))
    if as_json:
        return report_json({"out": out, "games": list(loaded), "files": len(files), "bytes": size})
    count = counted(len(loaded), "game")
    report(f"Wrote {count} to {out} ({size / 1e6:.1f} MB). Put that folder on any file host.")
    report("To try it here, run this and open http://localhost:8080/")
    return report(
        f"    python -m http.server 8080 --bind 127.0.0.1 --directory {as_typed(Path(out))}"
    )


def _load_all(names: list[str]) -> dict[str, CardGame]:
    games: dict[str, CardGame] = {}
    for name in names:
        if cause := _NEEDS_A_SERVER.get(name.lower()):
            raise Problem(f"{cause}. Run `cardwright serve` for it")
        with explaining_faults(name):
            game = load(name)
            # Better now than on somebody else's screen.
            game.start(seed=0, quiet=True)
        assert isinstance(game, CardGame)
        if game.name.startswith(".") or "\\" in game.name or not game.name.isprintable():
            raise Problem(f"{name}: a file host would not serve a page of that name; rename it")
        # Some file hosts do not tell capitals from small letters.
        if game.name.casefold() in map(str.casefold, games):
            raise Problem(f"{name}: another game is already exported as {game.name}; rename one")
        games[game.name] = game
    return games
