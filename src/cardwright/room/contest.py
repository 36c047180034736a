"""A match being played in a room: whose decision is which, its bots, and who is watching.

It does not know who the people are. Its room says which seats each connection may play, and which
seats are the bots'.
"""

from collections.abc import Callable, Mapping
from random import Random

from cardwright.bots import Bot
from cardwright.errors import Diagnostic, Refused, RulesError
from cardwright.room import buttons, stops
from cardwright.room.answers import Answers
from cardwright.room.audience import PAST_EVENTS, Scene, Viewer
from cardwright.room.bot_seats import Answer, BotSeats, BotTask
from cardwright.room.effects import Connection, Effects, Letter, refuse, reply
from cardwright.room.hints import Hints
from cardwright.room.lapses import Lapses
from cardwright.room.log import Commanded, GameEntry, Stopped, Undone
from cardwright.room.protocol import (
    Accepted,
    AskHint,
    EndMatch,
    Hint,
    Look,
    Play,
    Refusal,
    Stop,
    Undo,
)
from cardwright.room.timeline import Timeline
from cardwright.table import Choice, Event, Game, Match, Move
from cardwright.table.view import OfferView

MAX_IDLE_COMMANDS = 200
"""Of buttons that change something and of rejected moves, between people's decisions."""
_COMMANDS_PER_DIGEST = 16
_COMMANDS_REMEMBERED = 8
_LONGEST_OPENING = 32


