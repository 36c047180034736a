"""One match and everyone round it.

A room does no I/O. Its shell (the server, or the terminal) calls it with what happened, one call
at a time, and gets back `Effects`: letters to deliver in order, and bots' decisions to work out.

| Call                           | When                                  |
| ------------------------------ | ------------------------------------- |
| `receive(connection, message)` | a client said something               |
| `bot_answered(task, move)`     | the shell has finished a task         |
| `halt(stop)`                   | the shell cannot keep the game going  |
| `leave(connection)`            | a client has gone; its seats are kept |

Everything that a client learns of the match passes through `_update`, which reads nothing but
that seat's view and events.
"""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from cardwright.bots import Bot, quick_bot
from cardwright.errors import Refused, RulesError
from cardwright.room import stops
from cardwright.room.bot_seats import BotSeats, BotTask
from cardwright.room.protocol import (
    Accepted,
    ClientMessage,
    Hello,
    Look,
    Play,
    Refusal,
    ServerMessage,
    Stop,
    Update,
    Welcome,
)
from cardwright.room.seating import Opponents, Seating
from cardwright.table import Event, Game, Json, Move, View

Connection: TypeAlias = Hashable
"""Whatever the shell tells its clients apart by."""
Letter: TypeAlias = tuple[Connection, ServerMessage]

REMEMBERED_COMMANDS = 256
# No more, so that a record survives JSON tools that hold every number as a float.
_SEED_BITS = 53


@dataclass(frozen=True, slots=True)
class Effects:
    letters: list[Letter] = field(default_factory=list)
    tasks: list[BotTask] = field(default_factory=list)


