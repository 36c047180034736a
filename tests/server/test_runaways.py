"""One table's trouble is its own."""

import os

import pytest
from websockets.exceptions import ConnectionClosed

import cardwright
from cardwright.engines.cards.host import HOST
from cardwright.room import stops
from cardwright.server.venues import Venues
from tests.room.sandbox import SOURCE, sandbox
from tests.server.client import open_room, seated

# The limit on steps stops this within a second, so the tests raise it to stand for a slow machine.
SLOW = SOURCE.replace("$mischief be false", "$mischief be true").replace(
    "    emit Spin(action: action, player: player)\n",
    """    let half be (from 1 to 17)[:fold text be '𝄞', n => text + text]
    let one be half + 'x'
    let two be half + 'x'
    for i from 1 to 10000 { for j from 1 to 10000 { if one <> two { emit EndGame() } } }
""",
)


@pytest.fixture
def ten_times_the_steps():
    usual = HOST.limits.steps
    object.__setattr__(HOST.limits, "steps", 10 * usual)
    yield
    object.__setattr__(HOST.limits, "steps", usual)


@pytest.fixture
def worker(monkeypatch, tmp_path):
    """The one worker that every visitor's table is in, so that they are truly neighbours."""
    (tmp_path / "sitecustomize.py").write_text(
        "from cardwright.engines.cards.host import HOST\n"
        "object.__setattr__(HOST.limits, 'steps', 10**12)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    workers = []

    def for_visitors(venues):
        workers.append(venues.for_checks())
        return workers[-1]

    monkeypatch.setattr(Venues, "for_visitors", for_visitors)
    return lambda: workers[-1]


def open_own(base, rules=SOURCE):
    return open_room(base, None, rules=rules, opponents="hotseat")


def lay_card(client):
    assert (
        client.play("play", client.update["view"]["offers"][0]["cards"][:1])["type"] == "accepted"
    )


def assert_still_at_work(client):
    with pytest.raises(TimeoutError):
        client.socket.recv(0)


def test_a_served_files_runaway_on_a_thread_does_not_stall_another_table(
    live_server, ten_times_the_steps
):
    base = live_server(
        {"wild": cardwright.load_source(SLOW.replace("to 17", "to 16")), "sandbox": sandbox()}
    )
    with seated(base, **open_room(base, "wild")) as wild, seated(base, **open_room(base)) as calm:
        wild.submit("spin")
        lay_card(calm)
        assert_still_at_work(wild)
        assert "limit" in wild.until("update")["stop"]["reason"]


def test_a_visitors_runaway_is_stopped_for_good_and_costs_a_neighbour_only_a_reconnection(
    live_server, worker
):
    base = live_server({})
    wild_room = open_own(base, SLOW.replace("one <> two", " or ".join(["one <> two"] * 8)))
    calm_room = open_own(base)
    with seated(base, **wild_room) as wild, seated(base, **calm_room) as calm:
        worker().patience = 1.5
        wild.submit("spin")
        lay_card(calm)
        assert_still_at_work(wild)
        for client in (wild, calm):
            with pytest.raises(ConnectionClosed, match="1012"):
                client.until("nothing")
    with seated(base, **calm_room) as again:
        again.send({"type": "look", "seat": 0})
        assert again.until("update")["view"] == calm.update["view"]
        again.send({"type": "look", "seat": 1})
        again.until("update")
        lay_card(again)
    with seated(base, **wild_room) as again:
        assert again.update["stop"]["reason"] == stops.TOO_SLOW.reason
