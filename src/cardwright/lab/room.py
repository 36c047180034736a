"""The author's private table. Its shell drives it as it does any room.

Only the token's holder may connect, because everything about the match is sent.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from cardwright.bots import bot_at
from cardwright.engines.cards import inspection
from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.match import CardMatch
from cardwright.errors import RulesError
from cardwright.lab.diagnosis import Diagnosis, Finding
from cardwright.lab.protocol import (
    Direct,
    Inspection,
    LabCommand,
    PastMove,
    PlayOut,
    Rerun,
    Resume,
    Trial,
    Wind,
)
from cardwright.lab.rerun import Fresh, Setup, past_move, start_over
from cardwright.room import sitters
from cardwright.room.bot_seats import Answer, BotTask
from cardwright.room.contest import Contest
from cardwright.room.effects import Connection, Effects, Letter, refuse, reply
from cardwright.room.protocol import Hello, Refusal, Stop, Undo
from cardwright.room.seeds import read_seed
from cardwright.room.timeline import Step
from cardwright.room.tokens import new_token
from cardwright.table import About, Match
from cardwright.table.plain import Plain
from cardwright.table.starting import secret_seed
from cardwright.table.truth import Truth

_MOVES_PER_PROGRESS_REPORT = 25


@dataclass(frozen=True, slots=True)
class Fitted(Plain):
    """The table runs the rules that it was given."""

    about: About
    rerun: Rerun


class Unplayable(Exception):
    """The rules do not compile, or fault as the game starts."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis = diagnosis
        super().__init__(diagnosis)


