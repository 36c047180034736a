"""The tabletop decks that accounts have saved."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = ForeignKey("accounts.account", ondelete="CASCADE")
    op.create_table(
        "decks",
        Column("id", Integer, primary_key=True),
        Column("account", Integer, owner, nullable=False, index=True),
        Column("name", LargeBinary, nullable=False),
        Column("saved", Double, nullable=False),
        Column("text", LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
