"""Accounts and their sessions. Passwords come already hashed, and tokens are kept as digests.

A password is checked outside any transaction, so it may be changed meanwhile. Whatever rests on
such a check takes the `Credentials` that were checked, and does nothing if they are stale.
"""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from cardwright.room import speech
from cardwright.store import lookalikes
from cardwright.store.database import Database
from cardwright.store.encoding import decode_text, encode_text
from cardwright.store.tables import (
    accounts,
    known_addresses,
    name_shapes,
    room_accounts,
    sessions,
    site,
)

SESSION_SECONDS = 90 * 24 * 60 * 60
MAX_SESSIONS = 20

_TOKENS_IN_A_QUERY = 500
_ACCOUNTS = select(accounts.c.account, accounts.c.name, accounts.c.moderator, accounts.c.created)


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str
    moderator: bool
    created: float


@dataclass(frozen=True, slots=True)
class Credentials:
    account: Account
    password_hash: str = field(repr=False)
    password_changes: int


def likeness(typed: str) -> bytes:
    """The same for every way of typing one name."""
    try:
        return encode_text(speech.likeness(speech.name(typed)))
    except speech.Objection:
        return b""


def fit_name(typed: str) -> str:
    """Raises `Objection`. Strangers take it for an author's, so more is asked than at a table."""
    name = speech.name(typed)
    lookalikes.check_scripts(name)
    return name


def digest(secret: str) -> str:
    return hashlib.sha256(encode_text(secret)).hexdigest()


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def realm(self) -> str:
        """A random word that tells these accounts from those of any other database."""
        row = {"fact": "realm", "value": secrets.token_hex(4)}
        with self._database.writing() as connection:
            connection.execute(self._database.insert_missing(site), row)
            return str(connection.scalar(select(site.c.value).where(site.c.fact == "realm")))

    def create(self, name: str, password_hash: str) -> Credentials | None:
        """None if the name is taken. Raises `Objection` if it is unfit, or could deceive."""
        name = fit_name(name)
        new = self._database.insert_missing(accounts).values(
            name=encode_text(name),
            likeness=likeness(name),
            password_hash=password_hash,
            password_changes=0,
            moderator=False,
            created=self._database.now,
        )
        with self._database.writing() as connection:
            row = connection.execute(new.returning(*_ACCOUNTS.selected_columns)).first()
            if row is None:
                return None
            self._claim_shapes(connection, row.account, name)
        return Credentials(_account(*row), password_hash, 0)

    def find(self, name: str) -> Credentials | None:
        query = _ACCOUNTS.add_columns(accounts.c.password_hash, accounts.c.password_changes)
        with self._database.reading() as connection:
            row = connection.execute(query.where(accounts.c.likeness == likeness(name))).first()
        return None if row is None else Credentials(_account(*row[:-2]), *row[-2:])

    def all(self) -> list[Account]:
        """The oldest first."""
        with self._database.reading() as connection:
            rows = connection.execute(_ACCOUNTS.order_by(accounts.c.account)).all()
        return [_account(*row) for row in rows]

    def set_moderator(self, account: int, moderator: bool) -> None:
        ranked = update(accounts).where(accounts.c.account == account).values(moderator=moderator)
        with self._database.writing() as connection:
            connection.execute(ranked)

    def rehash(self, checked: Credentials, password_hash: str) -> None:
        """Keeps another hash of the same password."""
        rehashed = update(accounts).where(_current(checked)).values(password_hash=password_hash)
        with self._database.writing() as connection:
            connection.execute(rehashed)

    def change_password(self, checked: Credentials, password_hash: str) -> Credentials | None:
        """Ends every session, and forgets the addresses that the old password let in."""
        changed = Credentials(checked.account, password_hash, checked.password_changes + 1)
        row = {"password_hash": password_hash, "password_changes": changed.password_changes}
        with self._database.writing() as connection:
            if not connection.execute(update(accounts).where(_current(checked)), row).rowcount:
                return None
            for table in (sessions, known_addresses):
                connection.execute(delete(table).where(table.c.account == checked.account.id))
        return changed

    def delete(self, checked: Credentials) -> bool:
        """Its rules and decks go with it. Its rooms stay, for the others who played there."""
        links = delete(room_accounts).where(room_accounts.c.account == checked.account.id)
        with self._database.writing() as connection:
            if not connection.execute(delete(accounts).where(_current(checked))).rowcount:
                return False
            connection.execute(links)
        return True

    def open_session(self, checked: Credentials, address: str) -> str | None:
        """The session's token."""
        token, account = secrets.token_urlsafe(32), checked.account.id
        with self._database.writing() as connection:
            if not _lock(connection, _current(checked)):
                return None
            self._keep(connection, sessions, account, "digest", digest(token))
            self._keep(connection, known_addresses, account, "address", digest(address))
        return token

    def identify(self, token: str) -> Account | None:
        open_ = (sessions.c.digest == digest(token), sessions.c.expires > self._database.now)
        with self._database.reading() as connection:
            row = connection.execute(_ACCOUNTS.join(sessions).where(*open_)).first()
        return None if row is None else _account(*row)

    def ended(self, tokens: Collection[str]) -> set[str]:
        """Those of the tokens that no longer have a session."""
        missing = {digest(token): token for token in tokens}
        asked = list(missing)
        open_ = select(sessions.c.digest).where(sessions.c.expires > self._database.now)
        with self._database.reading() as connection:
            for start in range(0, len(asked), _TOKENS_IN_A_QUERY):
                some = sessions.c.digest.in_(asked[start : start + _TOKENS_IN_A_QUERY])
                for found in connection.scalars(open_.where(some)).all():
                    del missing[found]
        return set(missing.values())

    def end_session(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(sessions).where(sessions.c.digest == digest(token)))

    def end_sessions(self, account: int) -> None:
        with self._database.writing() as connection:
            _lock(connection, accounts.c.account == account)
            connection.execute(delete(sessions).where(sessions.c.account == account))

    def _claim_shapes(self, connection: Connection, account: int, name: str) -> None:
        claim = self._database.insert_missing(name_shapes).returning(name_shapes.c.account)
        for shape in lookalikes.shapes(name):
            if connection.scalar(claim.values(shape=encode_text(shape), account=account)) is None:
                raise speech.Objection("That name looks just like someone’s. Choose another.")

    def _keep(self, connection: Connection, table: Table, account: int, key: str, new: str) -> None:
        """Adds or renews a row of the account's, and drops those that are too old or too many."""
        now, own = self._database.now, table.c.account == account
        others = select(table.c[key]).where(own, table.c[key] != new, table.c.expires > now)
        kept = others.order_by(table.c.expires.desc()).limit(MAX_SESSIONS - 1).correlate(None)
        connection.execute(delete(table).where(own, table.c[key].not_in(kept)))
        row = {"account": account, key: new, "expires": now + SESSION_SECONDS}
        connection.execute(insert(table).values(row))


def _account(number: int, name: bytes, moderator: bool, created: float) -> Account:
    return Account(number, decode_text(name), moderator, created)


def _current(checked: Credentials) -> ColumnElement[bool]:
    unchanged = accounts.c.password_changes == checked.password_changes
    return (accounts.c.account == checked.account.id) & unchanged


def _lock(connection: Connection, which: ColumnElement[bool]) -> bool:
    return connection.scalar(select(accounts.c.account).where(which).with_for_update()) is not None
