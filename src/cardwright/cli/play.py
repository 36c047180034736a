"""`cardwright play`: a game in the terminal."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from cardwright.bots import Level, bot_at
from cardwright.cli.loading import Settings, explaining_faults, load
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.sitting import Sitting
from cardwright.cli.terminal import complain, console, report
from cardwright.room import Room

_INTERRUPTED = 130


def play(
    name: Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, or a rules file.")],
    players: Annotated[int | None, typer.Option(help="The number of seats.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    settings: Settings = None,
    level: Annotated[Level, typer.Option(help="How well the bots play.")] = "normal",
    hotseat: Annotated[
        bool, typer.Option("--hotseat", help="People take turns at this keyboard; no bots.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the match here, for replay.")
    ] = None,
) -> None:
    """Play a game in the terminal."""
    with explaining_faults(name):
        game = load(name, settings)
        try:
            room = Room(
                game,
                players=players,
                seed=seed,
                opponents="hotseat" if hotseat else "bots",
                level=level,
                bot=bot_at(level, game, time.monotonic),
            )
        except ValueError as error:
            raise Problem(str(error)) from None
    if record is not None:
        _check_writable(record)
    try:
        last = Sitting(room).run()
    except KeyboardInterrupt:
        console.print()
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if record is not None:
            _save(room, record)
    if last.stop is not None:
        fault = room.fault
        complain(describe(name, game.source, [fault]) if fault else last.stop.reason)
        raise typer.Exit(1)


def _check_writable(path: Path) -> None:
    """Find out before the game, not after it."""
    if path.suffix == ".ges":
        raise Problem(f"{path}: that is the name of a rules file; give the record a .json name")
    try:
        path.open("a").close()
    except OSError as error:
        raise file_problem(path, error) from None


def _save(room: Room, path: Path) -> None:
    try:
        path.write_text(json.dumps(room.record()) + "\n", encoding="utf-8")
    except OSError as error:
        raise file_problem(path, error) from None
    report(f"The record is in {path}.")
