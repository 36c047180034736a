"""The tabletop decks that accounts keep. Every call names the account, so none reads another's."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from cardwright.store.database import Database
from cardwright.store.encoding import decode_text, encode_text
from cardwright.store.tables import accounts, decks

MAX_DECKS = 500
MAX_ACCOUNT_BYTES = 8 * 2**20

# PostgreSQL fails at a number that its column could not hold, where we want "no such deck".
_IDS = range(2**31)
_LISTED = (decks.c.id, decks.c.name, decks.c.saved)


class NoRoom(Exception):
    """The account is at a limit. The message is fit to show to its owner."""


@dataclass(frozen=True, slots=True)
class StoredDeck:
    id: int
    name: str
    saved: float


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self, account: int) -> list[StoredDeck]:
        """The latest saved first."""
        query = select(*_LISTED).where(decks.c.account == account)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(decks.c.saved.desc(), decks.c.id.desc()))
            return [_stored(*row) for row in rows]

    def read(self, account: int, deck: int) -> str | None:
        """Its .cod text."""
        with self._database.reading() as connection:
            text = connection.scalar(select(decks.c.text).where(_own(account, deck)))
        return None if text is None else decode_text(text)

    def save(
        self, account: int, name: str, text: str, deck: int | None = None
    ) -> StoredDeck | None:
        """Adds a deck, or replaces `deck`. None if that or the account is gone. Raises `NoRoom`."""
        data = encode_text(text)
        row = {"name": encode_text(name), "text": data, "saved": self._database.now}
        # With the account locked, two saves at once cannot both take its last room.
        locking = select(accounts.c.account).where(accounts.c.account == account).with_for_update()
        with self._database.writing() as connection:
            if connection.scalar(locking) is None:
                return None
            if deck is None:
                saving = insert(decks).values(account=account, **row).returning(*_LISTED)
                saved = connection.execute(saving).first()
            else:
                replacing = update(decks).where(_own(account, deck)).values(**row)
                saved = connection.execute(replacing.returning(*_LISTED)).first()
            _check_room(connection, account)
        return None if saved is None else _stored(*saved)

    def delete(self, account: int, deck: int) -> bool:
        with self._database.writing() as connection:
            return connection.execute(delete(decks).where(_own(account, deck))).rowcount > 0


def _own(account: int, deck: int) -> ColumnElement[bool]:
    return (decks.c.account == account) & (decks.c.id == (deck if deck in _IDS else -1))


def _check_room(connection: Connection, account: int) -> None:
    usage = select(func.count(), func.sum(func.length(decks.c.text)))
    count, size = connection.execute(usage.where(decks.c.account == account)).one()
    if count > MAX_DECKS:
        raise NoRoom(f"An account holds at most {MAX_DECKS} decks. Delete one first.")
    if (size or 0) > MAX_ACCOUNT_BYTES:
        limit = f"{MAX_ACCOUNT_BYTES // 2**20} MiB"
        raise NoRoom(f"An account holds at most {limit} of decks. Delete some first.")


def _stored(deck: int, name: bytes, saved: float) -> StoredDeck:
    return StoredDeck(deck, decode_text(name), saved)
