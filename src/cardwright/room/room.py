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

from cardwright.bots import Bot, quick_bot
from cardwright.errors import Diagnostic
from cardwright.room.bot_seats import Answer, BotTask
from cardwright.room.contest import Contest
from cardwright.room.effects import Connection, Effects, reply
from cardwright.room.protocol import ClientMessage, Hello, Play, Refusal, Seek, Stop, Undo, Welcome
from cardwright.room.seating import Opponents, Seating
from cardwright.room.seeds import secret_seed
from cardwright.room.timeline import Timeline
from cardwright.table import Game, Json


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
        seed = secret_seed() if seed is None else seed
        self._contest = Contest(game, Timeline(game.start(players, seed)), seed, bot)
        self._seating = Seating(self._contest.match.players, opponents)
        self._contest.bots = {seat: self._seating.name(seat) for seat in self._seating.bots}
        self._seats: dict[Connection, tuple[int, ...]] = {}

    @property
    def token(self) -> str:
        """The secret that claims the seats of whoever opened the room."""
        return self._seating.token

    @property
    def ended(self) -> bool:
        return self._contest.ended

    @property
    def fault(self) -> Diagnostic | None:
        return self._contest.fault

    def record(self) -> Json:
        """It holds the seed, so a shell must keep it from the players until the game has ended."""
        return self._contest.match.record()

    def receive(self, connection: Connection, message: ClientMessage) -> Effects:
        if isinstance(message, Hello):
            return self._greet(connection, message)
        command = message.id if isinstance(message, Play | Undo) else None
        if connection not in self._seats:
            return reply(connection, Refusal(command, "malformed", "Say hello first."))
        if isinstance(message, Seek):
            return reply(connection, Refusal(None, "malformed", "Only a replay can be wound."))
        if not isinstance(message, Undo):
            return self._contest.receive(connection, message)
        if not self._seats[connection]:
            return reply(connection, Refusal(command, "not_your_seat", "That is not your seat."))
        return self._contest.undo(connection, message)

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        return self._contest.bot_answered(task, answer)

    def halt(self, stop: Stop) -> Effects:
        return self._contest.halt(stop)

    def leave(self, connection: Connection) -> Effects:
        self._seats.pop(connection, None)
        self._contest.leave(connection)
        return Effects()

    def _greet(self, connection: Connection, hello: Hello) -> Effects:
        if connection in self._seats:
            return reply(connection, Refusal(None, "malformed", "Say hello only once."))
        seats = () if hello.token is None else self._seating.claim(hello.token)
        if hello.token is not None and not seats:
            reason = "That token holds no seat at this table."
            return reply(connection, Refusal(None, "not_your_seat", reason))
        # Bots wait for the first hello, so that their opening moves are seen one by one.
        effects = self._contest.carry_on()
        self._seats[connection] = seats
        game, sitters = self._contest.game, self._seating.sitters(seats)
        options = tuple(game.changes.items())
        welcome = Welcome(game.name, game.about, options, sitters, seats, game.advises)
        picture = self._contest.admit(connection, seats, deal=True)
        return effects + Effects([(connection, welcome), picture])
