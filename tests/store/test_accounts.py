from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import select, update

from cardwright.room.speech import Objection
from cardwright.store import Throttled, schema, tables, throttle
from cardwright.store.accounts import MAX_SESSIONS
from cardwright.store.location import database_at
from cardwright.store.rooms import Rooms, SavedRoom
from tests.store.saved import at_once, count, create


def wait_for(attempt, *arguments):
    """0 if the attempt was let through."""
    try:
        attempt(*arguments)
    except Throttled as throttled:
        return throttled.seconds
    return 0


def pass_time(store, column, seconds):
    with store.transaction() as connection:
        connection.execute(update(column.table).values({column: column - seconds}))


def test_a_database_from_before_accounts_upgrades_with_its_rooms(database_url, open_store):
    with closing(database_at(database_url, create=True)) as database:
        config = Config()
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        with database.migrating() as config.attributes["connection"]:
            command.upgrade(config, "0001")
        old = SimpleNamespace(rooms=Rooms(database))
        create(old, "r", rules="♠ rules", entries=[{"n": 0}, {"n": 1}])
        before = old.rooms.find("r")
    store = open_store(database_url)
    assert store.rooms.find("r") == before
    assert store.rooms.load("r") == SavedRoom("♠ rules", [{"n": 0}, {"n": 1}])
    assert store.accounts.create("Ann", "hash").account.id == 1


def test_a_name_is_taken_in_every_case_and_width(store):
    ann = store.accounts.create("  Ann  Straße ", "hash")
    assert ann.account.name == "Ann Straße"
    for alike in ("ANN STRASSE", "\uff21nn straße", "An\u200bn Straße", "An\u200dn\tStraße"):
        assert store.accounts.create(alike, "other") is None
        assert store.accounts.find(alike) == ann
    for unfit in ("", "\0", "You", "x" * 25):
        with pytest.raises(Objection):
            store.accounts.create(unfit, "hash")
        assert store.accounts.find(unfit) is None


def test_one_of_many_who_ask_for_a_name_at_once_gets_it(store):
    made = at_once(lambda name: store.accounts.create(name, "hash"), ["ann", "Ann", "ANN", "aNN"])
    assert [each.account for each in made if each] == store.accounts.all() != []


def test_a_session_is_kept_as_a_digest_and_expires(store):
    ann = store.accounts.create("Ann", "hash")
    token = store.accounts.open_session(ann, "home")
    with store.reading() as connection:
        (kept,) = connection.scalars(select(tables.sessions.c.digest))
    assert token not in kept and store.accounts.identify(kept) is None
    pass_time(store, tables.sessions.c.expires, 89 * 86_400)
    assert store.accounts.identify(token) == ann.account
    strangers = {f"made up {number}" for number in range(600)}
    assert store.accounts.ended([*strangers, token]) == strangers
    pass_time(store, tables.sessions.c.expires, 86_401)
    assert store.accounts.identify(token) is None and store.accounts.ended([token]) == {token}


def test_the_oldest_session_makes_way_and_nobody_elses(store):
    ann, bob = (store.accounts.create(name, "hash") for name in ("Ann", "Bob"))
    tokens = [store.accounts.open_session(each, "home") for each in (bob, ann)]
    pass_time(store, tables.sessions.c.expires, 1)
    tokens += [store.accounts.open_session(ann, "home") for _ in range(MAX_SESSIONS)]
    assert store.accounts.ended(tokens) == {tokens[1]}


def test_a_password_checked_before_it_was_changed_is_good_for_nothing(store):
    stale = store.accounts.create("Ann", "old")
    token = store.accounts.open_session(stale, "home")
    changed = store.accounts.change_password(stale, "new")
    assert store.accounts.identify(token) is None
    assert store.accounts.open_session(stale, "home") is None
    assert store.accounts.change_password(stale, "another") is None
    assert not store.accounts.delete(stale)
    store.accounts.rehash(stale, "old again")
    assert store.accounts.find("Ann") == changed


def test_whoever_takes_a_deleted_accounts_name_gets_none_of_its_seats(store):
    first = store.accounts.create("Ann", "hash")
    create(store, "r", accounts=[first.account.id])
    store.accounts.open_session(first, "home")
    assert store.accounts.delete(first)
    for table in (tables.sessions, tables.known_addresses, tables.room_accounts):
        assert count(store, table) == 0
    assert store.rooms.find("r")
    assert store.accounts.create("Ann", "hash").account.id != first.account.id


def test_guesses_at_once_on_two_nodes_share_one_allowance(store, other):
    waits = at_once(lambda node: wait_for(node.throttle.guess, "Ann", "far"), [store, other] * 6)
    assert waits.count(0) == throttle.NAME_AT_ADDRESS.burst
    assert all(30 < wait <= 60 for wait in waits if wait)
    pass_time(store, tables.attempts.c.forgotten, 60)
    assert [bool(wait_for(store.throttle.guess, "ANN", "far")) for _ in "12"] == [False, True]
    assert not wait_for(store.throttle.guess, "Ann", "home")


def test_right_passwords_use_up_nothing(store):
    for _ in range(throttle.NAME_AT_ADDRESS.burst + 1):
        store.throttle.forgive(store.throttle.guess("Ann", "home"))
    assert not wait_for(store.throttle.guess, "Ann", "home")


def test_a_crowd_of_strangers_is_slowed_and_the_owner_is_not(store):
    store.accounts.open_session(store.accounts.create("Ann", "hash"), "home")
    waits = [wait_for(store.throttle.guess, "Ann", f"far {number}") for number in range(25)]
    assert waits.count(0) == throttle.NAME.burst and max(waits) <= 30
    assert not wait_for(store.throttle.guess, "Ann", "home")
    store.throttle.clear("ann")
    assert not wait_for(store.throttle.guess, "Ann", "on holiday")


def test_one_address_cannot_try_every_name_and_old_tallies_are_swept(store):
    waits = [wait_for(store.throttle.guess, f"name {number}", "far") for number in range(32)]
    assert waits.count(0) == throttle.ADDRESS.burst
    pass_time(store, tables.attempts.c.forgotten, 3600)
    for _ in range(4):
        store.throttle.sign_up("home")
    assert count(store, tables.attempts) == 1
