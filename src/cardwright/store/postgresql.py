"""A database on a server, which nodes on any number of machines may share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from sqlalchemy import (
    URL,
    Connection,
    Double,
    Insert,
    Table,
    create_engine,
    literal_column,
    make_url,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import ArgumentError

from cardwright.store.database import Database, StoreError

_MIGRATION_LOCK = int.from_bytes(b"cardwrit")


class PostgreSQL(Database):
    now = literal_column("date_part('epoch', statement_timestamp())", Double[float]())
    _driver_error = psycopg.Error

    def __init__(self, address: str) -> None:
        url = _parse(address)
        self.name = url.set(drivername="postgresql", query={}).render_as_string()
        self.engine = create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 4}
        )

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._connection() as connection, connection.begin():
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield connection

    def insert_missing(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def backup(self, path: Path) -> None:
        raise self.failure("back up a PostgreSQL database with pg_dump")


def _parse(address: str) -> URL:
    try:
        return make_url(address).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        raise StoreError("write the address as postgresql://USER:PASSWORD@HOST:PORT/NAME") from None
