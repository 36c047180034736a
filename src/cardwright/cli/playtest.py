"""`cardwright playtest`: many games between bots, and a report on them."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cardwright.cli.loading import AsJson, Settings, explaining_faults, load
from cardwright.cli.playtest_summary import print_summary
from cardwright.cli.problems import Problem, file_problem
from cardwright.cli.terminal import complain, report_json
from cardwright.playtest import (
    BotError,
    CrewError,
    Plan,
    Report,
    python_bot,
    render_csv,
    render_html,
    run,
)
from cardwright.playtest.cluster import Cluster
from cardwright.playtest.entrants import is_python_bot
from cardwright.playtest.failures import Failure
from cardwright.playtest.job import Crew
from cardwright.playtest.plan import DEFAULT_GAMES, MAX_GAMES, MAX_MOVES, TRACED_GAMES
from cardwright.playtest.processes import MAX_WORKERS, Processes, cores
from cardwright.room.reel import MAX_COMMANDS
from cardwright.table import Scalar

_INTERRUPTED = 130
_KEPT_RECORDS = Path("playtest-records")


def _count(help_: str, least: int, most: int) -> object:
    return typer.Option(metavar="N", min=least, max=most, help=help_)


def _file(flag: str, help_: str) -> object:
    return typer.Option(flag, metavar="FILE", help=help_)


def playtest(
    name: Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, or a rules file.")],
    games: Annotated[int, _count("Games to play.", 1, MAX_GAMES)] = DEFAULT_GAMES,
    players: Annotated[int | None, typer.Option(metavar="N", help="The number of seats.")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="One for each seat, or one for all: random, quick, search, search:200, "
            "my_bot.py:play.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same report.")] = 0,
    settings: Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Compare values of a constant on the same deals."),
    ] = None,
    as_json: AsJson = False,
    html: Annotated[Path | None, _file("--html", "Write a report with charts.")] = None,
    csv: Annotated[Path | None, _file("--csv", "Write the figures for a spreadsheet.")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the record of every game that stops.")
    ] = None,
    workers: Annotated[
        int | None, _count("Processes; one a core if unset.", 1, MAX_WORKERS)
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    skill: Annotated[
        int | None, _count("Extra deals of search against random.", 0, MAX_GAMES)
    ] = None,
    trace: Annotated[int, _count("Games traced for lines never run.", 0, MAX_GAMES)] = TRACED_GAMES,
    max_moves: Annotated[
        int, _count("Moves before giving a game up.", 1, MAX_MOVES)
    ] = MAX_COMMANDS,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on any problem.")] = False,
) -> None:
    """Have bots play many games, and report on balance, faults and dead rules."""
    if cluster is not None and workers is not None:
        raise typer.BadParameter("a cluster has its own workers", param_hint="--workers")
    names = [] if bots is None else [_bot_name(each) for each in bots.split(",")]
    # What a bot prints must not get into the JSON.
    with _explaining(name), redirect_stdout(sys.stderr):
        game = load(name, settings)
        key, values = _varied(name, settings, vary)
        own = {each: python_bot(each) for each in names if is_python_bot(each)}
        try:
            plan = Plan(
                game, games, players, names, seed, key, values, skill, trace, max_moves, own
            )
        except ValueError as error:
            raise Problem(str(error)) from None
        _check_outputs(html, csv, records)
        with _crew(cluster, workers) as crew, _progress_bar() as progress:
            report = run(plan, crew, progress=progress, on_failure=lambda f: _save(f, records))
    if as_json:
        report_json(report.to_json())
    else:
        print_summary(report, records or _KEPT_RECORDS)
    _write_outputs(report, html, csv, None if as_json or records else _KEPT_RECORDS)
    if strict and any(finding.level == "problem" for finding in report.findings):
        raise typer.Exit(1)


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    try:
        with explaining_faults(name):
            yield
    except (BotError, CrewError) as error:
        raise Problem(str(error)) from None
    except KeyboardInterrupt:
        complain("The playtest was stopped.")
        raise typer.Exit(_INTERRUPTED) from None


def _bot_name(text: str) -> str:
    name = text.strip()
    return name if is_python_bot(name) else name.lower()


def _varied(
    name: str, settings: list[str] | None, vary: list[str] | None
) -> tuple[str | None, list[Scalar]]:
    if not vary:
        return None, []
    if len(vary) > 1:
        raise Problem("--vary takes one constant at a time")
    key, equals, texts = vary[0].partition("=")
    key = key.strip().removeprefix("$")
    if not equals or not key:
        raise Problem(f"--vary takes KEY=A,B,C, such as target=50,100, not {vary[0]!r}")
    games = (load(name, [*(settings or ()), f"{key}={text.strip()}"]) for text in texts.split(","))
    return key, [game.options[key] for game in games]


def _crew(cluster: str | None, workers: int | None) -> AbstractContextManager[Crew]:
    if cluster is None:
        return Processes(workers or cores())
    # It would log a lost scheduler with a traceback, above the message that says so.
    logging.getLogger("distributed.client").addFilter(lambda record: not record.exc_info)
    return Cluster(cluster)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _check_outputs(html: Path | None, csv: Path | None, records: Path | None) -> None:
    """Find out before the games, not after them."""
    if html and csv and html.resolve() == csv.resolve():
        raise Problem(f"{html}: --html and --csv need a file each")
    for path in filter(None, (html, csv)):
        if path.suffix.lower() in (".ges", ".py"):
            raise Problem(f"{path}: that is the name of rules or a bot; give the report another")
        with _writing(path):
            existed = path.exists() or path.is_symlink()
            path.open("a").close()
            if not existed:
                path.unlink()
    if records is not None:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)


def _write_outputs(report: Report, html: Path | None, csv: Path | None, kept: Path | None) -> None:
    # Without its byte order mark, Excel takes UTF-8 for something else.
    for path, render, encoding in ((html, render_html, "utf-8"), (csv, render_csv, "utf-8-sig")):
        if path is not None:
            with _writing(path):
                path.write_bytes(render(report).encode(encoding, errors="replace"))
            complain(f"Wrote {path}.")
    for trouble in report.evidence.troubles:
        for failure in trouble.examples:
            _save(failure, kept)


def _save(failure: Failure, folder: Path | None) -> None:
    if folder is not None:
        with _writing(folder):
            folder.mkdir(exist_ok=True)
            (folder / failure.file).write_text(failure.text + "\n", encoding="utf-8")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_problem(path, error) from None