class LabRoom:
    def __init__(self, trial: Trial) -> None:
        """Raises `Unplayable`, and `ValueError` for a bad seed."""
        self.token = new_token()
        self._seats, self._face_up = trial.seats, trial.face_up
        self._playing_out = False
        self._known: dict[Connection, list[Step]] = {}
        """Each connection, and the moves that it has been told."""
        self._cut_off: Sequence[PastMove] = ()
        """The whole game as it was before an edit cut it short, until the author plays on."""
        seed = read_seed(trial.seed)
        seed = secret_seed() if seed is None else seed
        self._setup = Setup(trial.players, seed, trial.options, trial.deal)
        self._album = sitters.Album()
        self.fitted = self._install(trial.rules, trial.files, trial.commands, first_decision=0)

    def revise(self, rules: str, files: Mapping[str, str] | None = None) -> Effects:
        """Raises `Unplayable`, and then the table stays as it was."""
        timeline, decision = self._contest.timeline, max(self._contest.decisions) + 1
        moves = self._cut_off or [past_move(self._match, step) for step in timeline.steps]
        self.fitted = self._install(rules, self._files if files is None else files, moves, decision)
        if timeline.wound_back and timeline.position < self._contest.timeline.position:
            self._contest.wind(timeline.position, cut=False)
        return self._seat_anew(self._known)

    def receive(self, connection: Connection, message: LabCommand) -> Effects:
        if isinstance(message, Hello):
            return self._greet(connection, message)
        if connection not in self._known:
            return refuse(connection, message, "malformed", "Say hello first.")
        match message:
            case Direct():
                return self._direct(connection, message)
            case Wind():
                return self._wind(connection, message.position)
            case Resume() if self._playing_out:
                return self._seat_anew(self._known)
            case _ if self._playing_out:
                return refuse(connection, message, "stale", "The bots are finishing.")
            case Resume() | PlayOut():
                return self._go_on(playing_out=isinstance(message, PlayOut))
        before = self._moment()
        if isinstance(message, Undo):
            effects = self._contest.undo(connection, message)
        else:
            effects = self._contest.receive(connection, message)
        if self._moment() == before:
            return effects
        self._cut_off = ()
        return effects + self._inspections()

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        before = self._moment()
        effects = self._contest.bot_answered(task, answer)
        if self._playing_out and self._contest.ended:
            return self._seat_anew(self._known)
        unremarkable = self._contest.timeline.position % _MOVES_PER_PROGRESS_REPORT
        if self._moment() == before or (self._playing_out and unremarkable):
            return effects
        return effects + self._inspections()

    def halt(self, stop: Stop) -> Effects:
        effects = self._contest.halt(stop)
        return self._seat_anew(self._known) if self._playing_out else effects

    def leave(self, connection: Connection) -> Effects:
        self._known.pop(connection, None)
        self._album.forget(connection)
        self._contest.leave(connection)
        return Effects()

    @property
    def _match(self) -> CardMatch:
        return cast(CardMatch, self._contest.match)

    def _moment(self) -> tuple[int, list[Step]]:
        timeline = self._contest.timeline
        return timeline.position, timeline.steps[-1:]

    def _install(
        self, rules: str, files: Mapping[str, str], moves: Sequence[PastMove], first_decision: int
    ) -> Fitted:
        fresh = _start_over(rules, files, self._setup, moves, self._seats)
        # All of them, since the next edit may name one that the rules do not use yet.
        self._files: Mapping[str, str] = files
        self._setup, players = fresh.setup, fresh.timeline.match.players
        bot = bot_at("normal", fresh.game)
        self._contest = Contest(fresh.game, fresh.timeline, fresh.setup.seed, bot, first_decision)
        self._contest.lens, self._contest.frugal = self._lens, False
        self._seats = tuple(seat for seat in range(players) if seat in self._seats) or (0,)
        self._cut_off = moves if fresh.rerun.kept < len(moves) else ()
        return Fitted(fresh.game.about, fresh.rerun)

    def _lens(self, match: Match) -> Match:
        return cast(CardMatch, match).face_up() if self._face_up else match

    def _greet(self, connection: Connection, hello: Hello) -> Effects:
        if connection in self._known:
            return reply(connection, Refusal(None, "malformed", "Say hello only once."))
        if not secrets.compare_digest((hello.token or "").encode(), self.token.encode()):
            reason = "A table in the lab is its author's alone."
            return reply(connection, Refusal(None, "not_your_seat", reason))
        self._known[connection] = []
        if self._playing_out:
            return self._seat_anew(self._known)
        return self._seat_anew([connection], deal=True)

    def _direct(self, connection: Connection, direct: Direct) -> Effects:
        players = self._match.players
        if not direct.seats or not all(0 <= seat < players for seat in direct.seats):
            reason = f"Choose at least one of the seats 0 to {players - 1}."
            return reply(connection, Refusal(None, "malformed", reason))
        # Face up, the cards have other keys.
        self._contest.ask_anew()
        self._seats, self._face_up = tuple(sorted(set(direct.seats))), direct.face_up
        return self._seat_anew(self._known)

    def _wind(self, connection: Connection, position: int) -> Effects:
        length = len(self._contest.timeline.steps)
        if not 0 <= position <= length:
            reason = f"This game has positions 0 to {length}."
            return reply(connection, Refusal(None, "malformed", reason))
        if self._playing_out:
            self._contest.bots = {}
            self._contest.wind(position, cut=False)
            return self._seat_anew(self._known)
        return self._contest.wind(position, cut=False) + self._inspections()

    def _go_on(self, *, playing_out: bool) -> Effects:
        contest, self._cut_off = self._contest, ()
        if playing_out and not contest.ended:
            self._playing_out = True
            contest.bots = sitters.bot_names(self._match.players, {})
            # Nobody should have to watch hundreds of moves: the table is shown again at the end.
            for connection in self._known:
                contest.leave(connection)
        return contest.wind(contest.timeline.position, cut=True) + self._inspections()

    def _seat_anew(self, connections: Collection[Connection], *, deal: bool = False) -> Effects:
        """Give the author their seats and bots the rest, and show these connections the table."""
        contest, seats, players = self._contest, self._seats, self._match.players
        # As the rules count them, which is from 0.
        people = {seat: f"Seat {seat}" for seat in seats}
        self._playing_out = False
        contest.bots = sitters.bot_names(players, people)
        welcome = sitters.welcome(contest.game, players, people, seats)
        for connection in connections:
            contest.leave(connection)
        effects = contest.carry_on()
        for connection in connections:
            greeting = connection, self._album.abridge(connection, welcome)
            effects += Effects([greeting, contest.admit(connection, seats, deal=deal)])
        return effects + self._inspections()

    def _inspections(self) -> Effects:
        timeline, setup = self._contest.timeline, self._setup
        before, trace = self._last_move()
        whole = Inspection(
            position=timeline.position,
            unchanged=0,
            moves=(),
            truth=inspection.truth(self._match),
            before=before,
            trace=tuple(trace.deliveries()),
            untraced=trace.untraced,
            players=self._match.players,
            seed=str(setup.seed),
            options=setup.options,
            deal=setup.deal,
            seats=self._seats,
            face_up=self._face_up,
            playing_out=self._playing_out,
        )
        letters: list[Letter] = []
        for connection, known in self._known.items():
            same = min(len(known), len(timeline.steps))
            while same and known[same - 1] is not timeline.steps[same - 1]:
                same -= 1
            moves = tuple(past_move(self._match, step) for step in timeline.steps[same:])
            letters.append((connection, replace(whole, unchanged=same, moves=moves)))
            known[same:] = timeline.steps[same:]
        return Effects(letters)

    def _last_move(self) -> tuple[Truth | None, inspection.Trace]:
        timeline = self._contest.timeline
        if timeline.position == 0:
            return None, inspection.trace_start(self._match, self._setup.seed)
        step = timeline.steps[timeline.position - 1]
        before = cast(CardMatch, timeline.at(timeline.position - 1))
        return inspection.truth(before), inspection.trace_move(before, step.seat, step.choice)


def _start_over(
    rules: str,
    files: Mapping[str, str],
    setup: Setup,
    moves: Sequence[PastMove],
    seats: Sequence[int],
) -> Fresh:
    about = None
    try:
        game = CardGame(rules, "untitled", "<rules>", {}, files)
        about = game.about
        return start_over(game, setup, moves, seats)
    except RulesError as error:
        found = (
            Finding(each.line, each.column, 1, "error", each.code, each.message)
            for each in error.diagnostics
        )
        raise Unplayable(Diagnosis(tuple(found), about)) from None
