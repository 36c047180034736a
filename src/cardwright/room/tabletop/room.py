"""A free tabletop's room: a waiting room, then one game after another.

Its shell drives it as it does a `SharedRoom`, but checks passwords for it, which is slow work.
Every call ends in `_settle`, which works out from the state alone who is let in, who has gone, and
what each connection has yet to be told.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Self

from cardwright.engines.tabletop import read_command
from cardwright.engines.tabletop.commands import (
    Command,
    ConcedeCommand,
    GameSayCommand,
    JudgeCommand,
    KickFromGameCommand,
    LeaveGameCommand,
    ReadyStartCommand,
    Unreadable,
)
from cardwright.engines.tabletop.limits import MAX_COMMANDS, MAX_WORK
from cardwright.engines.tabletop.replies import CONTEXT, FLOOD, Declined, Reply
from cardwright.room import speech
from cardwright.room.attendance import JOINS
from cardwright.room.bucket import Bucket, Rate
from cardwright.room.company import Admission
from cardwright.room.effects import Connection, Effects, refuse, reply
from cardwright.room.listing import Listing
from cardwright.room.log import Said
from cardwright.room.protocol import Accepted, Hello, Refusal, Stop
from cardwright.room.speech import Objection
from cardwright.room.tabletop import herald, log, roll
from cardwright.room.tabletop.allowance import SHARE_FOR_TALK
from cardwright.room.tabletop.audience import Audience, Caller
from cardwright.room.tabletop.door import Door
from cardwright.room.tabletop.proceedings import Proceedings
from cardwright.room.tabletop.protocol import Admit, Commands, Enter, Replies, Share, UnreadCommand
from cardwright.room.tokens import key_of, new_token
from cardwright.table import Json

SPECTATOR_AWAY_SECONDS = 120
"""A spectator who is offline for this long is removed, unless they are a judge or the host."""
SPECTATORS_CHAT = Rate(burst=20, per_second=0.5)
"""For all of them together: more names make no more noise."""
REQUESTS_TO_JUDGE = Rate(burst=5, per_second=1 / 30)
"""Each interrupts the players."""

_FULL = "This table has had all the play that one table takes. Finish here, and open a new one."
_SPENT = "You have done all that one person may in one game. You can still concede, or leave."
_SPENT_WAITING = (
    "You have done all that one person may before a game; a very long deck list counts for much. "
    "Leave, and join again with a shorter one."
)


class TabletopRoom:
    token: str
    """The opener's. A room that has been restored does not know it."""

    def __init__(
        self, opened: log.Opened, proceedings: Proceedings, clock: Callable[[], float], age: float
    ) -> None:
        """The table was opened `age` seconds ago."""
        self._opened_at = clock() - age
        self.unsaved = proceedings.unsaved
        self._opened, self._proceedings, self._clock = opened, proceedings, clock
        self._session = proceedings.session
        self._door = Door(opened, self._session, proceedings.allowance)
        self._audience = Audience(opened, proceedings, self._door)
        self._joins, self._gallery = Bucket(JOINS, clock()), Bucket(SPECTATORS_CHAT, clock())
        self._pleas = Bucket(REQUESTS_TO_JUDGE, clock())
        self._away_since: dict[int, float] = {}
        self._asking: tuple[Connection, Hello | Enter | Admit | Share | Commands] | None = None

    @classmethod
    def open(
        cls,
        opened: log.Opened,
        host: log.Admitted,
        clock: Callable[[], float],
        *,
        account: int | None = None,
        deck: str | None = None,
    ) -> Self:
        """With a `deck`, a solo game starts at once. Raises `ValueError`."""
        room = cls(opened, Proceedings(opened), clock, 0)
        room.token = new_token()
        room._proceedings.note(opened)
        host = replace(host, name=speech.name(host.name))
        player = room._proceedings.admit(host, key_of(room.token), account)
        wanted: list[Json] = [] if deck is None else [{"type": "DECK_SELECT", "deck": deck}]
        if wanted and opened.terms.max_players == 1:
            wanted.insert(0, {"type": "READY_START", "ready": True})
        for answer in reversed(room._run(player, Commands("", (*map(UnreadCommand, wanted),)))):
            if not answer.ok:
                raise ValueError(answer.message)
        room._proceedings.news.clear()
        return room

    @classmethod
    def restore(cls, entries: Sequence[log.Entry], clock: Callable[[], float], now: float) -> Self:
        """`now` is in seconds since 1970. Raises `RecordError`."""
        assert isinstance(entries[0], log.Opened)
        room = cls(entries[0], Proceedings.restore(entries), clock, max(0, now - entries[0].at))
        for entry in entries:
            if isinstance(entry, Said):
                room._audience.hear(entry)
        room._audience.skip_to_present()
        return room

    @property
    def alarm(self) -> float | None:
        """The time by its clock at which the room wants to be woken."""
        since = min(self._away_since.values(), default=None)
        return None if since is None else since + SPECTATOR_AWAY_SECONDS

    def listing(self) -> Listing:
        return roll.listing(self._opened.terms, self._proceedings, self._audience.online)

    def knows(self, hello: Hello, account: int | None) -> bool:
        """Whether this is a player, a judge or the host."""
        player = self._recognise(key_of(hello.token or ""), account)
        return player is not None and not self._is_bystander(player)

    def is_member(self, connection: Connection) -> bool:
        caller = self._audience.callers.get(connection)
        return caller is not None and caller.player is not None

    def password_hash_for(self, enter: Enter) -> str | None:
        return self._door.password_hash_for(enter)

    def receive(
        self,
        connection: Connection,
        message: Hello | Enter | Admit | Share | Commands,
        account: int | None = None,
        *,
        password_matches: bool = False,
    ) -> Effects:
        self._asking = connection, message
        self._tell_time()
        caller = self._audience.callers.get(connection)
        if isinstance(message, Hello):
            if caller is not None:
                return refuse(connection, message, "malformed", "Say hello only once.")
            return self._greet(connection, message, account)
        if caller is None:
            return refuse(connection, message, "malformed", "Say hello first.")
        try:
            if isinstance(message, Enter):
                return self._enter(connection, caller, message, password_matches)
            if caller.player is None:
                return refuse(connection, message, "not_your_seat", "Join the table first.")
            if isinstance(message, Admit):
                return self._answer(caller.player, message) + reply(
                    connection, Accepted(message.id)
                )
            if isinstance(message, Share):
                return self._share(caller.player) + reply(connection, Accepted(message.id))
            return self._command(connection, caller.player, message)
        except Objection as objection:
            return self._settle() + refuse(connection, message, "not_allowed", str(objection))

    def wake(self) -> Effects:
        self._asking = None
        self._tell_time()
        return self._settle()

    def leave(self, connection: Connection) -> Effects:
        self._audience.callers.pop(connection, None)
        self._door.waiting.pop(connection, None)
        return self.wake()

    def halt(self, stop: Stop) -> Effects:
        """After a bug nothing is saved, and the shell makes the room again from its log."""
        self.unsaved.clear()
        return refuse(*self._asking, "stopped", stop.reason) if self._asking else Effects()

    def _tell_time(self) -> None:
        self._proceedings.set_time(self._clock() - self._opened_at)

    def _recognise(self, key: str | None, account: int | None) -> int | None:
        known = self._proceedings.known.values()
        by_key = (each.guest for each in known if each.key == key)
        by_account = (each.guest for each in known if account and each.account == account)
        return next(by_key, next(by_account, None))

    def _greet(self, connection: Connection, hello: Hello, account: int | None) -> Effects:
        key, effects = key_of(hello.token or ""), Effects()
        player = self._recognise(key, account)
        known = None if player is None else self._proceedings.known[player]
        # Someone known by their account alone needs a token too, should they leave and join again.
        if known is None or known.key != key:
            token = new_token()
            key, effects = key_of(token), reply(connection, Admission(token))
        elif account and not known.account and self._recognise(None, account) is None:
            self._proceedings.note(replace(known, account=account))
        self._audience.callers[connection] = Caller(key, account, player)
        return effects + self._settle()

    def _enter(
        self, connection: Connection, caller: Caller, enter: Enter, password_matches: bool
    ) -> Effects:
        if caller.player is not None:
            raise Objection("You are at this table already.")
        if self._door.password_hash_for(enter) is not None and not password_matches:
            raise Objection("That is not the table's password.")
        if self._proceedings.allowance.used >= SHARE_FOR_TALK:
            raise Objection(_FULL)
        if not (self._pleas if enter.judge else self._joins).take(self._clock()):
            return refuse(connection, enter, "too_fast", "Too many are asking. Wait a little.")
        self._door.apply(connection, enter, signed_in=caller.account is not None)
        return self._settle() + reply(connection, Accepted(enter.id))

    def _answer(self, player: int, admit: Admit) -> Effects:
        connection, application = self._door.find(admit.applicant, player)
        application.agreed.add(player)
        if admit.agree:
            return self._settle()
        del self._door.waiting[connection]
        name = self._proceedings.known[player].name
        return self._settle() + _turn_away(connection, f"{name} did not let you in.")

    def _share(self, player: int) -> Effects:
        if name := self._proceedings.unshared.get(player):
            self._proceedings.note(log.Shared(player))
            self._say(herald.sharing(name))
        return self._settle()

    def _command(self, connection: Connection, player: int, message: Commands) -> Effects:
        if not 0 < len(message.commands) <= MAX_COMMANDS:
            words = f"A message has 1 to {MAX_COMMANDS} commands."
            return refuse(connection, message, "malformed", words)
        if (earlier := self._proceedings.receipts[player].earlier(message.id)) is not None:
            return reply(connection, Replies(message.id, earlier))
        replies = self._run(player, message)
        return self._settle() + reply(connection, Replies(message.id, replies))

    def _run(self, player: int, message: Commands) -> tuple[Reply, ...]:
        proceedings, replies = self._proceedings, list[Reply]()
        enough = self._session.work + MAX_WORK
        for place, unread in reversed(list(enumerate(message.commands))):
            games, vetted = proceedings.games, self._vet(player, unread)
            if self._session.work >= enough:
                vetted = Reply(CONTEXT, "That is too much for one message. Send the rest apart.")
            if not isinstance(vetted, Reply):
                vetted = proceedings.run(player, message.id, place, vetted)
            replies.insert(0, vetted)
            self._announce()
            if proceedings.games > games:
                self._say(herald.outcome(proceedings.games, proceedings.winners_name))
        proceedings.answered(player, message.id, replies)
        return tuple(replies)

    def _vet(self, player: int, unread: UnreadCommand) -> Command | Reply:
        try:
            command = read_command(unread)
        except Declined as declined:
            return declined.reply
        if isinstance(command, ConcedeCommand | LeaveGameCommand | KickFromGameCommand):
            return command
        carried = list(_carried(command))
        # Each start and end of a game is logged, which can be done only between commands.
        if len(carried) > 1 and any(isinstance(each, ReadyStartCommand) for each in carried):
            return Reply(CONTEXT, "A JUDGE that carries READY_START can carry nothing else.")
        talk = isinstance(command, GameSayCommand)
        in_play = self._session.started and not talk
        if self._proceedings.allowance.used >= (1 if in_play else SHARE_FOR_TALK):
            return Reply(CONTEXT, _FULL)
        if self._proceedings.has_spent_share(player):
            return Reply(CONTEXT, _SPENT if self._session.started else _SPENT_WAITING)
        if talk and self._is_bystander(player) and not self._gallery.take(self._clock()):
            return Reply(FLOOD, "The spectators have said a lot. Wait a little.")
        return command

    def _is_bystander(self, player: int) -> bool:
        member = self._session.members.get(player)
        watching = member is not None and member.spectator and not member.judge
        return watching and player != self._session.host

    def _announce(self) -> None:
        names = {player: each.name for player, each in self._proceedings.known.items()}
        overheard = self._proceedings.take_overheard()
        for said in herald.remarks(overheard, names, playing=self._session.started):
            self._say(said)

    def _say(self, said: Said) -> None:
        self._proceedings.note(said)
        self._audience.hear(said)

    def _let_in(self) -> Effects:
        effects, callers = Effects(), self._audience.callers
        for connection, application in list(self._door.waiting.items()):
            caller = callers[connection]
            if caller.player is None and self._door.awaited(application):
                continue
            del self._door.waiting[connection]
            try:
                if caller.player is None:
                    self._door.check(application.entry)
                    self._seat(application.entry, caller)
            except (Objection, Declined) as objection:
                effects += _turn_away(connection, str(objection))
        return effects

    def _seat(self, entry: log.Admitted, caller: Caller) -> None:
        self._proceedings.admit(entry, caller.key, caller.account)
        self._say(herald.arrival(entry, self._opened.terms))
        # The same person's other tabs may have come by their account.
        for each in self._audience.callers.values():
            if each.player is None:
                each.player = self._recognise(each.key, each.account)

    def _follow_presence(self) -> None:
        proceedings, online, now = self._proceedings, self._audience.online, self._clock()
        since, self._away_since = self._away_since, {}
        for player, member in () if self._session.closed else self._session.members.items():
            here = player in online
            if not member.spectator:
                spent = proceedings.allowance.used >= 1 or proceedings.has_spent_share(player)
                if here == (member.ping_seconds < 0) and not spent:
                    proceedings.enact(log.Connected(player, here))
            elif not here and self._is_bystander(player):
                if now - since.get(player, now) < SPECTATOR_AWAY_SECONDS:
                    self._away_since[player] = since.get(player, now)
                else:
                    proceedings.enact(log.Dropped(player))

    def _settle(self) -> Effects:
        self._proceedings.sweep()
        turned_away = self._let_in()
        self._follow_presence()
        self._announce()
        self._proceedings.forget_departed()
        return Effects(self._audience.letters()) + turned_away


def _carried(command: Command | Unreadable) -> Iterator[Command | Unreadable]:
    if isinstance(command, JudgeCommand):
        for each in command.game_command:
            yield from _carried(each)
    else:
        yield command


def _turn_away(connection: Connection, reason: str) -> Effects:
    return reply(connection, Refusal(None, "not_allowed", reason))
