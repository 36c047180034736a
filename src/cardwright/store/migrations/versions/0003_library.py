"""Mau's library: every version of each rule, and the listing that search and Random read."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    author = ForeignKey("accounts.account", ondelete="CASCADE")
    op.create_table(
        "library_rules",
        Column("number", Integer, primary_key=True),
        Column("account", Integer, author, nullable=False),
        Column("name", LargeBinary, nullable=False),
        Column("likeness", LargeBinary, nullable=False),
        Column("version", Integer, nullable=False),
        Column("description", LargeBinary, nullable=False),
        Column("starts", Boolean, nullable=False),
        Column("published", Double, nullable=False),
        Column("standing", Text, nullable=False),
        Column("reason", LargeBinary, nullable=False),
        Column("source", LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    versions = ["account", "likeness", "version"]
    op.create_index("ix_library_rules_versions", "library_rules", versions, unique=True)
    rule = ForeignKey("library_rules.number", ondelete="CASCADE")
    op.create_table(
        "library_listing",
        Column("number", Integer, rule, primary_key=True),
        Column("title", LargeBinary, nullable=False),
        Column("words", LargeBinary, nullable=False),
    )
