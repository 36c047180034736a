"""What the two kinds of database share, and the one place where their errors are caught."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, Engine, Insert, Table
from sqlalchemy.exc import SQLAlchemyError, StatementError
from sqlalchemy.exc import TimeoutError as PoolExhausted


class StoreError(Exception):
    """The database failed. The message is for an operator, and holds no password."""


class Database(ABC):
    """`now` is the database's own clock, in seconds since 1970: nodes' clocks may disagree."""

    name: str
    now: ColumnElement[float]
    engine: Engine
    _driver_error: type[Exception]
    _closed = False

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction, which is on disk by the time that the block is left."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction that no other node's migration overlaps."""

    @abstractmethod
    def insert_missing(self, table: Table) -> Insert:
        """An insert that passes over rows whose key is taken."""

    @abstractmethod
    def holds(self, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
        """Whether these very bytes are somewhere in the column."""

    @abstractmethod
    def backup(self, path: Path) -> None: ...

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Waits for no writer. Each statement sees what was committed before it."""
        with self._connection() as connection:
            yield connection

    def close(self) -> None:
        self._closed = True
        self.engine.dispose()

    def failure(self, reason: str) -> StoreError:
        return StoreError(f"{self.name}: {reason}")

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        if self._closed:
            raise self.failure("the database has been closed")
        try:
            with self.engine.connect() as connection:
                yield connection
        except PoolExhausted as error:
            raise self.failure("every connection is busy") from error
        except (SQLAlchemyError, self._driver_error, UnicodeError, OverflowError) as error:
            cause = error.orig if isinstance(error, StatementError) else error
            # Later lines quote the statement or the row, which may be secret.
            raise self.failure(str(cause).strip().partition("\n")[0]) from error
