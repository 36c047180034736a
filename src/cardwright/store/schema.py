"""Bringing a database's tables up to this release.

A migration is `migrations/versions/NNNN_name.py`, and its revision is NNNN. So a database that is
current can be told from the files' names, without the time that it takes to import Alembic.
"""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from cardwright.store.database import Database

MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic keeps the migration in progress in module globals.
_alembic = threading.Lock()


def revisions() -> list[str]:
    return sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def upgrade(database: Database) -> None:
    with database.reading() as connection:
        if _is_current(database, connection):
            return

    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic, database.migrating() as connection:
        if not _is_current(database, connection):
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _is_current(database: Database, connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = revisions()
    if found is not None and found not in known:
        raise database.failure(
            f"its schema is version {found}, from a newer release; "
            f"this one knows up to {known[-1]}, so upgrade Cardwright"
        )
    return bool(found == known[-1])
