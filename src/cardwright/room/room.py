"""A game for one device: one person against bots, or several passing it round.

A room does no I/O. Its shell (the server, or the terminal) calls it with what happened, one call
at a time, and gets back `Effects`: letters to deliver in order, and bots' decisions to work out.
A shell that keeps rooms first stores the entries in `unsaved`, and only then delivers the letters.

| Call                           | When                                  |
| ------------------------------ | ------------------------------------- |
| `receive(connection, message)` | a client said something               |
| `bot_answered(task, answer)`   | the shell has finished a task         |
| `wake()`                       | the time that `alarm` names has come  |
| `halt(stop)`                   | the shell cannot keep the game going  |
| `leave(connection)`            | a client has gone; its seats are kept |
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, Self

from cardwright.bots import Bot, Level, bot_at
from cardwright.errors import Diagnostic
from cardwright.room import sitters
from cardwright.room.bot_seats import Answer, BotTask
from cardwright.room.company import CompanyRequest, Phase
from cardwright.room.contest import Contest
from cardwright.room.effects import Connection, Effects, refuse
from cardwright.room.listing import Listing
from cardwright.room.log import Entry, Joined, Opened, Started
from cardwright.room.protocol import AskHint, ClientMessage, EndMatch, Hello, Look, Play, Stop, Undo
from cardwright.room.resuming import resume
from cardwright.room.timeline import Timeline
from cardwright.room.tokens import key_of, new_token
from cardwright.table import Game, Json
from cardwright.table.starting import secret_seed


class Room:
    def __init__(
        self,
        game: Game,
        *,
        players: int | None = None,
        seed: int | None = None,
        opponents: Literal["bots", "hotseat"] = "bots",
        level: Level = "normal",
        bot: Bot | None = None,
        account: int | None = None,
        custom: bool = False,
        clock: Callable[[], float] | None = None,
    ) -> None:
        """Start a match. Raises `ValueError` and `RulesError` as `Game.start` does.

        With no `clock`, a passing chance waits for its answer like any other decision. A `bot`
        takes the place of the one that the `level` stands for.
        """
        seed = secret_seed() if seed is None else seed
        match = game.start(players, seed)
        self.token = new_token()
        """The secret that claims the seats. A room that has been restored does not know it."""
        opened = Opened(game.engine, game.name, game.options, custom, opponents, level)
        owner = Joined(0, key_of(self.token), "", account)
        started = Started(match.players, seed, outside=match.outside)
        self.unsaved: list[Entry] = [opened, owner, started]
        bot = bot or bot_at(level, game, clock)
        contest = Contest(game, Timeline(match), seed, bot, note=self.unsaved.append)
        self._set(opened, owner, contest, clock)

    @classmethod
    def restore(
        cls,
        game: Game,
        log: Sequence[Entry],
        clock: Callable[[], float] | None = None,
    ) -> Self:
        """Raises `RecordError`."""
        opened, _, started, *later = log
        assert isinstance(opened, Opened) and isinstance(started, Started)
        *_, owner = (entry for entry in log if isinstance(entry, Joined))
        room = object.__new__(cls)
        room.unsaved, bot = [], bot_at(opened.level, game, clock)
        room._set(opened, owner, resume(game, started, later, bot, room.unsaved.append), clock)
        return room

    def _set(
        self, opened: Opened, owner: Joined, contest: Contest, clock: Callable[[], float] | None
    ) -> None:
        # People who pass one device round cannot be hurried.
        self._clock = clock if opened.opponents == "bots" else None
        self._opened, self._owner, self._contest = opened, owner, contest
        self.files = contest.game.files
        players = contest.match.players
        self._people = sitters.numbered((0,) if opened.opponents == "bots" else (*range(players),))
        contest.bots = sitters.bot_names(players, self._people)
        self._seats: dict[Connection, tuple[int, ...]] = {}

    @property
    def ended(self) -> bool:
        return self._contest.ended

    @property
    def fault(self) -> Diagnostic | None:
        return self._contest.fault

    @property
    def alarm(self) -> float | None:
        """The time by its clock at which the room wants to be woken."""
        return self._contest.lapses.alarm

    def record(self) -> Json:
        """It holds the seed, so a shell must keep it from the players until the game has ended."""
        return self._contest.match.record()

    def digest(self) -> str:
        return self._contest.match.digest()

    def listing(self) -> Listing:
        match, game, opened = self._contest.match, self._contest.game, self._opened
        names = tuple(map(self._people.get, range(match.players)))
        phase: Phase = "ended" if self.ended else "playing"
        return Listing(
            game.engine, game.name, game.about.name, opened.custom, opened.opponents,
            phase, names, tuple(match.winners), timer=None, listed=False, level=opened.level,
        )  # fmt: skip

    def knows(self, hello: Hello, account: int | None) -> bool:
        """Whether this is who holds the seats."""
        has_token = hello.token is not None and key_of(hello.token) == self._owner.key
        return has_token or (account is not None and account == self._owner.account)

    def receive(
        self,
        connection: Connection,
        message: ClientMessage | CompanyRequest,
        account: int | None = None,
    ) -> Effects:
        """`account` is whose session the connection came with."""
        if isinstance(message, Hello):
            return self._greet(connection, message, account) + self.wake()
        if connection not in self._seats:
            return refuse(connection, message, "malformed", "Say hello first.")
        match message:
            case Play() | Look() | AskHint():
                return self._contest.receive(connection, message) + self.wake()
            case Undo():
                return self._contest.undo(connection, message) + self.wake()
            case EndMatch() if self._seats[connection]:
                return self._contest.end_match(connection, message) + self.wake()
        return refuse(connection, message, "malformed", "That has no meaning at this table.")

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        return self._contest.bot_answered(task, answer) + self.wake()

    def wake(self) -> Effects:
        return self._contest.let_lapse(self._clock()) if self._clock else Effects()

    def halt(self, stop: Stop) -> Effects:
        return self._contest.halt(stop)

    def leave(self, connection: Connection) -> Effects:
        self._seats.pop(connection, None)
        self._contest.leave(connection)
        return Effects()

    def _greet(self, connection: Connection, hello: Hello, account: int | None) -> Effects:
        if connection in self._seats:
            return refuse(connection, hello, "malformed", "Say hello only once.")
        contest, owner = self._contest, self._owner
        owns = self.knows(hello, account)
        if hello.token is not None and not owns:
            reason = "That token holds no seat at this table."
            return refuse(connection, hello, "not_your_seat", reason)
        if owns and account is not None and owner.account is None:
            self._owner = replace(owner, account=account)
            self.unsaved.append(self._owner)
        # Bots wait for the first hello, so that their opening moves are seen one by one.
        effects = contest.carry_on()
        seats = self._seats[connection] = tuple(self._people) if owns else ()
        welcome = sitters.welcome(contest.game, contest.match.players, self._people, seats)
        return effects + Effects(
            [(connection, welcome), contest.admit(connection, seats, deal=True)]
        )
