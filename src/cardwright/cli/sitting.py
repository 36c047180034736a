"""The person, or the people, at this keyboard.

The terminal is one more client of a room, so it knows only what a browser would be sent.
"""

import sys
from collections import deque
from itertools import count

from rich.console import Group
from rich.text import Text

from cardwright.cli.drawing import draw_panel, draw_table
from cardwright.cli.menu import Menu, Unclear
from cardwright.cli.names import with_names
from cardwright.cli.narration import narrate, outcome
from cardwright.cli.terminal import console, styled
from cardwright.room import Effects, Room
from cardwright.room.protocol import (
    AskHint,
    ClientMessage,
    Hello,
    Hint,
    Look,
    Play,
    Refusal,
    Undo,
    Update,
    Welcome,
)
from cardwright.table import Move
from cardwright.table.events import StatusChanged

_QUIT = ("q", "quit", "exit")
_HELP = """\
Type a move's number or its name: qs is the queen of spades, 10h or th the ten of hearts.
To pick several cards, put spaces between them.
  hint    what the game would do; Enter then does it
  undo    take back your last move
  sheets  the score sheet and the game's other panels
  q       leave the game"""


class Sitting:
    _welcome: Welcome
    _update: Update

    def __init__(self, room: Room) -> None:
        self._room = room
        self._ids = map(str, count())
        self._hint: Move | None = None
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
            console.print(styled(outcome(self._update.view, self._names), "bold"))
        return self._update

    def _take_turn(self) -> None:
        view = self._update.view
        due = [seat for seat in view.to_act if seat in self._welcome.yours]
        seat = view.seat if view.seat in due else due[0]
        if seat != view.seat:
            self._pass_keyboard(seat)
        self._draw()
        menu = Menu(self._update.view, self._names)
        console.print(menu)
        shown, self._hint = self._update, None
        decisions = [offer for offer in shown.view.offers if not offer.reusable]
        # After an undo the player is asked, or they could never go further back.
        rewound = shown.reset and shown.can_undo
        if len(decisions) == 1 and decisions[0].automatic and not rewound:
            console.print(styled(f"Your only move: {decisions[0].label}.\n"))
            self._send(Play(next(self._ids), seat, shown.decision, Move(decisions[0].action)))
        while self._update is shown:
            try:
                self._obey(_read_line(self._prompt(seat)), seat, menu)
            except Unclear as unclear:
                console.print(styled(str(unclear), "yellow"))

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
        console.print(draw_table(self._update.view, self._names, _title(self._welcome)))

    def _prompt(self, seat: int) -> str:
        names = self._names
        who = "Your" if names[seat] == "You" else f"{names[seat]}'s"
        owners = {offer.seat for offer in self._update.view.offers} - {None}
        others = [names[owner] for owner in owners if owner is not None and seat not in owners]
        behalf = f" for {' and '.join(sorted(others))}" if others else ""
        words = ["hint"] * self._welcome.hints + ["undo"] * self._update.can_undo + ["help", "q"]
        return f"{who} move{behalf} ({', '.join(words)}): "

    def _obey(self, line: str, seat: int, menu: Menu) -> None:
        decision = self._update.decision
        match line.casefold():
            case "help":
                console.print(_HELP)
            case "hint" | "?":
                self._send(AskHint(seat, decision))
                if self._hint is not None:
                    console.print(Text("Hint: ") + menu.caption(self._hint) + ". Enter does it.")
                elif not self._room.ended:
                    console.print("The game has no advice here.")
            case "undo":
                self._send(Undo(next(self._ids)))
            case "sheets":
                panels = self._update.view.panels
                console.print(Group(*map(draw_panel, panels)) if panels else "There are none yet.")
            case _:
                move = self._hint if self._hint and not line else menu.read(line)
                if self._is_meant(move):
                    console.print()
                    self._send(Play(next(self._ids), seat, decision, move))

    def _is_meant(self, move: Move) -> bool:
        offers = self._update.view.offers
        question = next(offer.confirm for offer in offers if offer.action == move.action)
        return not question or _read_line(f"{question} (y/n): ").casefold() in ("y", "yes")

    def _send(self, message: ClientMessage) -> None:
        effects = self._room.receive(self, message)
        if isinstance(message, Undo) and len(effects.letters) > 1:
            console.print(styled("Taken back.", "cyan"))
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
                case Hint():
                    self._hint = message.move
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


def _title(welcome: Welcome) -> str:
    """The game's name, and the options that differ from its defaults."""
    chosen, parts = dict(welcome.options), [welcome.about.name]
    for option in welcome.about.options:
        if option.key in chosen:
            value = chosen[option.key]
            labels = dict(zip(option.values, option.labels, strict=True))
            parts.append(f"{option.label}: {labels.get(value, value)}")
    return " · ".join(parts)


def _read_line(prompt: str) -> str:
    """What was typed. Quitting is the same as the input's ending: both raise `EOFError`."""
    console.print(styled(prompt), end="")
    line = sys.stdin.readline(1000) if sys.stdin else ""
    if not (line and sys.stdin.isatty()):
        console.print()
    if not line or line.strip().lower() in _QUIT:
        raise EOFError
    return line.strip()
