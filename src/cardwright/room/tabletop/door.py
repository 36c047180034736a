"""Who may come in, and who must agree first.

A judge sees every hand, and the host may be an opponent with a second tab. So a judge needs the
word of the host, and of each player who is in a game or ready for one.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count

from cardwright.engines.tabletop import TabletopSession
from cardwright.room import speech
from cardwright.room.effects import Connection
from cardwright.room.speech import Objection
from cardwright.room.tabletop import log
from cardwright.room.tabletop.allowance import SHARE_FOR_ALL_COMERS, Allowance
from cardwright.room.tabletop.protocol import Applicant, Enter
from cardwright.room.tabletop.terms import Terms

MAX_SPECTATORS = 32
MAX_APPLICANTS = 8


@dataclass(slots=True)
class Application:
    number: int
    entry: log.Admitted
    agreed: set[int] = field(default_factory=set)


class Door:
    def __init__(self, opened: log.Opened, session: TabletopSession, allowance: Allowance) -> None:
        self.waiting: dict[Connection, Application] = {}
        self._terms: Terms = opened.terms
        self._password_hash, self._session = opened.password_hash, session
        self._allowance, self._numbers = allowance, count()

    def password_hash_for(self, enter: Enter) -> str | None:
        """None if they need no password."""
        excused = enter.spectator and not enter.judge and not self._terms.spectators_need_password
        return None if excused else self._password_hash

    def apply(self, connection: Connection, enter: Enter, *, signed_in: bool) -> None:
        """Raises `Objection`."""
        self.waiting.pop(connection, None)
        if self._terms.only_registered and not signed_in:
            raise Objection("This table is for people with accounts. Sign in first.")
        entry = log.Admitted(speech.name(enter.name), enter.spectator, enter.judge)
        self.check(entry, [each.entry.name for each in self.waiting.values()])
        application = Application(next(self._numbers), entry)
        if self.awaited(application) and len(self.waiting) >= MAX_APPLICANTS:
            raise Objection("Too many people are waiting to be let in. Try again in a moment.")
        self.waiting[connection] = application

    def check(self, entry: log.Admitted, other_names: Collection[str] = ()) -> None:
        """Raises `Objection` if there is no place for them now."""
        session, terms = self._session, self._terms
        members = session.members.values()
        watching = sum(each.spectator for each in members)
        names = (*other_names, *(each.user_info.name for each in members))
        if session.closed:
            raise Objection("Everyone has left this table, so it is closed.")
        if speech.likeness(entry.name) in map(speech.likeness, names):
            raise Objection(f"Someone at this table is already called {entry.name}.")
        if not entry.spectator and session.started:
            raise Objection("Nobody can take a seat during a game.")
        if not entry.spectator and len(members) - watching >= terms.max_players:
            raise Objection("Every seat is taken.")
        if entry.spectator and not entry.judge and not terms.spectators_allowed:
            raise Objection("This table takes no spectators.")
        if entry.spectator and not entry.judge and watching >= MAX_SPECTATORS:
            raise Objection(f"A table takes at most {MAX_SPECTATORS} spectators.")

    def awaited(self, application: Application) -> tuple[int, ...]:
        session, judge = self._session, application.entry.judge
        asked = set[int]()
        guarded = self._terms.only_buddies or self._allowance.used >= SHARE_FOR_ALL_COMERS
        if session.host is not None and (judge or guarded):
            asked.add(session.host)
        for each in session.members.values() if judge else ():
            if not each.spectator and (session.started or each.ready_start):
                asked.add(each.player_id)
        return tuple(sorted(asked - application.agreed))

    def find(self, number: int, member: int) -> tuple[Connection, Application]:
        """Raises `Objection` unless that application waits for this member."""
        for connection, application in self.waiting.items():
            if application.number == number and member in self.awaited(application):
                return connection, application
        raise Objection("Nobody is waiting for you to let them in.")

    def applicants(self, only: Connection | None = None) -> tuple[Applicant, ...]:
        return tuple(
            Applicant(
                each.number,
                each.entry.name,
                each.entry.spectator,
                each.entry.judge,
                self.awaited(each),
            )
            for connection, each in self.waiting.items()
            if only is None or connection == only
        )
