"""Nodes, rules, rooms and their logs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "nodes",
        Column("node", Text, primary_key=True),
        Column("machine", Text, nullable=False),
        Column("address", Text, nullable=False),
        Column("secret", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "rules",
        Column("digest", Text, primary_key=True),
        Column("source", LargeBinary, nullable=False),
    )
    op.create_table(
        "rooms",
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
    op.create_table(
        "entries",
        Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
        Column("sequence", Integer, primary_key=True),
        Column("entry", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "room_accounts",
        Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
        Column("account", Integer, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
