"""What each account's name looks like. Of names that are already alike, all stay."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, text

from cardwright.store.encoding import decode_text, encode_text
from cardwright.store.lookalikes import shapes

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    owner = ForeignKey("accounts.account", ondelete="CASCADE")
    table = op.create_table(
        "name_shapes",
        Column("shape", LargeBinary, primary_key=True),
        Column("account", Integer, owner, nullable=False, index=True),
    )
    # The oldest comes last, and so keeps a shape that several have.
    names = op.get_bind().execute(text("SELECT account, name FROM accounts ORDER BY account DESC"))
    owners = {shape: account for account, name in names for shape in shapes(decode_text(name))}
    rows = [{"shape": encode_text(shape), "account": account} for shape, account in owners.items()]
    op.bulk_insert(table, rows)
