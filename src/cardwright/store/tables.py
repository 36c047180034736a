"""The tables as they are today. A change here needs a migration; a test compares the two.

Whatever a user wrote is kept as bytes, since PostgreSQL's text takes no NUL and neither database's
takes a lone surrogate. Times are seconds since 1970, by the database's clock.
"""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

nodes = Table(
    "nodes",
    metadata,
    Column("node", Text, primary_key=True),
    Column("machine", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

rules = Table(
    "rules",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("source", LargeBinary, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("room", Text, primary_key=True),
    Column("digest", Text, ForeignKey("rules.digest"), nullable=False, index=True),
    Column("node", Text, index=True),
    Column("length", Integer, nullable=False),
    Column("listing", LargeBinary, nullable=False),
    Column("listed", Boolean, nullable=False, index=True),
    Column("waiting", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("touched", Double, nullable=False, index=True),
)

files = Table(
    "files",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

room_files = Table(
    "room_files",
    metadata,
    Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
    Column("name", LargeBinary, primary_key=True),
    Column("digest", Text, ForeignKey("files.digest"), nullable=False, index=True),
    sqlite_with_rowid=False,
)

entries = Table(
    "entries",
    metadata,
    Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("entry", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

room_accounts = Table(
    "room_accounts",
    metadata,
    Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
    Column("account", Integer, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

site = Table(
    "site",
    metadata,
    Column("fact", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    Column("account", Integer, primary_key=True),
    Column("name", LargeBinary, nullable=False),
    Column("likeness", LargeBinary, nullable=False, index=True, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("password_changes", Integer, nullable=False),
    Column("moderator", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    # Rooms' logs name accounts by number, so whoever got a deleted one's would get its seats.
    sqlite_autoincrement=True,
)


def _owner(**settings: Any) -> Column[int]:
    return Column("account", ForeignKey(accounts.c.account, ondelete="CASCADE"), **settings)


sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    _owner(nullable=False, index=True),
    Column("expires", Double, nullable=False),
)

known_addresses = Table(
    "known_addresses",
    metadata,
    _owner(primary_key=True),
    Column("address", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("forgotten", Double, nullable=False, index=True),
)

library_rules = Table(
    "library_rules",
    metadata,
    Column("number", Integer, primary_key=True),
    _owner(nullable=False),
    Column("name", LargeBinary, nullable=False),
    Column("likeness", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False),
    Column("description", LargeBinary, nullable=False),
    Column("starts", Boolean, nullable=False),
    Column("published", Double, nullable=False),
    Column("standing", Text, nullable=False),
    Column("reason", LargeBinary, nullable=False),
    # Last, so that SQLite need not read past it to list a rule.
    Column("source", LargeBinary, nullable=False),
    Index("ix_library_rules_versions", "account", "likeness", "version", unique=True),
    # Links and preselections name rules by number, and must never come to mean another.
    sqlite_autoincrement=True,
)

library_listing = Table(
    "library_listing",
    metadata,
    Column("number", ForeignKey(library_rules.c.number, ondelete="CASCADE"), primary_key=True),
    Column("title", LargeBinary, nullable=False),
    Column("words", LargeBinary, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner(nullable=False, index=True),
    Column("name", LargeBinary, nullable=False),
    Column("saved", Double, nullable=False),
    Column("text", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

name_shapes = Table(
    "name_shapes",
    metadata,
    Column("shape", LargeBinary, primary_key=True),
    _owner(nullable=False, index=True),
)
