"""A database in one file, which the processes of one machine may share."""

import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Insert,
    QueuePool,
    Table,
    create_engine,
    func,
    literal_column,
)
from sqlalchemy.dialects.sqlite import insert

from cardwright.store.database import Database, StoreError

BUSY_SECONDS = 5.0

# Closing any descriptor of a file drops all of the process's locks on it, SQLite's among them.
_creating = threading.Lock()


class SQLite(Database):
    now = literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double[float]())
    _driver_error = sqlite3.Error

    def __init__(self, path: Path, create: bool) -> None:
        self.name = str(path)
        self._path = path
        # SQLite's own wait is a sleep and a retry, which starves a thread among busy ones.
        self._turn = threading.Lock()
        try:
            self._find_file(create)
        except OSError as error:
            raise self.failure(f"cannot make the database: {error.strerror}") from error
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        if not self._turn.acquire(timeout=BUSY_SECONDS):
            raise self.failure("database is locked")
        try:
            with self._connection() as connection, connection.begin():
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._turn.release()

    def migrating(self) -> AbstractContextManager[Connection]:
        return self.writing()

    def insert_missing(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def holds(self, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
        return func.instr(column, part) > 0

    def backup(self, path: Path) -> None:
        try:
            if os.path.lexists(path):
                raise StoreError(f"{path}: this already exists; give a new file's name")
            descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".cardwright-")
            os.close(descriptor)
            draft = Path(name)
            try:
                with closing(self._connect()) as source, closing(sqlite3.connect(draft)) as copy:
                    source.backup(copy)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"{path}: cannot write the backup: {reason}") from error

    def _find_file(self, create: bool) -> None:
        if create:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _creating, suppress(FileExistsError):
                os.close(os.open(os.path.realpath(self._path), os.O_CREAT | os.O_EXCL, 0o600))
        if not self._path.exists():
            raise self.failure("there is no such database")
        if not self._path.is_file():
            raise self.failure("this is not a file")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            # A file that has gone must not come back empty.
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            _use_write_ahead_log(connection)
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When two processes switch a new file at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
