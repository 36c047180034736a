"""One game among several people: who stands in for whom, the clocks, and undo by agreement."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from cardwright.room import sitters
from cardwright.room.company import Presence, UndoRequest, Vote
from cardwright.room.contest import Contest
from cardwright.room.effects import Connection, Effects, refuse, reply
from cardwright.room.protocol import Accepted, AskHint, Look, Play, Undo
from cardwright.room.speech import Objection
from cardwright.room.turn_clocks import TurnClocks

IDLE_SECONDS = 60
"""With no timer, whoever keeps the others waiting for this long may be covered by a bot."""


@dataclass(slots=True)
class _Motion:
    undo: Undo
    seat: int
    awaited: set[int]
    latest: int | None
    """Where the last decision by anybody was. Whoever makes another has chosen to play on."""


class Party:
    def __init__(
        self,
        contest: Contest,
        people: dict[int, str],
        clock: Callable[[], float],
    ) -> None:
        self.contest, self.people = contest, people
        self._clocks, self._patience = TurnClocks(), TurnClocks()
        self.presence: tuple[Presence, ...] = ()
        self.remarks: list[str] = []
        """What the table has to say, until its room takes it."""
        self._clock = clock
        self._bots = sitters.bot_names(contest.match.players, people)
        self._motion: _Motion | None = None
        self._told: object = None
        self._timed = False
        # Once it has ended its record is given out, and with it every card.
        contest.final = True

    @property
    def undo_request(self) -> UndoRequest | None:
        motion = self._motion
        return None if motion is None else UndoRequest(motion.seat, (*sorted(motion.awaited),))

    @property
    def deadlines(self) -> list[float]:
        return self._clocks.deadlines + self._patience.deadlines

    def take_news(self) -> bool:
        """Whether the game has changed anything that the company is told, since the last call."""
        before, self._told = self._told, (self.contest.ended, self.undo_request, self.presence)
        return before != self._told

    def admit(
        self, connection: Connection, seats: tuple[int, ...], album: sitters.Album
    ) -> Effects:
        contest = self.contest
        welcome = sitters.welcome(contest.game, contest.match.players, self.people, seats)
        welcome = album.abridge(connection, welcome)
        effects = Effects([(connection, welcome), contest.admit(connection, seats, deal=True)])
        if self._timed:
            effects += reply(connection, self._clocks.message(self._clock()))
        return effects

    def receive(self, connection: Connection, message: Play | Look | AskHint | Undo) -> Effects:
        if not isinstance(message, Undo):
            return self.contest.receive(connection, message)
        if len(self.people) == 1:
            return self.contest.undo(connection, message)
        return self._ask_to_undo(connection, message)

    def vote(self, seats: tuple[int, ...], vote: Vote) -> Effects:
        motion, agree = self._motion, vote.agree
        if motion is None or not seats or vote.asker not in (None, motion.seat):
            raise Objection("Nobody is asking you to undo.")
        motion.awaited.discard(seats[0])
        if agree and motion.awaited:
            return Effects()
        self._motion = None
        if agree:
            self.remarks.append(f"{self.people[motion.seat]} took back a move.")
            return self.contest.take_back((motion.seat,), motion.undo)
        if seats[0] != motion.seat:
            self.remarks.append(f"{self.people[seats[0]]} would rather play on.")
        return Effects()

    def settle(self, present: Set[int], covered: Set[int], timer: int | None) -> Effects:
        """Nothing is done in anybody's place unless somebody is here to see it."""
        contest, now = self.contest, self._clock()
        effects = contest.let_lapse(now, attended=bool(present - covered))
        attended = not contest.ended and bool(present - covered)
        awaited = (seat for seat in contest.match.to_act if attended and seat in self.people)
        # A passing chance has its own time, and a clock would show everyone who has one.
        timed = (seat for seat in awaited if not (seat in covered or contest.match.lapse(seat)))
        due = {seat: contest.decisions[seat] for seat in timed}
        self._timed = timer is not None
        dawdling = {seat: due[seat] for seat in due if seat in present and present - {seat}}
        self._patience.follow(dawdling, None if self._timed else IDLE_SECONDS, now)
        self.presence = tuple(
            self._presence(seat, present, covered) for seat in range(contest.match.players)
        )
        if self._clocks.follow(due, timer, now):
            clocks = self._clocks.message(now)
            effects.letters.extend((connection, clocks) for connection in contest.audience)
        if self._clocks.overdue:
            # The game did come back to a person.
            contest.bot_run = 0
        stood_in = {
            seat: self.people[seat] for seat in (*covered, *self._clocks.overdue) if attended
        }
        if (bots := self._bots | stood_in) != contest.bots:
            contest.bots = bots
            effects += contest.carry_on()
        # Again, since a seat that has been taken back from a bot may have a chance to time.
        effects += contest.let_lapse(now, attended=attended)
        if self._motion and (contest.ended or self._motion.latest != self._latest_decision()):
            self._motion = None
        return effects

    def _presence(self, seat: int, present: Set[int], covered: Set[int]) -> Presence:
        if seat in self._bots:
            return "bot"
        if seat in self._patience.overdue:
            return "idle"
        return "covered" if seat in covered else "here" if seat in present else "offline"

    def _latest_decision(self) -> int | None:
        return self.contest.timeline.last_decision(self.people)

    def _ask_to_undo(self, connection: Connection, undo: Undo) -> Effects:
        contest = self.contest
        if settled := contest.why_not_undo(connection, undo):
            return settled
        (seat,) = contest.audience[connection].seats
        others = set(self.people) - {seat}
        if self._motion is not None:
            return refuse(connection, undo, "no_undo", "Someone has already asked to undo.")
        if away := [each for each in sorted(others) if self.presence[each] not in ("here", "idle")]:
            reason = f"Everyone must agree, and {self.people[away[0]]} is away."
            return refuse(connection, undo, "no_undo", reason)
        self._motion = _Motion(undo, seat, others, self._latest_decision())
        return reply(connection, contest.answers.remember(seat, Accepted(undo.id), undo))
