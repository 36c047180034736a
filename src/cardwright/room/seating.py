"""Who has joined a shared table, who sits where, and on what terms.

Its state changes only in `enact`, so a log gives it back. The other methods say which entry a
request comes to, or raise `Objection`.
"""

from collections.abc import Collection
from dataclasses import replace

from cardwright.room import speech
from cardwright.room.log import Configured, Covered, Entry, Joined, Readied, Seated, Started
from cardwright.room.speech import Objection

MAX_GUESTS = 64
OPENER = 0


class Seating:
    terms: Configured

    def __init__(self) -> None:
        self.guests: list[Joined] = []
        self.seats: list[int | None] = []
        """The guest in each seat for the next game."""
        self.ready: set[int] = set()
        self.lineup: tuple[int | None, ...] = ()
        """The guest in each seat of the latest game."""
        self.covered: set[int] = set()
        self.games = 0

    def enact(self, entry: Entry) -> None:
        match entry:
            case Joined():
                self.guests[entry.guest : entry.guest + 1] = [entry]
            case Seated():
                self.seats = [None if guest == entry.guest else guest for guest in self.seats]
                self.ready.discard(entry.guest)
                if entry.seat is not None:
                    self.seats[entry.seat] = entry.guest
            case Readied():
                (self.ready.add if entry.ready else self.ready.discard)(entry.guest)
            case Configured():
                self._configure(entry)
            case Covered():
                (self.covered.add if entry.covered else self.covered.discard)(entry.seat)
            case Started():
                self.lineup, self.ready, self.covered = tuple(self.seats), set(), set()
                self.games += 1

    def _configure(self, terms: Configured) -> None:
        # Those who were ready agreed to other terms.
        if self.seats and replace(terms, public=False) != replace(self.terms, public=False):
            self.ready = set()
        self.terms = terms
        displaced = [guest for guest in self.seats[terms.players :] if guest is not None]
        self.seats = [*self.seats, *[None] * terms.players][: terms.players]
        for guest in displaced:
            self.seats[self.seats.index(None)] = guest

    @property
    def seated(self) -> list[int]:
        return [guest for guest in self.seats if guest is not None]

    def playing(self, guest: int | None) -> tuple[int, ...]:
        """That guest's seat in the latest game, if they have one."""
        return () if guest is None or guest not in self.lineup else (self.lineup.index(guest),)

    def recognise(self, key: str | None, account: int | None) -> int | None:
        by_key = (each.guest for each in self.guests if each.key == key)
        by_account = (each.guest for each in self.guests if account and each.account == account)
        return next(by_key, next(by_account, None))

    def admit(self, key: str, typed: str, account: int | None, online: Collection[int]) -> Joined:
        """A new guest, who at a full table replaces one who came only to watch and has gone."""
        number: int | None = len(self.guests)
        if number == MAX_GUESTS:
            kept = {OPENER, *online, *self.seats, *self.lineup}
            number = next((each for each in range(MAX_GUESTS) if each not in kept), None)
        if number is None:
            raise Objection(f"A table takes at most {MAX_GUESTS} guests.")
        return Joined(number, key, self._unique(typed, number), account)

    def rename(self, guest: int, typed: str) -> Joined:
        return replace(self.guests[guest], name=self._unique(typed, guest))

    def sit(self, guest: int, seat: int | None) -> Seated:
        if seat is not None and self.sitter(seat) not in (None, guest):
            raise Objection("Someone has taken that seat.")
        return Seated(guest, seat)

    def sitter(self, seat: int) -> int | None:
        if not 0 <= seat < len(self.seats):
            raise Objection(f"The seats are 0 to {len(self.seats) - 1}.")
        return self.seats[seat]

    def _unique(self, typed: str, guest: int) -> str:
        name = speech.name(typed)
        others = (each.name for each in self.guests if each.guest != guest)
        if speech.likeness(name) in map(speech.likeness, others):
            raise Objection(f"Someone at this table is already called {name}.")
        return name
