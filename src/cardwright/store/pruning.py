"""Deleting old rooms, a few at a time, so that play goes on meanwhile."""

import time

from sqlalchemy import Column, ColumnElement, delete, exists, func, select

from cardwright.store.database import Database
from cardwright.store.nodes import is_alive
from cardwright.store.tables import files, room_files, rooms, rules

BATCH = 50


def count(database: Database, seconds: float) -> int:
    query = select(func.count()).select_from(rooms).where(_abandoned(database, seconds))
    with database.reading() as connection:
        return connection.execute(query).scalar_one()


def prune(database: Database, seconds: float) -> int:
    pruned = _delete(database, rooms.c.room, _abandoned(database, seconds))
    _delete(database, rules.c.digest, ~exists().where(rooms.c.digest == rules.c.digest))
    _delete(database, files.c.digest, ~exists().where(room_files.c.digest == files.c.digest))
    return pruned


def _abandoned(database: Database, seconds: float) -> ColumnElement[bool]:
    return (rooms.c.touched <= database.now - seconds) & ~is_alive(database, rooms.c.node)


def _delete(database: Database, key: Column[str], unwanted: ColumnElement[bool]) -> int:
    some = select(key).where(unwanted).limit(BATCH).with_for_update(skip_locked=True)
    deleted = 0
    while True:
        began = time.monotonic()
        with database.writing() as connection:
            keys = connection.scalars(some).all()
            # Asked again under the lock: a claim may have committed while the first query ran.
            deleted += connection.execute(delete(key.table).where(key.in_(keys), unwanted)).rowcount
        if len(keys) < BATCH:
            return deleted
        # A server in another process gets SQLite's lock only if it finds it free.
        time.sleep(time.monotonic() - began)
