"""A database on a server, which nodes on any number of machines may share.

Each wait has a limit. The longest chain is a pooled connection that does not answer its ping,
followed by a new one that does not connect: SILENCE_SECONDS and then CONNECT_SECONDS.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Double,
    Insert,
    Table,
    create_engine,
    event,
    func,
    literal_column,
    make_url,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import ArgumentError

from cardwright.store.database import Database, StoreError

CONNECT_SECONDS = 4
LOCK_SECONDS = 3.0
STATEMENT_SECONDS = 4.0
SILENCE_SECONDS = 5.0
IDLE_TRANSACTION_SECONDS = 10.0
_MIGRATION_SECONDS = 600.0
_MIGRATION_LOCK = int.from_bytes(b"cardwrit")

# Past a stray @, the rest of a password would be taken for the host, and printed.
_STRAY_AT = re.compile(r"@.*@|password=[^&]*@")

_Result = TypeVar("_Result")


class _Impatient(psycopg.Connection[Any]):
    """Hangs up on a silent server.

    A frozen one enforces no statement timeout, and its kernel still satisfies TCP's.
    """

    patience: float

    def wait(self, gen: PQGen[_Result], *args: Any, **kwargs: Any) -> _Result:
        return super().wait(self._timed(gen), *args, **kwargs)

    def _timed(self, exchange: PQGen[_Result]) -> PQGen[_Result]:
        deadline = time.monotonic() + self.patience
        try:
            wanted = next(exchange)
            while (ready := (yield wanted)) or time.monotonic() < deadline:
                wanted = exchange.send(ready)
        except StopIteration as done:
            return cast(_Result, done.value)
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer in {self.patience:g} seconds")


class PostgreSQL(Database):
    now = literal_column("date_part('epoch', statement_timestamp())", Double[float]())
    _driver_error = psycopg.Error

    def __init__(self, address: str) -> None:
        try:
            url = _parse(address)
            self.name = url.set(drivername="postgresql", query={}).render_as_string()
            self.engine = create_engine(
                url,
                pool_pre_ping=True,
                pool_size=8,
                max_overflow=8,
                pool_timeout=LOCK_SECONDS,
                isolation_level="READ COMMITTED",
                hide_parameters=True,
            )
        except (ArgumentError, ValueError):
            # The parser's own message may quote the password.
            raise StoreError(
                "write the database's address as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with %40 for an @ in the user or the password"
            ) from None
        event.listen(self.engine, "do_connect", _connect)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._connection() as connection, connection.begin():
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            # Rewriting a large table is slow, so this connection gets limits of its own.
            driver = cast(_Impatient, connection.connection.driver_connection)
            connection.detach()
            driver.patience = _MIGRATION_SECONDS
            for limit in ("statement_timeout", "lock_timeout"):
                connection.exec_driver_sql(f"SET {limit} = '{_MIGRATION_SECONDS}s'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield connection

    def insert_missing(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def holds(self, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
        return func.pg_catalog.position(column, part) > 0

    def backup(self, path: Path) -> None:
        raise self.failure("back up a PostgreSQL database with pg_dump")


def _parse(address: str) -> URL:
    if _STRAY_AT.search(address) or "\0" in address:
        raise ValueError
    return make_url(address).set(drivername="postgresql+psycopg")


def _connect(_dialect: object, _record: object, args: Any, given: dict[str, Any]) -> _Impatient:
    defaults = {
        "application_name": "cardwright",
        "client_encoding": "utf8",
        "connect_timeout": CONNECT_SECONDS,
        "keepalives_idle": 30,
        "tcp_user_timeout": round(SILENCE_SECONDS * 1000),
    }
    options: dict[str, Any] = defaults | given
    connection = _Impatient.connect(*args, **options)
    connection.patience = SILENCE_SECONDS
    try:
        connection.execute(
            f"SET lock_timeout = '{LOCK_SECONDS}s';"
            f"SET statement_timeout = '{STATEMENT_SECONDS}s';"
            # A node that hangs in mid-transaction must not keep its rooms' rows locked.
            f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s';"
            # Of its values, only this one acknowledges a commit that a crash can lose.
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()
    except BaseException:
        connection.close()
        raise
    return connection
