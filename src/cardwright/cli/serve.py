"""`cardwright serve`: the games, in a browser."""

import errno
import re
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from cardwright import catalog
from cardwright.cli.loading import explaining_faults, load, source_of
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, report
from cardwright.errors import RulesError
from cardwright.table import Game

DEFAULT_PORT = 8000
_PORTS_TRIED = 100
_LARGEST_SCALE = 10**9
_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    rules_files: Annotated[
        list[str] | None,
        typer.Argument(metavar="RULES_FILE", help="Your own games; each reloads when saved."),
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"By default {DEFAULT_PORT}, or the next free one."),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="postgresql://…, or an SQLite file. By default your own."),
    ] = None,
    advertise: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where other nodes on the database reach this one."),
    ] = None,
    limit_scale: Annotated[
        float, typer.Option(metavar="FACTOR", help="Multiplies what each client may use.")
    ] = 1,
    lease_seconds: Annotated[float | None, typer.Option(min=0.1, max=600, hidden=True)] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the games and open them in a browser."""
    if not 0 < limit_scale <= _LARGEST_SCALE:
        words = f"give a number above 0, and at most {_LARGEST_SCALE}"
        raise typer.BadParameter(words, param_hint="--limit-scale")
    own, files = _load_all(rules_files or [])
    with listen(host, port) as listener:
        # Imported late: FastAPI takes longer to load than the other commands take to run.
        from cardwright.server import app, hosting, node, shelf
        from cardwright.store import StoreError

        address = _address(listener) + (f"/lab?game={quote(next(iter(own)))}" if own else "/")
        bundled = {name: game for name, game in shelf.bundled_games().items() if name not in own}
        games = shelf.Shelf(own | bundled, files, _tell_of_save)

        def announce() -> None:
            print(f"Cardwright is at {address} (Ctrl-C stops it)", flush=True)
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        try:
            reached_at = (
                _advertised(advertise) if advertise else _address(listener, for_others=True)
            )
            application = app.create_app(
                games,
                database=database,
                address=reached_at,
                limit_scale=limit_scale,
                lease_seconds=lease_seconds or node.LEASE_SECONDS,
            )
        except StoreError as error:
            raise Problem(str(error)) from None
        with suppress(KeyboardInterrupt):
            hosting.Server(application, announce).run([listener])


def _load_all(files: list[str]) -> tuple[dict[str, Game], dict[str, Path]]:
    """The games by name, and the files to follow."""
    games: dict[str, Game] = {}
    paths: dict[str, Path] = {}
    for file in files:
        with explaining_faults(file):
            game = load(file)
        if game.name in games:
            raise Problem(f"{file}: another file is already served as {game.name}; rename one")
        games[game.name] = game
        # Neither a bundled game's name nor a pipe is a file that someone will save.
        if (path := catalog.locate(file)) == Path(file) and path.is_file():
            paths[game.name] = path
    return games, paths


def _tell_of_save(path: Path, result: Game | RulesError | OSError) -> None:
    if isinstance(result, RulesError):
        complain(describe(str(path), source_of(str(path)), result.diagnostics))
    elif isinstance(result, OSError):
        complain(str(file_problem(path, result)))
    else:
        report(f"{path}: reloaded")


def listen(host: str, port: int | None) -> socket.socket:
    if not host.strip():
        # To the operating system, no address means every interface.
        raise Problem("--host needs an address, such as 127.0.0.1")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Problem(f"cannot listen on {host}:{candidate}: {error.strerror}") from None
        except (TypeError, UnicodeError):
            raise Problem(f"cannot listen on {host}: that is not an address") from None
    raise Problem(f"port {ports[0]} is already in use; choose another with --port")


def _advertised(url: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", url):
        raise Problem(f"--advertise takes an address such as http://10.0.0.2:8000, not {url!r}")
    return url.removesuffix("/")


def _address(listener: socket.socket, *, for_others: bool = False) -> str:
    host, port = listener.getsockname()[:2]
    if host in _EVERY_INTERFACE:
        host = socket.gethostname() if for_others else _EVERY_INTERFACE[host]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
