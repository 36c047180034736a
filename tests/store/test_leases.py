import time

import pytest

from cardwright.store import Append, Holder, StoreError, tables
from tests.store.saved import at_once, count, create, expire, register


def holder(node):
    return Holder(node, f"address of {node}", f"secret of {node}")


def test_a_live_holder_keeps_its_room(store):
    create(store, "r")
    store.rooms.release("r", "b")
    assert store.rooms.claim("r", "b") == store.rooms.claim("r", "a") == holder("a")
    assert "secret" not in repr(holder("a"))


@pytest.mark.parametrize(
    "depose",
    [
        pytest.param(lambda store: store.rooms.release("r", "a"), id="released"),
        pytest.param(lambda store: expire(store, "a"), id="expired"),
        pytest.param(lambda store: store.nodes.retire("a"), id="retired"),
        pytest.param(lambda store: register(store, "a"), id="registered again"),
        pytest.param(
            lambda store: store.nodes.register("c", "machine", "address of a", "", 60),
            id="restarted",
        ),
    ],
)
def test_a_deposed_node_cannot_write_and_another_takes_over(store, depose):
    create(store, "r")
    depose(store)
    late = [Append("r", 1, [{"by": "a"}])]
    assert store.rooms.append("a", late) == {"r"}
    assert store.rooms.claim("r", "b") == holder("b")
    assert store.rooms.append("a", late) == {"r"}
    assert store.rooms.append("b", [Append("r", 1, [{"by": "b"}])]) == set()
    assert store.rooms.load("r").entries == [{"n": 0}, {"by": "b"}]


def test_a_dead_node_takes_no_room(store):
    create(store, "r")
    expire(store, "b")
    assert store.rooms.claim("r", "b") == holder("a")
    store.rooms.release("r", "a")
    with pytest.raises(StoreError, match="lease has run out"):
        store.rooms.claim("r", "b")
    assert store.rooms.claim("r", "a") == holder("a")


def test_only_a_live_node_renews(store):
    register(store, "brief", 0.01)
    time.sleep(0.02)
    store.nodes.retire("b")
    renewed = [store.nodes.renew(node, 60) for node in ("a", "b", "brief", "unknown")]
    assert renewed == [True, False, False, False]


def test_the_node_s_own_clock_decides_nothing(store, monkeypatch):
    create(store, "r")
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert store.rooms.claim("r", "b") == holder("a")
    assert store.nodes.renew("a", 60)


def test_registering_clears_the_long_expired_but_not_a_namesake_on_another_machine(store):
    register(store, "ancient", -86_400)
    store.nodes.register("c", "another machine", "address of a", "", 60)
    assert count(store, tables.nodes) == 3
    assert store.nodes.renew("a", 60)


def test_racing_claims_agree_on_one_holder(store, other):
    racers = {"p": store, "q": other, "s": store, "t": other}
    for node in racers:
        register(store, node)
    for room in "01234":
        create(store, room)
    expire(store, "a")
    for room in "01234":
        (winner,) = set(at_once(lambda node, r=room: racers[node].rooms.claim(r, node), racers))
        assert winner.node in racers


def test_the_new_holder_loads_all_that_the_old_one_was_told_was_written(store, other):
    def play(room):
        length = 1
        while length < 200 and not store.rooms.append("a", [Append(room, length, [{}])]):
            length += 1
            time.sleep(0.001)
        return length

    def take_over(room):
        expire(other, "a")
        assert other.rooms.claim(room, "b") == holder("b")
        return len(other.rooms.load(room).entries)

    for room in "01234":
        register(store, "a")
        create(store, room)
        acknowledged, loaded = at_once(lambda job, r=room: job(r), [play, take_over])
        assert acknowledged == loaded
