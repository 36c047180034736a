import random
import time
from dataclasses import replace

import pytest
from sqlalchemy import event

from cardwright.store import Append, SavedRoom, StoreError, pruning, tables
from tests.store.saved import PLAYING, WAITING, age, at_once, count, create, expire

ODD = ["\0", "\ud83d", "\ude00", "😀", "é", "e\u0301", "\r\n", "\ufeff", "\\u0000", "'", '"', "%s"]


def names(rows):
    return [row.room for row in rows]


def test_a_room_loads_as_it_was_written_in_order(store):
    entries = [{"n": n} for n in range(14)]
    create(store, "r", entries=entries[:2])
    assert store.rooms.append("a", [Append("r", 2, entries[2:], None, ())]) == set()
    assert store.rooms.load("r") == SavedRoom("rules", entries)
    assert store.rooms.rules("r") == "rules"
    assert store.rooms.find("r").listing == WAITING


def test_a_room_may_start_with_no_entries_and_no_rules(store):
    create(store, "r", rules="", entries=[])
    assert store.rooms.load("r") == SavedRoom("", [])


def test_any_text_comes_back_exactly(store):
    chance = random.Random(6)
    for room in range(8):
        text = "".join(ODD + chance.choices(ODD, k=20))
        entry = {text: [text, 2**70, 0.1, None, True], "a": {}}
        listing = replace(WAITING, title=text, names=(text, None), winners=(0,))
        create(store, str(room), rules=text, entries=[entry], listing=listing)
        store.rooms.append("a", [Append(str(room), 1, [entry])])
        saved = store.rooms.load(str(room))
        assert saved == SavedRoom(text, [entry, entry])
        assert list(saved.entries[0]) == list(entry)
        assert store.rooms.find(str(room)).listing == listing


def test_any_other_id_is_simply_not_found(store):
    create(store, "r")
    for room in ["", "R", "r ", "r\0", "%", "r" * 100_000, *ODD]:
        assert store.rooms.find(room) is None
        assert store.rooms.load(room) is None
        assert store.rooms.rules(room) is None
        assert store.rooms.claim(room, "a") is None
        store.rooms.release(room, "a")
        assert store.rooms.append("a", [Append(room, 1, [{}])]) == {room}


def test_rules_are_stored_once_even_by_racing_creates(store):
    at_once(lambda room: create(store, room), "pqrs")
    create(store, "t", rules="other rules")
    assert count(store, tables.rules) == 2


def test_a_taken_id_is_refused_and_leaves_nothing(store):
    create(store, "r")
    with pytest.raises(StoreError):
        create(store, "r", rules="other rules", entries=[{}, {}])
    assert store.rooms.load("r") == SavedRoom("rules", [{"n": 0}])
    assert count(store, tables.rules) == 1


def test_refused_rooms_are_untouched_and_do_not_spoil_the_batch(store):
    for room in ("good", "overlap", "gap"):
        create(store, room)
    create(store, "theirs", node="b")
    sequences = {"overlap": 0, "gone": 1, "good": 1, "gap": 2, "theirs": 1}
    before = {room: (store.rooms.find(room), store.rooms.load(room)) for room in sequences}
    batch = [Append(room, at, [{"n": 1}, {"n": 2}], PLAYING, [7]) for room, at in sequences.items()]
    refused = store.rooms.append("a", batch)
    assert refused == {"overlap", "gone", "gap", "theirs"}
    for room in refused:
        assert (store.rooms.find(room), store.rooms.load(room)) == before[room]
    assert store.rooms.load("good").entries == [{"n": 0}, {"n": 1}, {"n": 2}]
    assert names(store.rooms.of_account(7)) == ["good"]


def test_a_batch_that_fails_writes_nothing(store):
    create(store, "p")
    create(store, "q")
    with pytest.raises(StoreError):
        store.rooms.append(
            "a", [Append("p", 1, [{}], PLAYING), Append("q", 1, [{}], None, [2**70])]
        )
    assert store.rooms.find("p").listing == WAITING
    assert store.rooms.append("a", [Append("p", 1, [{}])]) == set()


