"""One match and everyone round it.

A room does no I/O. Its shell (the server, or the terminal) calls it with what happened, one call
at a time, and gets back `Effects`: letters to deliver in order, and bots' decisions to work out.

| Call                           | When                                  |
| ------------------------------ | ------------------------------------- |
| `receive(connection, message)` | a client said something               |
| `bot_answered(task, answer)`   | the shell has finished a task         |
| `halt(stop)`                   | the shell cannot keep the game going  |
| `leave(connection)`            | a client has gone; its seats are kept |
"""

import secrets
from random import Random

from cardwright.bots import Bot, quick_bot
from cardwright.errors import Diagnostic, Refused, RulesError
from cardwright.room import buttons, stops
from cardwright.room.audience import Scene, Viewer
from cardwright.room.bot_seats import Answer, BotSeats, BotTask
from cardwright.room.effects import Connection, Effects, Letter, reply
from cardwright.room.hints import Hints
from cardwright.room.protocol import (
    Accepted,
    AskHint,
    ClientMessage,
    Hello,
    Hint,
    Look,
    Play,
    Refusal,
    Seek,
    Stop,
    Undo,
    Welcome,
)
from cardwright.room.seating import Opponents, Seating
from cardwright.room.timeline import Timeline
from cardwright.table import Event, Game, Json, Match, Move, View

REMEMBERED_COMMANDS = 256
MAX_IDLE_COMMANDS = 200
"""Of buttons that change something and of rejected moves, between people's decisions."""
# No more, so that a record survives JSON tools that hold every number as a float.
_SEED_BITS = 53


