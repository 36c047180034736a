"""`cardwright replay`: play a record again, and say how the match went."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cardwright import api
from cardwright.cli.drawing import draw_table
from cardwright.cli.loading import AsJson
from cardwright.cli.names import with_names
from cardwright.cli.narration import narrate, outcome
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.tabletop_replay import replay_tabletop
from cardwright.cli.terminal import complain, console, report_json, styled
from cardwright.errors import RecordError
from cardwright.room import stops
from cardwright.room.record_file import is_tabletops, read_json
from cardwright.table import Event, Json, Match, View
from cardwright.table.record import Record
from cardwright.table.wording import player_name

MAX_RECORD_BYTES = 16 * 1024 * 1024


def replay(
    path: Annotated[Path, typer.Argument(metavar="RECORD", help="A match's record, in JSON.")],
    as_json: AsJson = False,
    seat: Annotated[
        int | None,
        typer.Option(help="Watch from this seat (0 is Player 1) and not as a spectator."),
    ] = None,
    all_hands: Annotated[bool, typer.Option("--all-hands", help="Show every hand.")] = False,
) -> None:
    """Replay a recorded match, checking that it comes out the same."""
    try:
        if is_tabletops(saved := read_json(_read(path), MAX_RECORD_BYTES)):
            return replay_tabletop(saved, seat, all_hands=all_hands, as_json=as_json)
        record = Record.from_json(saved)
        *_, match = api.retrace(api.recorded_game(record), record)
    except RecordError as error:
        raise Problem(f"{path}: {error}") from None
    if seat is not None and not 0 <= seat < match.players:
        raise Problem(f"there is no seat {seat}; this match has seats 0 to {match.players - 1}")
    view, events = match.exposed() if all_hands else (match.view(seat), match.events(seat))
    if as_json:
        report_json(_summary(match, view))
    else:
        _tell(match, view, events, path.name)
        if match.fault is not None:
            complain(describe(f"{path} (rules)", record.rules, [match.fault]))
    if match.fault is not None:
        raise typer.Exit(1)
    return None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise file_problem(path, error) from None


def _summary(match: Match, view: View) -> Json:
    return {
        "players": match.players,
        "over": match.over,
        "winners": match.winners,
        "scores": match.scores,
        "fault": None if match.fault is None else asdict(match.fault),
        "view": view.to_json(),
    }


def _tell(match: Match, view: View, events: Sequence[Event], title: str) -> None:
    names = list(map(player_name, range(match.players)))
    view, events = with_names((view, tuple(events)), names)
    for line in narrate(events, view, names):
        console.print(line)
    console.print(draw_table(view, names, title))
    if match.over:
        console.print(styled(outcome(view, names), "bold"))
    elif match.to_act:
        console.print("The record ends before the game does.")
    elif match.fault is None:
        console.print(stops.STALLED.reason)
