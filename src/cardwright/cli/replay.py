"""`cardwright replay`: play a record again, and say how the match went."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from cardwright import api
from cardwright.cli.drawing import draw_table
from cardwright.cli.loading import AsJson
from cardwright.cli.names import with_names
from cardwright.cli.narration import narrate, outcome
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, console, report_json, styled
from cardwright.errors import RecordError
from cardwright.room import stops
from cardwright.table import Json, Match

MAX_RECORD_BYTES = 16 * 1024 * 1024


def replay(
    path: Annotated[Path, typer.Argument(metavar="RECORD", help="A match's record, in JSON.")],
    as_json: AsJson = False,
    seat: Annotated[
        int | None,
        typer.Option(help="Watch from this seat (0 is Player 1) and not as a spectator."),
    ] = None,
) -> None:
    """Replay a recorded match, checking that it comes out the same."""
    record = _read(path)
    try:
        match = api.replay(record)
    except RecordError as error:
        raise Problem(f"{path}: {error}") from None
    if seat is not None and not 0 <= seat < match.players:
        raise Problem(f"there is no seat {seat}; this match has seats 0 to {match.players - 1}")
    if as_json:
        report_json(_summary(match, seat))
    else:
        _tell(match, seat, path.name)
        if match.fault is not None:
            complain(describe(f"{path} (rules)", record["rules"], [match.fault]))
    if match.fault is not None:
        raise typer.Exit(1)


def _read(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise file_problem(path, error) from None
    if len(data) > MAX_RECORD_BYTES:
        raise Problem(f"{path}: too large for a record, which is at most 16 MiB")
    if not data.strip():
        raise Problem(f"{path}: the file is empty; `cardwright play --record` writes a record")
    try:
        # Given bytes, json tells UTF-8 from the UTF-16 that a Windows shell writes.
        return json.loads(data)
    except json.JSONDecodeError as error:
        where = f"{path}:{error.lineno}:{error.colno}"
        raise Problem(f"{where}: not a record, or a damaged one (JSON: {error.msg})") from None
    except UnicodeDecodeError:
        raise Problem(f"{path}: not a record: it is not UTF-8 or UTF-16 text") from None
    except RecursionError:
        raise Problem(f"{path}: not a record: it is nested too deeply") from None
    except ValueError:
        raise Problem(f"{path}: not a record: it holds a number that is too long") from None


def _summary(match: Match, seat: int | None) -> Json:
    return {
        "players": match.players,
        "over": match.over,
        "winners": match.winners,
        "scores": match.scores,
        "fault": None if match.fault is None else asdict(match.fault),
        "view": match.view(seat).to_json(),
    }


def _tell(match: Match, seat: int | None, title: str) -> None:
    names = [f"Player {number + 1}" for number in range(match.players)]
    view, events = with_names((match.view(seat), tuple(match.events(seat))), names)
    for line in narrate(events, view, names):
        console.print(line)
    console.print(draw_table(view, names, title))
    if match.over:
        console.print(styled(outcome(match.winners, names), "bold"))
    elif match.to_act:
        console.print("The record ends before the game does.")
    elif match.fault is None:
        console.print(stops.STALLED.reason)
