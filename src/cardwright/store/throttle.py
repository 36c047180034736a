"""Limits on guesses, sign-ups and publishing, which hold across nodes and restarts.

An attempt is counted before the password is looked at, so guesses made at once cannot all slip
under a limit, and a right one is taken off again. A refused attempt counts for nothing, so it
lengthens no wait. A tally is one number: the time by which all of its attempts are forgotten.
"""

import hashlib
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, select, tuple_, update

from cardwright.room.bucket import Rate
from cardwright.store.accounts import digest, likeness
from cardwright.store.database import Database
from cardwright.store.tables import accounts, attempts, known_addresses

# One address gets less than the name does, so a lone stranger never keeps the owner waiting.
NAME_AT_ADDRESS = Rate(burst=5, per_second=1 / 60)
NAME = Rate(burst=20, per_second=1 / 30)
ADDRESS = Rate(burst=30, per_second=1 / 10)
SIGN_UPS = Rate(burst=30, per_second=1 / 300)
PUBLISHING = Rate(burst=20, per_second=1 / 180)
PUBLISHING_AT_ADDRESS = Rate(burst=120, per_second=1 / 30)

_ANYWHERE = ""
_SWEPT_AT_ONCE = 20


class Throttled(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"try again in {seconds:.0f} seconds")
        self.seconds = seconds


@dataclass(frozen=True, slots=True)
class Tally:
    subject: str
    address: str
    rate: Rate

    @property
    def row(self) -> ColumnElement[bool]:
        return (attempts.c.subject == self.subject) & (attempts.c.address == self.address)

    def wait(self, backlog: float) -> float:
        """Until there is room for an attempt, if the earlier ones take so long to be forgotten."""
        return backlog - (self.rate.burst - 1) / self.rate.per_second


class Throttle:
    """Tallies are always taken widest first, so that no two transactions wait for each other."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def guess(self, name: str, address: str) -> list[Tally]:
        """Counts a try at a password, whether or not the name exists. Raises `Throttled`."""
        subject, place = _subject(name), digest(address)
        tallies = [Tally("guess", place, ADDRESS)]
        # Strangers at many addresses can use up a name's allowance, but not where its owner lives.
        if not self._is_known(name, place):
            tallies.append(Tally(subject, _ANYWHERE, NAME))
        tallies.append(Tally(subject, place, NAME_AT_ADDRESS))
        self._count(tallies)
        return tallies

    def sign_up(self, address: str) -> None:
        """Raises `Throttled`."""
        self._count([Tally("sign-up", digest(address), SIGN_UPS)])

    def publish(self, account: int, address: str) -> list[Tally]:
        """Raises `Throttled`."""
        tallies = [
            Tally("publish", digest(address), PUBLISHING_AT_ADDRESS),
            Tally(f"publish as {account}", _ANYWHERE, PUBLISHING),
        ]
        self._count(tallies)
        return tallies

    def forgive(self, tallies: list[Tally]) -> None:
        """Takes off an attempt that `guess` or `publish` counted."""
        with self._database.writing() as connection:
            for tally in tallies:
                sooner = attempts.c.forgotten - 1 / tally.rate.per_second
                connection.execute(update(attempts).where(tally.row).values(forgotten=sooner))

    def clear(self, name: str) -> None:
        """Forgets the guesses at this name's password."""
        with self._database.writing() as connection:
            _drop(connection, attempts.c.subject == _subject(name), None)

    def _is_known(self, name: str, place: str) -> bool:
        known = select(accounts.c.account).join(known_addresses)
        here = known_addresses.c.address == place, known_addresses.c.expires > self._database.now
        with self._database.reading() as connection:
            return bool(
                connection.scalar(known.where(accounts.c.likeness == likeness(name), *here))
            )

    def _count(self, tallies: list[Tally]) -> None:
        now = self._database.now
        backlog = select(attempts.c.forgotten - now)
        # Most of a flood is turned away here, without the lock that moves are waiting for.
        with self._database.reading() as connection:
            _check(tallies, [connection.scalar(backlog.where(each.row)) or 0 for each in tallies])
        with self._database.writing() as connection:
            backlogs = [self._locked_backlog(connection, tally) for tally in tallies]
            _check(tallies, backlogs)
            for tally, seconds in zip(tallies, backlogs, strict=True):
                later = now + (seconds + 1 / tally.rate.per_second)
                connection.execute(update(attempts).where(tally.row).values(forgotten=later))
            _drop(connection, attempts.c.forgotten < now, _SWEPT_AT_ONCE)

    def _locked_backlog(self, connection: Connection, tally: Tally) -> float:
        locked = select(attempts.c.subject).where(tally.row).with_for_update()
        while connection.scalar(locked) is None:
            row = {"subject": tally.subject, "address": tally.address, "forgotten": 0}
            connection.execute(self._database.insert_missing(attempts), row)
        # A statement of its own, because the clock stands still while one waits for a lock.
        backlog = select(attempts.c.forgotten - self._database.now).where(tally.row)
        return max(0.0, float(connection.execute(backlog).scalar_one()))


def _subject(name: str) -> str:
    """A digest, since people type passwords into the wrong field."""
    return hashlib.sha256(likeness(name)).hexdigest()


def _check(tallies: list[Tally], backlogs: list[float]) -> None:
    if (seconds := max(map(Tally.wait, tallies, backlogs))) > 0:
        raise Throttled(seconds)


def _drop(connection: Connection, which: ColumnElement[bool], most: int | None) -> None:
    key = attempts.c.subject, attempts.c.address
    unused = select(*key).where(which).limit(most).with_for_update(skip_locked=True)
    connection.execute(delete(attempts).where(tuple_(*key).in_(unused.correlate(None))))
