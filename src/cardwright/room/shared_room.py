"""A table that friends share: a waiting room, then one game after another.

Its shell drives it as it does a `Room`, and also calls `wake` when `alarm` says. Every call ends in
`_settle`, which works out from the state alone who the bots are, whose clocks run, and what the
company has yet to be told.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Self

from cardwright.bots import bot_at
from cardwright.errors import RulesError
from cardwright.room import company as asks
from cardwright.room import log, speech
from cardwright.room.attendance import CHAT, JOINS, REQUESTS, Attendance, Caller
from cardwright.room.bot_seats import Answer, BotTask
from cardwright.room.chair import Chair
from cardwright.room.company import Admission, Company, CompanyRequest, Guest, Phase, Remark
from cardwright.room.contest import Contest
from cardwright.room.effects import Connection, Effects, refuse, reply
from cardwright.room.listing import Listing
from cardwright.room.party import Party
from cardwright.room.protocol import Accepted, ClientMessage, EndMatch, Hello, Seek, Stop, Undo
from cardwright.room.resuming import resume
from cardwright.room.seating import OPENER, Seating
from cardwright.room.sitters import Album
from cardwright.room.speech import Objection
from cardwright.room.terms import terms
from cardwright.room.timeline import Timeline
from cardwright.room.tokens import key_of, new_token
from cardwright.table import Game, Json
from cardwright.table.starting import secret_seed


class SharedRoom:
    token: str
    """The opener's. A room that has been restored does not know it."""

    def __init__(self, game: Game, opened: log.Opened, clock: Callable[[], float]) -> None:
        self.unsaved: list[log.Entry] = []
        self._rules, self._opened, self._clock = game, opened, clock
        self._seating = Seating()
        self._attendance = Attendance(clock)
        self._party: Party | None = None
        self._album, self.files = Album(), game.files
        self._chair, self._company_told = Chair(clock()), clock()
        self._pending = Effects()

    @classmethod
    def open(
        cls,
        game: Game,
        host: str,
        wanted: log.Configured,
        clock: Callable[[], float],
        *,
        account: int | None = None,
        custom: bool = False,
    ) -> Self:
        """Raises `ValueError` for a name that will not do."""
        opened = log.Opened(game.engine, game.name, game.options, custom, "friends")
        room = cls(game, opened, clock)
        room.token = new_token()
        opener = room._seating.admit(key_of(room.token), host, account, ())
        for entry in (opened, wanted, opener, log.Seated(OPENER, 0)):
            room._enact(entry)
        return room

    @classmethod
    def restore(cls, game: Game, entries: Sequence[log.Entry], clock: Callable[[], float]) -> Self:
        """Raises `RecordError`. Of its games, only the latest is played through again."""
        assert isinstance(entries[0], log.Opened)
        room, latest = cls(game, entries[0], clock), None
        for index, entry in enumerate(entries):
            room._enact(entry)
            if isinstance(entry, log.Started):
                latest = index, entry, room._seating.terms, room._names(room._seating.lineup)
        room.unsaved.clear()
        if latest is not None:
            index, started, agreed, people = latest
            game = game.with_options(**agreed.options)
            bot = bot_at(agreed.level, game, clock)
            room._seat_party(
                resume(game, started, entries[index:], bot, room.unsaved.append), people
            )
        return room

    @property
    def phase(self) -> Phase:
        return "waiting" if not self._party else "ended" if self._party.contest.ended else "playing"

    @property
    def ended(self) -> bool:
        return self.phase == "ended"

    def record(self) -> Json:
        """The latest game's, which must have `ended`."""
        assert self._party is not None
        return self._party.contest.match.record()

    @property
    def alarm(self) -> float | None:
        """The time by its clock at which the room wants to be woken."""
        moments = self._party.deadlines if self._party else []
        if self._party and (lapse := self._party.contest.lapses.alarm) is not None:
            moments.append(lapse)
        changes = self._chair.changes(self._attendance.online)
        moments += (moment for moment in changes if moment > self._company_told)
        return min(moments, default=None)

    def knows(self, hello: Hello, account: int | None) -> bool:
        """Whether this is somebody with a seat, or the opener."""
        guest = self._seating.recognise(key_of(hello.token or ""), account)
        return guest in (OPENER, *self._seating.seated)

    def listing(self) -> Listing:
        seating, party, game = self._seating, self._party, self._rules
        people = party.people if party else self._names(seating.seats)
        names = tuple(map(people.get, range(len(seating.lineup or seating.seats))))
        winners = tuple(party.contest.match.winners) if party else ()
        listed = seating.terms.public and not self._attendance.online.isdisjoint(seating.seats)
        return Listing(
            game.engine, game.name, game.about.name, self._opened.custom, "friends",
            self.phase, names, winners, seating.terms.timer, listed, seating.terms.level,
        )  # fmt: skip

    def receive(
        self,
        connection: Connection,
        message: ClientMessage | CompanyRequest,
        account: int | None = None,
    ) -> Effects:
        caller = self._attendance.callers.get(connection)
        if isinstance(message, Hello):
            if caller is not None:
                return refuse(connection, message, "malformed", "Say hello only once.")
            return self._greet(connection, message, account)
        if caller is None:
            return refuse(connection, message, "malformed", "Say hello first.")
        if isinstance(message, Seek):
            return refuse(connection, message, "malformed", "Only a replay can be wound.")
        if isinstance(message, CompanyRequest | Undo) and not self._in_time(caller, message):
            return refuse(
                connection, message, "too_fast", "That is too much at once. Wait a little."
            )
        try:
            if isinstance(message, CompanyRequest):
                self._request(connection, caller, message)
                accepted = [Accepted(message.id)] if isinstance(message, asks.Say) else []
                return self._settle() + reply(connection, *accepted)
            if isinstance(message, EndMatch):
                if caller.guest != self._host():
                    raise Objection("Only the host can do that.")
                return self._settle(self._in_play().contest.end_match(connection, message))
            return self._settle(self._in_play().receive(connection, message), company=False)
        except Objection as objection:
            return refuse(connection, message, "not_allowed", str(objection))

    def bot_answered(self, task: BotTask, answer: Answer) -> Effects:
        return self._settle(self._in_play().contest.bot_answered(task, answer), company=False)

    def wake(self) -> Effects:
        return self._settle()

    def halt(self, stop: Stop) -> Effects:
        return self._settle(self._party.contest.halt(stop) if self._party else None)

    def leave(self, connection: Connection) -> Effects:
        caller = self._attendance.callers.pop(connection, None)
        self._album.forget(connection)
        if caller is not None and caller.guest == OPENER:
            self._chair.opener_seen = self._clock()
        if self._party is not None:
            self._party.contest.leave(connection)
        return self._settle()

    def _in_time(self, caller: Caller, message: CompanyRequest | Undo) -> bool:
        seated = caller.guest in self._seating.seated or caller.guest == OPENER
        rate = CHAT if isinstance(message, asks.Say) else REQUESTS
        if caller.guest is None:
            # All else that they ask is turned down, and must not use up what newcomers need.
            return not isinstance(message, asks.Join) or self._attendance.allows(JOINS, None)
        return self._attendance.allows(rate, caller.guest if seated else None)

    def _greet(self, connection: Connection, hello: Hello, account: int | None) -> Effects:
        seating, effects = self._seating, Effects()
        key = key_of(hello.token or "")
        guest = seating.recognise(key, account)
        if guest is None:
            token = new_token()
            key, effects = key_of(token), reply(connection, Admission(token))
        elif (
            account
            and not seating.guests[guest].account
            and seating.recognise(None, account) is None
        ):
            self._enact(replace(seating.guests[guest], account=account))
        for seat in seating.playing(guest):
            self._cover(seat, covered=False)
        self._attendance.callers[connection] = Caller(key, account, guest)
        effects = self._settle(effects) + reply(connection, self._attendance.chat_so_far())
        return (
            effects + self._party.admit(connection, seating.playing(guest), self._album)
            if self._party
            else effects
        )

    def _request(self, connection: Connection, caller: Caller, request: CompanyRequest) -> None:
        seating, guest = self._seating, caller.guest
        if isinstance(request, asks.Join):
            return self._join(caller, request)
        if guest is None:
            raise Objection("Give your name first.")
        match request:
            case asks.Say():
                self._enact(log.Said(seating.guests[guest].name, speech.remark(request.text)))
            case asks.Cover():
                self._ask_cover(guest, request)
            case asks.Vote():
                self._pending += self._in_play().vote(seating.playing(guest), request)
            case _ if self.phase == "playing":
                raise Objection("That must wait until this game is over.")
            case asks.Sit():
                self._enact(seating.sit(guest, request.seat))
            case asks.Ready() if guest not in seating.seated:
                raise Objection("Take a seat first.")
            case asks.Ready():
                self._enact(log.Readied(guest, request.ready))
            case asks.Start() if guest in seating.ready and self._chair.is_overdue(self._clock()):
                self._start(absent=set(seating.seated) - seating.ready)
            case _ if guest != self._host():
                raise Objection("Only the host can do that.")
            case _:
                self._order(guest, request)
        agreed = seating.ready and seating.ready == set(seating.seated)
        if self.ended and agreed and isinstance(request, asks.Ready | asks.Sit | asks.Unseat):
            self._start()
        return None

    def _join(self, caller: Caller, join: asks.Join) -> None:
        seating, callers = self._seating, self._attendance.callers.values()
        if caller.guest is None:
            joined = seating.admit(caller.key, join.name, caller.account, self._attendance.online)
            self._enact(joined)
            # The same person's other tabs may have come by their account.
            for each in callers:
                if each.guest is None:
                    each.guest = seating.recognise(each.key, each.account)
            self._announce(f"{joined.name} has joined.")
        elif (joined := seating.rename(caller.guest, join.name)) != seating.guests[caller.guest]:
            if self.phase == "playing":
                raise Objection("A name cannot change during a game.")
            self._enact(joined)
        free = None in seating.seats and joined.guest not in seating.seats
        if join.sit and free and self.phase != "playing":
            self._enact(log.Seated(joined.guest, seating.seats.index(None)))

    def _order(self, host: int, order: asks.Configure | asks.Unseat | asks.Start) -> None:
        seating = self._seating
        match order:
            case asks.Configure():
                asked = order.players, order.options, order.timer, order.public, order.level
                try:
                    wanted = terms(self._rules.about, *asked)
                except ValueError as error:
                    raise Objection(str(error)) from None
                if wanted.players < len(seating.seated):
                    raise Objection(f"{len(seating.seated)} people are seated. Free a seat first.")
                self._enact(wanted)
            case asks.Unseat():
                if (guest := seating.sitter(order.seat)) is not None:
                    self._enact(log.Seated(guest, None))
            case asks.Start():
                if not seating.seated:
                    raise Objection("Somebody must take a seat first.")
                if slow := [each for each in seating.seated if each not in {host, *seating.ready}]:
                    raise Objection(f"{seating.guests[slow[0]].name} is not ready yet.")
                self._start()

    def _start(self, absent: Collection[int] = ()) -> None:
        """The `absent` guests keep their seats, and bots play for them."""
        agreed, seed = self._seating.terms, secret_seed()
        try:
            game = self._rules.with_options(**agreed.options)
            match = game.start(agreed.players, seed)
        except RulesError as error:
            fault = error.diagnostics[0]
            return self._announce(f"The rules stopped at line {fault.line}: {fault.message}.")
        except ValueError as error:
            return self._announce(f"The game cannot start: {error}.")
        # The numbers go on rising, so that no move meant for the last game is taken in this one.
        decision = max(self._party.contest.decisions) + 1 if self._party else 0
        self._enact(log.Started(agreed.players, seed, decision, match.outside))
        bot = bot_at(agreed.level, game, self._clock)
        contest = Contest(game, Timeline(match), seed, bot, decision, self.unsaved.append)
        party = self._seat_party(contest, self._names(self._seating.lineup))
        for seat, guest in enumerate(self._seating.lineup):
            self._cover(seat, covered=guest in absent)
        self._pending = self._settle()
        for connection, caller in self._attendance.callers.items():
            seats = self._seating.playing(caller.guest)
            self._pending += party.admit(connection, seats, self._album)
        return None

    def _seat_party(self, contest: Contest, people: dict[int, str]) -> Party:
        self._party = Party(contest, people, self._clock)
        return self._party

    def _in_play(self) -> Party:
        if self._party is None:
            raise Objection("The game has not begun.")
        return self._party

    def _ask_cover(self, guest: int, cover: asks.Cover) -> None:
        seating = self._seating
        if self.phase != "playing" or not seating.playing(guest):
            raise Objection("Only someone who is playing can ask that.")
        if cover.seat not in self._in_play().people:
            raise Objection("Nobody is playing in that seat.")
        owner = seating.lineup[cover.seat]
        idle = cover.covered and self._in_play().presence[cover.seat] == "idle"
        if owner != guest and owner in self._attendance.online and not idle:
            raise Objection("That player is here, and can decide for themselves.")
        self._cover(cover.seat, covered=cover.covered)

    def _cover(self, seat: int, *, covered: bool) -> None:
        if self.phase == "playing" and covered != (seat in self._seating.covered):
            name = self._in_play().people[seat]
            self._enact(log.Covered(seat, covered))
            self._announce(
                f"A bot is playing for {name}." if covered else f"{name} has the seat back."
            )

    def _announce(self, text: str) -> None:
        self._enact(log.Said(None, text))

    def _enact(self, entry: log.Entry) -> None:
        self.unsaved.append(entry)
        self._seating.enact(entry)
        if isinstance(entry, log.Said):
            self._pending.letters.extend(self._attendance.hear(Remark(entry.name, entry.text)))

    def _settle(self, effects: Effects | None = None, *, company: bool = True) -> Effects:
        """Without `company`, nothing has changed about the people unless the game changed it."""
        effects, party, seating = effects or Effects(), self._party, self._seating
        if party is not None:
            online = self._attendance.online
            present = {seat for seat, guest in enumerate(seating.lineup) if guest in online}
            wanted = self.ended and bool(seating.ready)
            self._chair.follow(rematch_wanted=wanted, now=self._clock())
            effects += party.settle(present, seating.covered, seating.terms.timer)
            company = party.take_news() or company
            while party.remarks:
                self._announce(party.remarks.pop(0))
        if company:
            self._company_told = self._clock()
            effects += Effects(self._attendance.news(self._company))
        pending, self._pending = self._pending, Effects()
        return effects + pending

    def _names(self, guests: Sequence[int | None]) -> dict[int, str]:
        named = self._seating.guests
        return {seat: named[guest].name for seat, guest in enumerate(guests) if guest is not None}

    def _host(self) -> int:
        return self._chair.host(self._attendance.online, self._seating.seated, self._clock())

    def _company(self, you: int | None) -> Company:
        seating, online, party = self._seating, self._attendance.online, self._party
        seats = {guest: seat for seat, guest in enumerate(seating.seats)}
        guests = (
            Guest(
                each.name, each.guest in online, seats.get(each.guest), each.guest in seating.ready
            )
            for each in seating.guests
        )
        return Company(
            phase=self.phase,
            games=seating.games,
            engine=self._rules.engine,
            game=self._rules.name,
            about=self._rules.about,
            custom=self._opened.custom,
            players=seating.terms.players,
            options=seating.terms.options,
            timer=seating.terms.timer,
            public=seating.terms.public,
            level=seating.terms.level,
            guests=tuple(guests),
            you=you,
            host=self._host(),
            onlookers=sum(each.guest is None for each in self._attendance.callers.values()),
            presence=party.presence if party else (),
            undo=party.undo_request if party else None,
            overdue=self._chair.is_overdue(self._clock()),
        )