def test_a_batch_takes_each_room_once(store):
    assert store.rooms.append("a", []) == set()
    with pytest.raises(ValueError, match="at most one"):
        store.rooms.append("a", [Append("r", 1, [{}]), Append("r", 2, [{}])])


def test_an_append_touches_the_room_and_changes_the_listing_only_if_given(store):
    for room in "pq":
        create(store, room)
        age(store, room, 1000)
    assert store.rooms.find("p").touched == pytest.approx(time.time() - 1000, abs=60)
    assert store.rooms.append("a", [Append("p", 1, []), Append("q", 1, [], PLAYING)]) == set()
    rows = [store.rooms.find(room) for room in "pq"]
    assert [row.listing for row in rows] == [WAITING, PLAYING]
    assert [row.touched for row in rows] == pytest.approx([time.time()] * 2, abs=60)


def test_a_larger_batch_takes_no_more_statements(store):
    rooms = [str(room) for room in range(12)]
    for room in rooms:
        create(store, room)
    with store.reading() as connection:
        engine = connection.engine

    def statements(batch):
        seen = []
        listener = (engine, "before_cursor_execute", lambda *call: seen.append(call))
        event.listen(*listener)
        assert not store.rooms.append("a", [Append(room, 1, [{}, {}]) for room in batch])
        event.remove(*listener)
        return len(seen)

    assert 0 < statements(rooms[1:]) == statements(rooms[:1]) <= 4


def test_the_lobby_has_listed_rooms_of_live_nodes_waiting_first_then_newest(store):
    for room, listing, seconds in [("old", WAITING, 30), ("new", WAITING, 20), ("on", PLAYING, 10)]:
        create(store, room, listing=listing)
        age(store, room, seconds)
    create(store, "private", listing=replace(WAITING, listed=False))
    create(store, "released")
    store.rooms.release("released", "a")
    create(store, "orphan", node="b")
    expire(store, "b")
    store.rooms.append("a", [Append("old", 1, [{}])])
    assert names(store.rooms.lobby()) == ["new", "old", "on"]
    assert names(store.rooms.lobby(limit=1)) == ["new"]
    hidden = replace(PLAYING, listed=False)
    store.rooms.append("a", [Append("new", 1, [], PLAYING), Append("on", 1, [], hidden)])
    assert names(store.rooms.lobby()) == ["old", "new"]


def test_an_account_has_each_of_its_rooms_once_the_last_touched_first(store):
    create(store, "p", accounts=[1, 1, 2])
    create(store, "q")
    store.rooms.append("a", [Append("p", 1, [], None, {1}), Append("q", 1, [], None, {1})])
    age(store, "p", 10)
    assert names(store.rooms.of_account(1)) == ["q", "p"]
    assert names(store.rooms.of_account(1, limit=1)) == ["q"]
    assert names(store.rooms.of_account(2)) == ["p"]
    assert store.rooms.of_account(3) == []


def test_prune_takes_old_rooms_that_no_live_node_holds_with_all_that_is_theirs(store, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    for room in "01234":
        create(store, room, node="b", rules=f"rules {room}", accounts=[1])
    create(store, "held", rules="rules 0", accounts=[1])
    for room in [*"01234", "held"]:
        age(store, room, 1000)
    create(store, "recent", node="b", rules="rules 1")
    store.rooms.release("0", "b")
    expire(store, "b")
    assert store.rooms.prune(500, dry_run=True) == 5
    assert count(store, tables.rooms) == 7
    assert store.rooms.prune(500) == 5
    assert store.rooms.load("held") == SavedRoom("rules 0", [{"n": 0}])
    assert store.rooms.load("recent") == SavedRoom("rules 1", [{"n": 0}])
    kept = (tables.rooms, tables.entries, tables.rules, tables.room_accounts)
    assert [count(store, table) for table in kept] == [2, 2, 2, 1]


def test_a_prune_never_takes_the_rules_of_a_room_being_created(store):
    def create_and_abandon():
        for room in map(str, range(15)):
            create(store, room)
            assert store.rooms.rules(room) == "rules"
            store.rooms.release(room, "a")

    def prune():
        return sum(store.rooms.prune(-1) for _ in range(15))

    _, pruned = at_once(lambda job: job(), [create_and_abandon, prune])
    assert pruned + store.rooms.prune(-1) == 15
