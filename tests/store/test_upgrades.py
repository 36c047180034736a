"""A database that an earlier release left behind gains the new tables, and loses nothing."""

from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import insert, select

from cardwright.engines.mau.rule import Rule
from cardwright.room.speech import Objection
from cardwright.store import schema, tables
from cardwright.store.encoding import decode_listing, encode_json
from cardwright.store.location import database_at
from tests.store.saved import WAITING, count


def leave_behind(url, revision, *names):
    """A database at this revision, with these accounts."""
    config = Config()
    config.set_main_option("script_location", str(schema.MIGRATIONS).replace("%", "%%"))
    rest = {"password_hash": "hash", "password_changes": 0, "moderator": False, "created": 1}
    with closing(database_at(url, create=True)) as database, database.migrating() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        for name in names:
            row = {"name": name.encode(), "likeness": name.casefold().encode(), **rest}
            connection.execute(insert(tables.accounts), row)


def test_an_account_from_before_decks_can_keep_one_until_it_is_deleted(database_url, open_store):
    leave_behind(database_url, "0002", "Ann")
    store = open_store(database_url)
    ann, text = store.accounts.find("ann"), b"4 Forest\n".ljust(2 * 2**20)
    with store.transaction() as connection:
        deck = {"account": ann.account.id, "name": b"Green", "text": text, "saved": 2}
        connection.execute(insert(tables.decks), deck)
        assert connection.scalar(select(tables.decks.c.text)) == text
    assert store.accounts.delete(ann)
    assert count(store, tables.decks) == 0


def test_older_accounts_keep_their_names_guard_them_and_can_publish(database_url, open_store):
    mixed = "\u0410nn"
    leave_behind(database_url, "0002", "Ann", mixed, "Bill")
    store = open_store(database_url)
    assert [each.name for each in store.accounts.all()] == ["Ann", mixed, "Bill"]
    with pytest.raises(Objection, match="looks just like"):
        store.accounts.create("BiII", "hash")
    store.library.publish(store.accounts.find(mixed).account, Rule("Skip", "Skips.", "1"))
    assert store.library.pick(0).about.author == mixed


@pytest.mark.parametrize(
    ("game", "custom", "engine"),
    [
        ("hearts", False, "ges"),
        ("mau", False, "mau"),
        ("tabletop", False, "tabletop"),
        ("tabletop", True, "ges"),
    ],
)
def test_a_listing_that_names_no_engine_is_told_by_its_game(game, custom, engine):
    stored = WAITING.to_json() | {"game": game, "custom": custom}
    del stored["engine"]
    assert decode_listing(encode_json(stored)).engine == engine