@dataclass(slots=True)
class _Viewer:
    """A connection that has said hello: the seats it holds, and how much it has been told."""

    seats: tuple[int, ...]
    looking_from: int | None
    events_sent: int = 0
    last_update: Update | None = None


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
        seed = secrets.randbits(_SEED_BITS) if seed is None else seed
        self._game = game
        self._match = game.start(players, seed)
        self._seating = Seating(self._match.players, opponents)
        self._bots = BotSeats(bot, seed)
        self._bot_run = 0
        self._person_has_moved = False
        self._viewers: dict[Connection, _Viewer] = {}
        self._views = self._take_views()
        self._decisions = dict.fromkeys(range(self._match.players), 0)
        self._answers: dict[tuple[int, str], tuple[Play, Accepted | Refusal]] = {}
        self._stop = stops.stop_of(self._match, game.source)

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
        viewer = self._viewers.get(connection)
        if isinstance(message, Hello):
            return self._greet(connection, message)
        command = message.id if isinstance(message, Play) else None
        if viewer is None:
            return _reply(connection, Refusal(command, "malformed", "Say hello first."))
        if message.seat not in viewer.seats:
            return _reply(connection, Refusal(command, "not_your_seat", "That is not your seat."))
        if isinstance(message, Look):
            viewer.looking_from = message.seat
            return _reply(connection, self._reset(viewer, from_start=False))
        return self._play(connection, message)

    def bot_answered(self, task: BotTask, move: Move) -> Effects:
        """Play a bot's move, unless the game has moved on since it was asked."""
        if self.ended or not self._bots.collect(task, self._decisions[task.seat]):
            return Effects()
        self._bot_run += 1
        if self._apply(task.seat, move) is not None:
            self._bots.note_refusal(task.seat, move)
        return self._carry_on()

    def halt(self, stop: Stop) -> Effects:
        if not self.ended:
            self._stop = stop
        return Effects(self._updates())

    def leave(self, connection: Connection) -> None:
        self._viewers.pop(connection, None)

    def _greet(self, connection: Connection, hello: Hello) -> Effects:
        if connection in self._viewers:
            return _reply(connection, Refusal(None, "malformed", "Say hello only once."))
        seats = () if hello.token is None else self._seating.claim(hello.token)
        if hello.token is not None and not seats:
            reason = "That token holds no seat at this table."
            return _reply(connection, Refusal(None, "not_your_seat", reason))
        # Bots wait for the first hello, so that their opening moves are seen one by one.
        effects = self._carry_on()
        due = [seat for seat in self._match.to_act if seat in seats]
        viewer = self._viewers[connection] = _Viewer(seats, next(iter(due or seats), None))
        game = self._game
        options = tuple(game.options.items())
        sitters = self._seating.sitters(seats)
        welcome = Welcome(game.name, game.about, options, sitters, seats, game.advises)
        picture = self._reset(viewer, from_start=not self._person_has_moved)
        effects.letters.extend([(connection, welcome), (connection, picture)])
        return effects

    def _play(self, connection: Connection, play: Play) -> Effects:
        if answer := self._answer_without_rules(play):
            return _reply(connection, answer)
        refused = self._apply(play.seat, play.move)
        answer = Refusal(play.id, refused.code, refused.reason) if refused else Accepted(play.id)
        if refused and refused.code != "rejected":
            return _reply(connection, answer)
        self._person_has_moved = True
        self._answers[play.seat, play.id] = play, answer
        if len(self._answers) > REMEMBERED_COMMANDS:
            del self._answers[next(iter(self._answers))]
        effects = self._carry_on()
        effects.letters.append((connection, answer))
        return effects

    def _answer_without_rules(self, play: Play) -> Accepted | Refusal | None:
        if remembered := self._answers.get((play.seat, play.id)):
            earlier, answer = remembered
            if earlier == play:
                return answer
            return Refusal(play.id, "malformed", "That id belongs to an earlier move.")
        if self._stop is not None:
            return Refusal(play.id, "stopped", "The game has stopped.")
        if self._match.over:
            return Refusal(play.id, "over", "The game is over.")
        if play.decision != self._decisions[play.seat]:
            return Refusal(play.id, "stale", "The table changed before that move arrived.")
        return None

    def _apply(self, seat: int, move: Move) -> Refused | None:
        """Put a move to the match, and say why it was refused if it was."""
        try:
            self._match.play(seat, self._match.resolve(seat, move))
        except Refused as refused:
            # The rules may have moved cards before they said no, and those moves stand.
            if refused.code == "rejected":
                self._take_stock(actor=None)
            return refused
        except RulesError as error:
            self._stop = stops.faulted(error.diagnostics[0], self._game.source)
        self._bots.forget_refusals()
        self._take_stock(actor=seat)
        return None

    def _take_stock(self, actor: int | None) -> None:
        before, self._views = self._views, self._take_views()
        for seat in self._decisions:
            if seat == actor or self._views[seat].offers != before[seat].offers:
                self._decisions[seat] += 1
        self._stop = self._stop or stops.stop_of(self._match, self._game.source)

    def _take_views(self) -> dict[int | None, View]:
        return {seat: self._match.view(seat) for seat in (None, *range(self._match.players))}

    def _carry_on(self) -> Effects:
        # Asking the bots can stop the game, which the updates must then say.
        tasks = [] if self.ended else self._ask_bots()
        return Effects(self._updates(), tasks)

    def _ask_bots(self) -> list[BotTask]:
        to_act = self._match.to_act
        if any(seat in self._seating.people for seat in to_act):
            self._bot_run = 0
        if self._bot_run >= stops.MAX_BOT_RUN:
            self._stop = stops.ENDLESS_BOTS
            return []
        due = [seat for seat in to_act if seat in self._seating.bots]
        asked = (self._bots.ask(self._match, seat, self._decisions[seat]) for seat in due)
        tasks = [task for task in asked if task is not None]
        for task in tasks:
            if not task.observation.moves:
                self._stop = stops.cornered(self._seating.name(task.seat))
                return []
        return tasks

    def _updates(self) -> list[Letter]:
        """An update for each connection that has news."""
        letters: list[Letter] = []
        for connection, viewer in self._viewers.items():
            last = viewer.last_update
            update = self._update(viewer, reset=False, with_events=True)
            if update.events or last is None or _picture(update) != _picture(last):
                letters.append((connection, update))
        return letters

    def _reset(self, viewer: _Viewer, *, from_start: bool) -> Update:
        viewer.events_sent = 0
        return self._update(viewer, reset=True, with_events=from_start)

    def _update(self, viewer: _Viewer, *, reset: bool, with_events: bool) -> Update:
        seat = viewer.looking_from
        news = self._match.events(seat, viewer.events_sent)
        viewer.events_sent += len(news)
        events: tuple[Event, ...] = tuple(news) if with_events else ()
        decision = 0 if seat is None else self._decisions[seat]
        viewer.last_update = Update(reset, (), events, self._views[seat], decision, False, self._stop)
        return viewer.last_update


def _reply(connection: Connection, message: ServerMessage) -> Effects:
    return Effects([(connection, message)])


def _picture(update: Update) -> tuple[View, int, Stop | None]:
    return update.view, update.decision, update.stop
