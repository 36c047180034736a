"""Which database is meant."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path

from cardwright.store.database import Database, StoreError
from cardwright.store.sqlite import SQLite

_SQLITE = "sqlite:///"
_POSTGRESQL = ("postgresql://", "postgres://", "postgresql+psycopg://")
# A mistyped address must not become a file's name, password and all. One letter is a drive.
_NO_PATH = re.compile(r"^[\w+]{2,}:|://|password=|\0")


def default_url() -> str:
    file = user_data_path("cardwright", appauthor=False) / "cardwright.db"
    return os.environ.get("CARDWRIGHT_DATABASE") or f"{_SQLITE}{file}"


def database_at(url: str, create: bool) -> Database:
    if url.startswith(_POSTGRESQL):
        return _postgresql(url)
    path = url.removeprefix(_SQLITE)
    if path in ("", ":memory:") or _NO_PATH.search(path):
        raise StoreError(
            "the database must be a file's path, sqlite:///PATH "
            "or postgresql://USER:PASSWORD@HOST:PORT/NAME"
        )
    # Unlike Path's own method, this leaves alone a name such as ~old.db.
    return SQLite(Path(os.path.expanduser(path)).absolute(), create)  # noqa: PTH111


def _postgresql(url: str) -> Database:
    try:
        from cardwright.store.postgresql import PostgreSQL
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs its driver, psycopg: run pip install '.[postgres]' in Cardwright's "
            "folder, or pip install 'psycopg[binary]'"
        ) from error
    return PostgreSQL(url)
