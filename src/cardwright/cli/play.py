"""`cardwright play`: a game in the terminal.

The terminal is one more client of a room, so it knows only what a browser would be sent.
"""

import json
import sys
from collections import deque
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.drawing import draw_table
from cardwright.cli.loading import Settings, explaining_faults, load
from cardwright.cli.menu import Menu
from cardwright.cli.names import with_names
from cardwright.cli.narration import narrate, outcome
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, console, report, styled
from cardwright.room import Effects, Room
from cardwright.room.protocol import ClientMessage, Hello, Look, Play, Refusal, Update, Welcome
from cardwright.table import Move
from cardwright.table.events import StatusChanged

_QUIT = ("q", "quit", "exit")
_INTERRUPTED = 130


def play(
    name: Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, or a rules file.")],
    players: Annotated[int | None, typer.Option(help="The number of seats.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    settings: Settings = None,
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
                game, players=players, seed=seed, opponents="hotseat" if hotseat else "bots"
            )
        except ValueError as error:
            raise Problem(str(error)) from None
    if record is not None:
        _check_writable(record)
    try:
        last = _Sitting(room).run()
    except KeyboardInterrupt:
        console.print()
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if record is not None:
            _save(room, record)
    if last.stop is not None:
        fault = last.view.fault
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


class _Sitting:
    """The person, or the people, at this keyboard."""

    _welcome: Welcome
    _update: Update

    def __init__(self, room: Room) -> None:
        self._room = room
        self._ids = map(str, count())
        self._send(Hello(room.token))

    @property
    def _names(self) -> list[str]:
        return [sitter.name for sitter in self._welcome.sitters]

    def run(self) -> Update:
        """Play until the game ends or is left, and return the last update."""
        try:
            while not self._room.ended:
                self._take_turn()
        except EOFError:
            console.print("You left the game.")
            return self._update
        self._draw()
        if self._update.view.over:
            console.print(styled(outcome(self._update.view.winners, self._names), "bold"))
        return self._update

    def _take_turn(self) -> None:
        view = self._update.view
        due = [seat for seat in view.to_act if seat in self._welcome.yours]
        seat = view.seat if view.seat in due else due[0]
        if seat != view.seat:
            self._pass_keyboard(seat)
        self._draw()
        move = self._ask(seat)
        console.print()
        self._send(Play(next(self._ids), seat, self._update.decision, move))

    def _pass_keyboard(self, seat: int) -> None:
        view = self._update.view
        has_secrets = any(zone.visibility == "owner" and zone.count for zone in view.zones)
        if has_secrets and console.is_terminal and sys.stdin.isatty():
            # Two steps: the mover reads what came of the move, which is gone before the next looks.
            _read_line("Press Enter to hide your cards. ")
            console.clear()
            console.file.write("\x1b[3J")  # The scrollback too.
            _read_line(f"Pass the keyboard to {self._names[seat]}, then press Enter. ")
        self._send(Look(seat))

    def _draw(self) -> None:
        console.print(draw_table(self._update.view, self._names, self._welcome.about.name))

    def _ask(self, seat: int) -> Move:
        menu = Menu(self._update.view, self._names)
        console.print(menu)
        numbers = f"1-{len(menu)}" if len(menu) > 1 else "1"
        who = "Your" if self._names[seat] == "You" else f"{self._names[seat]}'s"
        while (move := menu.find(_read_line(f"{who} move ({numbers}, q to quit): "))) is None:
            console.print(styled(f"Type the number of a move: {numbers}.", "yellow"))
        return move

    def _send(self, message: ClientMessage) -> None:
        effects = self._room.receive(self, message)
        self._show(effects)
        tasks = deque(effects.tasks)
        while tasks:
            task = tasks.popleft()
            effects = self._room.bot_answered(task, task.run())
            self._show(effects)
            tasks += effects.tasks

    def _show(self, effects: Effects) -> None:
        for _, message in effects.letters:
            match message:
                case Welcome():
                    self._welcome = message
                case Update():
                    self._update = with_names(message, self._names)
                    self._tell(self._update)
                case Refusal():
                    reason = with_names(message.reason, self._names)
                    console.print(styled(f"Refused: {reason}", "bold red"))

    def _tell(self, update: Update) -> None:
        events, view = update.events, update.view
        if view.over or view.seat in view.to_act:
            # The table is drawn next, with its status.
            events = tuple(event for event in events if event != StatusChanged(view.status))
        for line in narrate(events, view, self._names):
            console.print(line)


def _read_line(prompt: str) -> str:
    """What was typed. Quitting is the same as the input's ending: both raise `EOFError`."""
    console.print(styled(prompt), end="")
    line = sys.stdin.readline(1000) if sys.stdin else ""
    if not (line and sys.stdin.isatty()):
        console.print()
    if not line or line.strip().lower() in _QUIT:
        raise EOFError
    return line.strip()
