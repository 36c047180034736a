"""The sheets and pictures of rooms' games."""

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "files",
        Column("digest", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "room_files",
        Column("room", Text, ForeignKey("rooms.room", ondelete="CASCADE"), primary_key=True),
        Column("name", LargeBinary, primary_key=True),
        Column("digest", Text, ForeignKey("files.digest"), nullable=False, index=True),
        sqlite_with_rowid=False,
    )
