"""An open database, with its tables up to date."""

from contextlib import AbstractContextManager
from pathlib import Path

from sqlalchemy import Connection, select

from cardwright.store import schema, tables
from cardwright.store.accounts import Accounts
from cardwright.store.decks import Decks
from cardwright.store.library import Library
from cardwright.store.location import database_at
from cardwright.store.nodes import Nodes
from cardwright.store.rooms import Rooms
from cardwright.store.throttle import Throttle


class Store:
    """`url` is a postgresql:// address, sqlite:///PATH or a path. Failures raise StoreError.

    A missing SQLite file is made, unless `create` is false.
    """

    def __init__(self, url: str, *, create: bool = True) -> None:
        self._database = database_at(url, create)
        try:
            schema.upgrade(self._database)
        except BaseException:
            self.close()
            raise
        self.nodes = Nodes(self._database)
        self.rooms = Rooms(self._database)
        self.accounts = Accounts(self._database)
        self.library = Library(self._database)
        self.throttle = Throttle(self._database)
        self.decks = Decks(self._database)

    def transaction(self) -> AbstractContextManager[Connection]:
        """Commits when the block ends, or rolls back if it raises.

        On SQLite it holds up every other write, so keep slow work out of it, and do not nest it.
        """
        return self._database.writing()

    def reading(self) -> AbstractContextManager[Connection]:
        """A connection for queries alone, which waits for no writer."""
        return self._database.reading()

    def ping(self) -> None:
        with self.reading() as connection:
            connection.execute(select(tables.nodes.c.node).limit(1)).all()

    def describe(self) -> str:
        return self._database.name

    def backup(self, path: str | Path) -> None:
        """Copies a SQLite database, even one in use, to a new file that only its owner can read."""
        self._database.backup(Path(path))

    def close(self) -> None:
        self._database.close()
