"""`cardwright serve`: the games, in a browser."""

import ipaddress
import logging
import os
import re
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from cardwright import catalog
from cardwright.cli import listening
from cardwright.cli.admin import DatabaseOption
from cardwright.cli.listening import DEFAULT_PORT
from cardwright.cli.loading import explaining_faults, load, source_of
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, report
from cardwright.errors import RulesError
from cardwright.table import Game

log = logging.getLogger(__name__)

_LARGEST_SCALE = 10**9


class LogFormat(StrEnum):
    JSON = auto()
    TEXT = auto()


class LogLevel(StrEnum):
    DEBUG = auto()
    INFO = auto()
    WARNING = auto()
    ERROR = auto()


def serve(
    rules_files: Annotated[
        list[str] | None,
        typer.Argument(metavar="RULES_FILE", help="Your own games; each reloads when saved."),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"By default {DEFAULT_PORT}, or the next free one."),
    ] = None,
    database: DatabaseOption = None,
    scripts: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder of Mau's local rules. By default Scripts."),
    ] = None,
    advertise: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where other nodes on the database reach this one."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name to answer to. Repeat it for more."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy, or its network, that names its clients."),
    ] = None,
    limit_scale: Annotated[
        float, typer.Option(metavar="FACTOR", help="Multiplies what each client may use.")
    ] = 1,
    lease_seconds: Annotated[float | None, typer.Option(min=0.1, max=600, hidden=True)] = None,
    log_format: Annotated[
        LogFormat | None, typer.Option(help="By default text at a terminal, and otherwise json.")
    ] = None,
    log_level: Annotated[
        LogLevel | None, typer.Option(help="By default warning at a terminal, and otherwise info.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    page: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Serve the games and open them in a browser."""
    if not 0 < limit_scale <= _LARGEST_SCALE:
        words = f"give a number above 0, and at most {_LARGEST_SCALE}"
        raise typer.BadParameter(words, param_hint="--limit-scale")
    names, proxies = list(map(_allowed, allow_host or [])), list(map(_trusted, trust_proxy or []))
    folder = _scripts_folder(scripts)
    own, files = _load_all(rules_files or [])
    with listening.listen(host, port) as listener, suppress(KeyboardInterrupt):
        # Imported late: FastAPI takes longer to load than the other commands take to run.
        from cardwright.server import app, garbage, hosting, logs, node, shelf
        from cardwright.store import StoreError

        hosting.prepare_process()
        watched = sys.stderr.isatty()
        as_json = log_format == "json" if log_format else not watched
        logs.configure(as_json, log_level or ("warning" if watched else "info"))
        bundled = {name: game for name, game in shelf.bundled_games().items() if name not in own}
        tell = partial(_tell_of_save, _log_mistake if as_json else complain)
        page = page or next((f"/lab?game={quote(name)}" for name in own), None)
        announce = partial(_announce, listener, page, not no_browser)
        try:
            application = app.create_app(
                shelf.Shelf(own | bundled, files, tell),
                database=database,
                address=_advertised(advertise)
                if advertise
                else listening.address_for_nodes(listener),
                limit_scale=limit_scale,
                lease_seconds=lease_seconds or node.LEASE_SECONDS,
                allowed_hosts=names,
                scripts=folder,
            )
            hosting.Server(application, announce, proxies, garbage.Collector().tend).run([listener])
        except StoreError as error:
            raise Problem(str(error)) from None


def _announce(listener: socket.socket, page: str | None, browse: bool) -> None:
    address = listening.address_here(listener) + (page or "/")
    print(f"Cardwright is at {address} (Ctrl-C stops it)", flush=True)
    if shared := [f"{each}/" for each in listening.addresses_for_friends(listener)]:
        print(f"Friends on your network can use {' or '.join(shared)}", flush=True)
        # An invitation carries the address of the page that it was copied from.
        address = address if page else shared[0]
    if browse:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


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
        if game.engine != "ges":
            continue
        # Neither a bundled game's name nor a pipe is a file that someone will save.
        if (path := catalog.locate(file)).is_file() and Path(file) in (path, path.parent):
            paths[game.name] = path
    return games, paths


def _tell_of_save(
    warn: Callable[[str], None], path: Path, result: Game | RulesError | OSError
) -> None:
    if isinstance(result, RulesError):
        warn(describe(str(path), source_of(str(path)), result.diagnostics))
    elif isinstance(result, OSError):
        warn(str(file_problem(path, result)))
    else:
        report(f"{path}: reloaded")
        sys.stdout.flush()


def _log_mistake(words: str) -> None:
    log.warning("%s", words, extra={"event": "reload_failed"})


def _scripts_folder(given: Path | None) -> Path:
    """One that is named must be there. The usual one may be made later, and found by Reload."""
    if given is None:
        return Path("Scripts")
    try:
        os.scandir(given).close()
    except OSError as error:
        raise Problem(f"--scripts takes a folder of .js files; {given}: {error.strerror}") from None
    return given


def _advertised(url: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", url):
        raise Problem(f"--advertise takes an address such as http://10.0.0.2:8000, not {url!r}")
    return url.removesuffix("/")


def _allowed(name: str) -> str:
    if not re.fullmatch(r"\*|(\*\.)?[\w.-]+", name, re.ASCII):
        words = "--allow-host takes a name such as cards.example.org, with no scheme or port"
        raise Problem(f"{words}, not {name!r}")
    return name


def _trusted(proxy: str) -> str:
    try:
        return str(ipaddress.ip_network(proxy, strict=False))
    except ValueError:
        words = "--trust-proxy takes an address such as 10.0.0.5, or a network such as 10.0.0.0/24"
        raise Problem(f"{words}, not {proxy!r}") from None