class Room:
    def __init__(
        self,
        game: Game,
        *,
        players: int | None = None,
        seed: int | None = None,
        opponents: Opponents = "bots",
        bot: Bot = quick_bot,
    ) -> None:
        """Start a match. Raises `ValueError` and `RulesError` as `Game.start` does."""
        self._seed = secrets.randbits(_SEED_BITS) if seed is None else seed
        self._game = game
        self._timeline = Timeline(game.start(players, self._seed))
        self._seating = Seating(self._match.players, opponents)
        self._bots = BotSeats(bot)
        self._hints = Hints()
        self._bot_run = 0
        self._idle_commands = 0
        self._person_has_moved = False
        self._viewers: dict[Connection, Viewer] = {}
        self._views = self._take_views()
        self._decisions = dict.fromkeys(range(self._match.players), 0)
        self._answers: dict[tuple[int | None, str], tuple[Play | Undo, Accepted | Refusal]] = {}
        self._stop = stops.stop_of(self._match, game.source)
        self.fault: Diagnostic | None = None
        """What stopped the game, if it was a mistake in the rules or in their advice."""

    @property
    def token(self) -> str:
        """The secret that claims the seats of whoever opened the room."""
        return self._seating.token

    @property
    def ended(self) -> bool:
        return self._match.over or self._stop is not None

    def record(self) -> Json:
        """It holds the seed, so a shell must keep it from the players until the game has ended."""
        return self._match.record()

    def receive(self, connection: Connection, message: ClientMessage) -> Effects:
        if isinstance(message, Hello):
            return self._greet(connection, message)
        viewer = self._viewers.get(connection)
        command = message.id if isinstance(message, Play | Undo) else None
        if viewer is None:
            return reply(connection, Refusal(command, "malformed", "Say hello first."))
        if isinstance(message, Seek):
            return reply(connection, Refusal(None, "malformed", "Only a replay can be wound."))
        if not (viewer.seats if isinstance(message, Undo) else message.seat in viewer.seats):
            return reply(connection, Refusal(command, "not_your_seat", "That is not your seat."))
        match message:
            case Look():
                viewer.looking_from = message.seat
                return reply(connection, viewer.reset(self._scene()))
            case AskHint():
                return self._advise(connection, message)
            case Undo():
                return self._undo(connection, message)
            case Play():
                return self._play(connection, message)

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        """Play a bot's move or pass on a hint, unless the game has moved on since it was asked."""
        decision = self._decisions[task.seat]
        move = answer if isinstance(answer, Move) else None
        effects = Effects()
        if task in self._hints:
            wanted = not self.ended and task.decision == decision
            effects = self._hints.answer(task, move, current=wanted)
        else:
            wanted = not self.ended and self._bots.collect(task, decision)
            if wanted and move is not None:
                return self._play_for_bot(task.seat, move)
        if wanted and isinstance(answer, Diagnostic):
            self._note_fault(answer)
            effects.letters.extend(self._updates())
        return effects

    def halt(self, stop: Stop) -> Effects:
        if not self.ended:
            self._stop = stop
        return Effects(self._updates())

    def leave(self, connection: Connection) -> None:
        self._viewers.pop(connection, None)
        self._hints.leave(connection)

    @property
    def _match(self) -> Match:
        return self._timeline.match

    def _greet(self, connection: Connection, hello: Hello) -> Effects:
        if connection in self._viewers:
            return reply(connection, Refusal(None, "malformed", "Say hello only once."))
        seats = () if hello.token is None else self._seating.claim(hello.token)
        if hello.token is not None and not seats:
            reason = "That token holds no seat at this table."
            return reply(connection, Refusal(None, "not_your_seat", reason))
        # Bots wait for the first hello, so that their opening moves are seen one by one.
        effects = self._carry_on()
        due = [seat for seat in self._match.to_act if seat in seats]
        viewer = self._viewers[connection] = Viewer(seats, next(iter(due or seats), None))
        game, sitters = self._game, self._seating.sitters(seats)
        options = tuple(game.changes.items())
        welcome = Welcome(game.name, game.about, options, sitters, seats, game.advises)
        picture = viewer.reset(self._scene(), from_start=not self._person_has_moved)
        effects.letters.extend([(connection, welcome), (connection, picture)])
        return effects

    def _advise(self, connection: Connection, ask: AskHint) -> Effects:
        seat, decision = ask.seat, ask.decision
        due = not self.ended and seat in self._match.to_act and decision == self._decisions[seat]
        if not due or not self._game.advises:
            return reply(connection, Hint(decision, None))
        return self._hints.ask(connection, self._match, seat, decision, self._stream(seat))

    def _undo(self, connection: Connection, undo: Undo) -> Effects:
        if answer := self._earlier_answer(undo):
            return reply(connection, answer)
        if not self._timeline.can_undo:
            return reply(connection, Refusal(undo.id, "no_undo", "There is no move to take back."))
        self._timeline.undo()
        self._views = self._take_views()
        for seat in self._decisions:
            self._decisions[seat] += 1
        self._stop = self.fault = None
        self._bot_run = self._idle_commands = 0
        self._bots.forget_refusals()
        tasks, scene = self._ask_bots(), self._scene()
        letters: list[Letter] = [(to, viewer.reset(scene)) for to, viewer in self._viewers.items()]
        return Effects([*letters, (connection, self._remember(undo, Accepted(undo.id)))], tasks)

    def _play(self, connection: Connection, play: Play) -> Effects:
        if answer := self._earlier_answer(play) or self._too_late(play):
            return reply(connection, answer)
        pressed = buttons.is_button(self._views[play.seat], play.move)
        if pressed:
            notices = buttons.mere_notices(self._match, play.seat, play.move)
            if notices is not None:
                return self._show_notices(connection, play, notices)
        if self._idle_commands >= MAX_IDLE_COMMANDS and self._is_idle(play, pressed):
            reason = "That has been tried too often. Make another move first."
            return reply(connection, Refusal(play.id, "not_offered", reason))
        refused = self._apply(play.seat, play.move, undoable=not pressed)
        answer = Refusal(play.id, refused.code, refused.reason) if refused else Accepted(play.id)
        if refused and refused.code != "rejected":
            return reply(connection, answer)
        self._person_has_moved = True
        if pressed or refused:
            self._idle_commands += 1
        else:
            self._bot_run = self._idle_commands = 0
        effects = self._carry_on(presser=connection if pressed else None)
        effects.letters.append((connection, self._remember(play, answer)))
        return effects

    def _show_notices(
        self, connection: Connection, play: Play, notices: tuple[Event, ...]
    ) -> Effects:
        self._decisions[play.seat] += 1
        aside = self._viewers[connection].aside(self._scene(), notices)
        answer = self._remember(play, Accepted(play.id))
        return Effects([*self._updates(), (connection, aside), (connection, answer)])

    def _is_idle(self, play: Play, pressed: bool) -> bool:
        """Whether a command would lengthen the record without being a decision."""
        trial = self._match.fork()
        try:
            trial.play(play.seat, trial.resolve(play.seat, play.move))
        except Refused as refused:
            return refused.code == "rejected"
        except RulesError:
            return False
        return pressed

    def _earlier_answer(self, command: Play | Undo) -> Accepted | Refusal | None:
        if (remembered := self._answers.get(_command_key(command))) is None:
            return None
        earlier, answer = remembered
        if earlier == command:
            return answer
        return Refusal(command.id, "malformed", "That id belongs to an earlier move.")

    def _remember(self, command: Play | Undo, answer: Accepted | Refusal) -> Accepted | Refusal:
        self._answers[_command_key(command)] = command, answer
        if len(self._answers) > REMEMBERED_COMMANDS:
            del self._answers[next(iter(self._answers))]
        return answer

    def _too_late(self, play: Play) -> Refusal | None:
        if self._stop is not None:
            return Refusal(play.id, "stopped", "The game has stopped.")
        if self._match.over:
            return Refusal(play.id, "over", "The game is over.")
        if play.decision != self._decisions[play.seat]:
            return Refusal(play.id, "stale", "The table changed before that move arrived.")
        return None

    def _play_for_bot(self, seat: int, move: Move) -> Effects:
        self._bot_run += 1
        if self._apply(seat, move, undoable=False) is not None:
            self._bots.note_refusal(seat, move)
        return self._carry_on()

    def _apply(self, seat: int, move: Move, *, undoable: bool) -> Refused | None:
        """Put a move to the match, and say why it was refused if it was."""
        try:
            self._timeline.play(seat, self._match.resolve(seat, move), undoable=undoable)
        except Refused as refused:
            # The rules may have moved cards before they said no, and those moves stand.
            if refused.code == "rejected":
                self._take_stock(actor=None)
            return refused
        except RulesError as error:
            self._note_fault(error.diagnostics[0])
        self._bots.forget_refusals()
        self._take_stock(actor=seat)
        return None

    def _note_fault(self, fault: Diagnostic) -> None:
        self.fault, self._stop = fault, stops.faulted(fault, self._game.source)

    def _take_stock(self, actor: int | None) -> None:
        before, self._views = self._views, self._take_views()
        for seat in self._decisions:
            if seat == actor or self._views[seat].offers != before[seat].offers:
                self._decisions[seat] += 1
        self._stop = self._stop or stops.stop_of(self._match, self._game.source)

    def _take_views(self) -> dict[int | None, View]:
        return {seat: self._match.view(seat) for seat in (None, *range(self._match.players))}

    def _carry_on(self, presser: Connection | None = None) -> Effects:
        # Asking the bots can stop the game, which the updates must then say.
        tasks = [] if self.ended else self._ask_bots()
        return Effects(self._updates(presser), tasks)

    def _ask_bots(self) -> list[BotTask]:
        to_act = self._match.to_act
        if self._bot_run >= stops.MAX_BOT_RUN:
            # Bots that can act for ever while a person thinks wait for that person.
            if not any(seat in self._seating.people for seat in to_act):
                self._stop = stops.ENDLESS_BOTS
            return []
        tasks = [
            self._bots.ask(self._match, seat, self._decisions[seat], self._stream(seat))
            for seat in to_act
            if seat in self._seating.bots
            and not self._bots.is_thinking(seat, self._decisions[seat])
        ]
        for task in tasks:
            if not task.observation.moves:
                self._stop = stops.cornered(self._seating.name(task.seat))
                return []
        return tasks

    def _stream(self, seat: int) -> Random:
        """One for each command, so that neither a dropped task nor an undo shifts later ones."""
        return Random(f"{self._seed}/{seat}/{self._timeline.commands_by[seat]}")

    def _scene(self) -> Scene:
        return Scene(self._match, self._views, self._decisions, self._timeline.can_undo, self._stop)

    def _updates(self, presser: Connection | None = None) -> list[Letter]:
        """An update for each connection that has news. A button's notices are its presser's."""
        scene = self._scene()
        return [
            (connection, update)
            for connection, viewer in self._viewers.items()
            if (update := viewer.news(scene, notices=presser in (None, connection)))
        ]


def _command_key(command: Play | Undo) -> tuple[int | None, str]:
    return command.seat if isinstance(command, Play) else None, command.id