class Contest:
    def __init__(
        self,
        game: Game,
        timeline: Timeline,
        seed: int,
        bot: Bot,
        first_decision: int = 0,
        note: Callable[[GameEntry], None] = lambda entry: None,
    ) -> None:
        """`note` is given each entry for the room's log."""
        self.game, self.timeline, self.seed = game, timeline, seed
        self.bots: Mapping[int, str] = {}
        """The seats that bots play, with their names."""
        self.lens: Callable[[Match], Match] = lambda match: match
        """The match as people are shown it. Bots never look through it."""
        self.final = False
        """Whether a game that has ended stays so, or can be undone."""
        self.frugal = True
        """Whether to keep only the recent past in memory, which makes winding far back slow."""
        self.decisions = [first_decision] * self.match.players
        self.answers = Answers()
        self.stop = stops.stop_of(self.match, game.source)
        self.fault: Diagnostic | None = self.match.fault
        """What stopped the game, if it was a mistake in the rules or in their advice."""
        self._note = note
        self._thinkers = BotSeats(bot)
        self._hints = Hints()
        self.lapses = Lapses()
        self._forgot_at = 0
        self.bot_run = 0
        """The moves that bots have made since a person's turn."""
        self._idle_commands = 0
        self.audience: dict[Connection, Viewer] = {}
        self._offers = self._take_offers()
        # Or the first spectator would have the whole game played again, to learn what it has shown.
        self.match.witnessed(None)

    @property
    def match(self) -> Match:
        return self.timeline.match

    @property
    def ended(self) -> bool:
        return self.match.over or self.stop is not None

    def admit(self, connection: Connection, seats: tuple[int, ...], *, deal: bool) -> Letter:
        """The picture for a connection. With `deal`, from the start if only bots have moved."""
        due = [seat for seat in self.match.to_act if seat in seats]
        viewer = self.audience[connection] = Viewer(seats, next(iter(due or seats), None))
        steps = self.timeline.steps
        opening = len(steps) <= _LONGEST_OPENING and all(step.seat in self.bots for step in steps)
        return connection, viewer.reset(self._scene(), from_start=deal and opening)

    def leave(self, connection: Connection) -> None:
        self.audience.pop(connection, None)
        self._hints.leave(connection)

    def receive(self, connection: Connection, message: Play | Look | AskHint) -> Effects:
        viewer = self.audience[connection]
        if message.seat not in viewer.seats:
            return refuse(connection, message, "not_your_seat", "That is not your seat.")
        match message:
            case Look():
                viewer.looking_from = message.seat
                return reply(connection, viewer.reset(self._scene()))
            case AskHint():
                return self._advise(connection, message)
            case Play():
                return self._play(connection, message)

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        """Play a bot's move or pass on a hint, unless the game has moved on since it was asked."""
        move = answer if isinstance(answer, Move) else None
        effects = Effects()
        if task in self._hints:
            wanted = not self.ended and task.decision == self.decisions[task.seat]
            shown = self._as_shown(task.seat, move) if wanted and move else None
            effects = self._hints.answer(task, shown, current=wanted)
        else:
            wanted = self._thinkers.collect(task, self.decisions)
            wanted = wanted and not self.ended and task.seat in self.bots
            if wanted and move is not None:
                return self._play_for_bot(task.seat, move)
        if wanted and isinstance(answer, Diagnostic):
            self.fault = answer
            self._end(stops.faulted(answer, self.game.source))
            effects.letters.extend(self._updates())
        return effects

    def carry_on(self, presser: Connection | None = None) -> Effects:
        """Ask the bots that are due, and tell everyone the news."""
        # Asking the bots can stop the game, which the updates must then say.
        tasks = self._ask_bots()
        letters = self._updates(presser)
        if self.frugal and abs(self.timeline.position - self._forgot_at) >= _COMMANDS_REMEMBERED:
            self._forgot_at = self.timeline.position
            self.timeline.forget(PAST_EVENTS)
        return Effects(letters, tasks)

    def let_lapse(self, now: float, *, attended: bool = True) -> Effects:
        """Decline the chances that people have left for too long, and time any new ones."""
        effects = Effects()
        while overdue := self.lapses.follow(self._chances() if attended else {}, self.bot_run, now):
            choice = self.match.lapse(overdue[0])
            assert choice is not None
            self._apply(overdue[0], choice, None, undoable=False)
            self.bot_run = 0
            effects += self.carry_on()
        return effects

    def end_match(self, connection: Connection, request: EndMatch) -> Effects:
        """For the host, who need not have a seat."""
        if answer := self.answers.earlier(0, request):
            return reply(connection, answer)
        if self.ended or (choice := self.match.ending) is None:
            return refuse(connection, request, "not_offered", "This game cannot be ended now.")
        self._apply(0, choice, request.id, undoable=False)
        verdict = self.answers.remember(0, Accepted(request.id), request)
        return self.carry_on() + reply(connection, verdict)

    def undo(self, connection: Connection, undo: Undo) -> Effects:
        """Take back the last decision of this connection's seats, with nobody else asked."""
        if settled := self.why_not_undo(connection, undo):
            return settled
        seats = self.audience[connection].seats
        verdict = self.answers.remember(seats[0], Accepted(undo.id), undo)
        return self.take_back(seats, undo) + reply(connection, verdict)

    def why_not_undo(self, connection: Connection, undo: Undo) -> Effects | None:
        """The answer to a request that cannot be met, or that has had one before."""
        seats = self.audience[connection].seats
        if not seats:
            return refuse(connection, undo, "not_your_seat", "That is not your seat.")
        if answer := self.answers.earlier(seats[0], undo):
            return reply(connection, answer)
        if not self._can_undo(seats):
            return refuse(connection, undo, "no_undo", "There is no move to take back.")
        return None

    def take_back(self, seats: tuple[int, ...], undo: Undo) -> Effects:
        position = self.timeline.last_decision(seats) or 0
        self._note(Undone(undo.id, seats[0], position, tuple(each + 1 for each in self.decisions)))
        return self.wind(position, cut=True)

    def wind(self, position: int, *, cut: bool) -> Effects:
        """Go to another moment of the match. With `cut`, it never had a later one."""
        self.timeline.wind(position)
        if cut:
            self.timeline.cut()
        self._offers = self._take_offers()
        self.ask_anew()
        self.stop, self.fault = stops.stop_of(self.match, self.game.source), self.match.fault
        self.bot_run = self._idle_commands = 0
        self._thinkers.forget_refusals()
        tasks = self._ask_bots()
        scene = self._scene()
        return Effects([(to, viewer.reset(scene)) for to, viewer in self.audience.items()], tasks)

    def ask_anew(self) -> None:
        """Make stale every move and hint that is on its way."""
        self.decisions = [decision + 1 for decision in self.decisions]

    def halt(self, stop: Stop) -> Effects:
        if not self.ended:
            self._end(stop)
        return Effects(self._updates())

    def _advise(self, connection: Connection, ask: AskHint) -> Effects:
        seat, decision = ask.seat, ask.decision
        due = not self.ended and seat in self.match.to_act and decision == self.decisions[seat]
        if not due or not self.game.advises:
            return reply(connection, Hint(decision, None))
        return self._hints.ask(connection, self.match, seat, decision, self._stream(seat))

    def _as_shown(self, seat: int, move: Move) -> Move:
        return self.lens(self.match).describe(seat, self.match.resolve(seat, move))

    def _play(self, connection: Connection, play: Play) -> Effects:
        seat = play.seat
        if answer := self.answers.earlier(seat, play) or self._too_late(play):
            return reply(connection, answer)
        try:
            choice = self.lens(self.match).resolve(seat, play.move)
        except Refused as unknown:
            return reply(connection, Refusal(play.id, unknown.code, unknown.reason))
        pressed = buttons.is_button(self._offers[seat], choice)
        if pressed and (notices := buttons.mere_notices(self.match, seat, choice)) is not None:
            return self._show_notices(connection, play, notices)
        if self._idle_commands >= MAX_IDLE_COMMANDS and self._is_idle(seat, choice, pressed):
            reason = "That has been tried too often. Make another move first."
            return reply(connection, Refusal(play.id, "not_offered", reason))
        refused = self._apply(seat, choice, play.id, undoable=not pressed)
        answer = Refusal(play.id, refused.code, refused.reason) if refused else Accepted(play.id)
        if refused and refused.code != "rejected":
            return reply(connection, answer)
        if pressed or refused:
            self._idle_commands += 1
        else:
            self.bot_run = self._idle_commands = 0
        effects = self.carry_on(presser=connection if pressed else None)
        return effects + reply(connection, self.answers.remember(seat, answer, play))

    def _show_notices(
        self, connection: Connection, play: Play, notices: tuple[Event, ...]
    ) -> Effects:
        aside = self.audience[connection].aside(self._scene(), notices)
        return reply(connection, aside, self.answers.remember(play.seat, Accepted(play.id), play))

    def _is_idle(self, seat: int, choice: Choice, pressed: bool) -> bool:
        """Whether a command would lengthen the record without being a decision."""
        try:
            self.match.fork().play(seat, choice)
        except Refused as refused:
            return refused.code == "rejected"
        except RulesError:
            return False
        return pressed

    def _too_late(self, play: Play) -> Refusal | None:
        if self.stop is not None:
            return Refusal(play.id, "stopped", "The game has stopped.")
        if self.match.over:
            return Refusal(play.id, "over", "The game is over.")
        if play.decision != self.decisions[play.seat]:
            return Refusal(play.id, "stale", "The table changed before that move arrived.")
        return None

    def _play_for_bot(self, seat: int, move: Move) -> Effects:
        self.bot_run += 1
        try:
            refused = self._apply(seat, self.match.resolve(seat, move), None, undoable=False)
        except Refused as unknown:
            refused = unknown
        if refused is not None:
            self._thinkers.note_refusal(seat, move)
        return self.carry_on()

    def _apply(
        self, seat: int, choice: Choice, command: str | None, *, undoable: bool
    ) -> Refused | None:
        """Put a choice to the match, and say why it was refused if it was."""
        rejection = None
        try:
            self.timeline.play(seat, choice, undoable=undoable)
        except Refused as refused:
            if refused.code != "rejected":
                return refused
            # The rules may have moved cards before they said no, and those moves stand.
            rejection = refused
        except RulesError as error:
            # That is no part of the game, and would not happen again when its log is played.
            if isinstance(error.__cause__, MemoryError):
                raise
            self.fault = error.diagnostics[0]
        if rejection is None:
            self._thinkers.forget_refusals()
        self._take_stock(actor=None if rejection else seat)
        checked = self.ended or self.timeline.position % _COMMANDS_PER_DIGEST == 0
        entry = Commanded(
            command, seat, choice.action, choice.cards, choice.value,
            None if rejection is None else rejection.reason, undoable,
            tuple(self.decisions), self.match.digest() if checked else None, self.match.outside,
        )  # fmt: skip
        self._note(entry)
        long = self.timeline.position >= stops.MAX_COMMANDS or self.timeline.work > stops.MAX_WORK
        if long and not self.ended:
            self._call_off(stops.TOO_LONG)
        return rejection

    def _call_off(self, stop: Stop) -> None:
        """A match that can be ended as it stands keeps its result."""
        if (ending := self.match.ending) is None:
            self._end(stop)
        else:
            self._apply(0, ending, None, undoable=False)

    def _end(self, stop: Stop) -> None:
        """Stop for a reason that playing the commands again would not show."""
        self.stop = stop
        self._note(Stopped(stop.reason, stop.line, stop.source))

    def _take_stock(self, actor: int | None) -> None:
        before, self._offers = self._offers, self._take_offers()
        for seat, offers in enumerate(self._offers):
            if seat == actor or offers != before[seat]:
                self.decisions[seat] += 1
        self.stop = self.stop or stops.stop_of(self.match, self.game.source)

    def _take_offers(self) -> list[tuple[OfferView, ...]]:
        return [self.match.offers(seat) for seat in range(self.match.players)]

    def _chances(self) -> dict[int, int]:
        """The people who have a passing chance, with their decision numbers."""
        people = () if self.ended else (s for s in self.match.to_act if s not in self.bots)
        return {seat: self.decisions[seat] for seat in people if self.match.lapse(seat)}

    def _ask_bots(self) -> list[BotTask]:
        # A bot would always be quicker than a person who has a chance.
        if self.ended or self.timeline.wound_back or self._chances():
            return []
        to_act = self.match.to_act
        if self.bot_run >= stops.MAX_BOT_RUN:
            # Bots that can act for ever while a person thinks wait for that person.
            if all(seat in self.bots for seat in to_act):
                self._call_off(stops.ENDLESS_BOTS)
            return []
        tasks = [
            self._thinkers.ask(
                self.match, seat, self.decisions[seat], self._stream(seat), self.bot_run
            )
            for seat in to_act
            if seat in self.bots and not self._thinkers.is_thinking(seat, self.decisions[seat])
        ]
        for task in tasks:
            if not task.observation.moves:
                self._end(stops.cornered(self.bots[task.seat]))
                return []
        return tasks

    def _stream(self, seat: int) -> Random:
        """One for each command, so that neither a dropped task nor an undo shifts later ones."""
        return Random(f"{self.seed}/{seat}/{self.timeline.commands_by(seat)}")

    def _scene(self) -> Scene:
        return Scene(self.lens(self.match), self.decisions, self._can_undo, self.stop)

    def _can_undo(self, seats: tuple[int, ...]) -> bool:
        return not (self.final and self.ended) and self.timeline.last_decision(seats) is not None

    def _updates(self, presser: Connection | None = None) -> list[Letter]:
        """An update for each connection that has news. A button's notices are its presser's."""
        scene = self._scene()
        return [
            (connection, update)
            for connection, viewer in self.audience.items()
            if (update := viewer.news(scene, notices=presser in (None, connection)))
        ]
