"""Accounts, their sessions, and attempts to get into them."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def _owner() -> ForeignKey:
    return ForeignKey("accounts.account", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "site",
        Column("fact", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "accounts",
        Column("account", Integer, primary_key=True),
        Column("name", LargeBinary, nullable=False),
        Column("likeness", LargeBinary, nullable=False, index=True, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("password_changes", Integer, nullable=False),
        Column("moderator", Boolean, nullable=False),
        Column("created", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sessions",
        Column("digest", Text, primary_key=True),
        Column("account", Integer, _owner(), nullable=False, index=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "known_addresses",
        Column("account", Integer, _owner(), primary_key=True),
        Column("address", Text, primary_key=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "attempts",
        Column("subject", Text, primary_key=True),
        Column("address", Text, primary_key=True),
        Column("forgotten", Double, nullable=False, index=True),
    )
