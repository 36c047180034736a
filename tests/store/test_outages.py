"""The limits on waiting are shortened here; a wait that had none would hang its test."""

import pytest
from sqlalchemy import text

from cardwright.store import Append, StoreError, postgresql, sqlite
from tests.store.saved import create, register

MOVE = [Append("r", 1, [{"n": 1}])]


@pytest.fixture
def playing(postgres_url, open_store):
    store = open_store(postgres_url)
    register(store, "a")
    create(store, "r")
    return store


def test_moves_are_refused_in_an_outage_and_go_on_after_it(playing, postgres):
    postgres.stop()
    for call in (playing.ping, playing.rooms.lobby, lambda: playing.rooms.append("a", MOVE)):
        with pytest.raises(StoreError, match="Connection refused"):
            call()
    postgres.start()
    assert playing.rooms.append("a", MOVE) == set()

    postgres.stop(crash=True)
    postgres.start()
    assert playing.rooms.load("r").entries == [{"n": 0}, {"n": 1}]


def test_a_frozen_server_is_given_up_on(playing, postgres, monkeypatch):
    with pytest.raises(StoreError, match="no answer in"), playing.transaction() as connection:
        connection.connection.driver_connection.patience = 0.1
        with postgres.frozen():
            connection.execute(text("DELETE FROM rooms WHERE room = :r"), [{"r": "r"}, {"r": "s"}])

    with playing.reading() as connection:
        connection.connection.driver_connection.patience = 0.1
    monkeypatch.setattr(postgresql, "CONNECT_SECONDS", 2)
    with postgres.frozen(), pytest.raises(StoreError, match="connection timeout"):
        playing.rooms.append("a", MOVE)
    assert playing.rooms.append("a", MOVE) == set()


def test_a_lock_is_not_waited_for_for_ever_and_holds_up_no_reader(
    store, migrated, open_store, monkeypatch
):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.1)
    monkeypatch.setattr(postgresql, "LOCK_SECONDS", 0.1)
    create(store, "r")
    hasty = open_store(migrated[0])
    for blocker in (store, hasty):
        with blocker.transaction() as connection:
            connection.execute(text("UPDATE rooms SET touched = 0"))
            with pytest.raises(StoreError, match="lock"):
                hasty.rooms.append("a", MOVE)
            assert hasty.rooms.load("r").entries == [{"n": 0}]
    assert hasty.rooms.append("a", MOVE) == set()


def test_a_session_is_durable_and_limited_whatever_the_server_prefers(postgres_url, open_store):
    store = open_store(postgres_url + "?options=-csynchronous_commit%3Doff")
    wanted = {
        "synchronous_commit": "on",
        "statement_timeout": "4s",
        "lock_timeout": "3s",
        "idle_in_transaction_session_timeout": "10s",
    }
    with store.transaction() as connection:
        assert {name: connection.scalar(text(f"SHOW {name}")) for name in wanted} == wanted
