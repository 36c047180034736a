import json
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import cardwright
from cardwright.room.parsing import MAX_MESSAGE_BYTES
from cardwright.server.hosting import MAX_FRAME_BYTES
from cardwright.server.outbox import MAX_BACKLOG_BYTES
from cardwright.server.sockets import MAX_SOCKETS_PER_ROOM
from tests.conftest import serving
from tests.room.sandbox import SOURCE, sandbox
from tests.server.client import PATIENCE, Client, dial, http, open_room, seated

SPEECH = "x" * 200_000


@pytest.fixture(scope="module")
def base():
    aloud = SOURCE.replace("Notice($greeting, title: 'Rules')", "Log($greeting)")
    wordy = cardwright.load_source(aloud, greeting=SPEECH)
    with serving(
        {"sandbox": sandbox(), "wild": sandbox(mischief=True), "wordy": wordy}, limit_scale=100
    ) as address:
        yield address


def test_an_unknown_room_says_so_and_hangs_up(base):
    with dial(base, "nowhere") as socket:
        client = Client(socket)
        client.send({"type": "hello", "token": None})
        assert client.until("refusal")["code"] == "no_room"
        with pytest.raises(ConnectionClosed):
            socket.recv(PATIENCE)


def test_a_player_who_reconnects_has_the_same_seat_and_cards(base):
    room = open_room(base)
    with seated(base, **room) as client:
        client.play("play", client.update["view"]["offers"][0]["cards"][:1])
        before = client.until("update")
    with seated(base, **room) as client:
        assert client.update | {"past": []} == before | {"reset": True, "events": []}
        assert client.play_out(Random(0))["view"]["over"]


def test_a_malformed_frame_is_refused_and_the_connection_plays_on(base):
    with seated(base, **open_room(base)) as client:
        for frame in ("", "{", b"\x00", "[" * 10_000, " " * (MAX_MESSAGE_BYTES + 1)):
            client.socket.send(frame)
            assert client.until("refusal", "update")["code"] == "malformed"
        assert client.play("rules")["type"] == "accepted"


def test_a_ping_comes_straight_back(base):
    with seated(base, **open_room(base)) as client:
        client.send({"type": "ping"})
        assert client.until("ping", "refusal") == {"type": "ping"}


def test_a_frame_far_too_large_closes_the_connection_and_keeps_the_seat(base):
    room = open_room(base)
    with seated(base, **room) as client, pytest.raises(ConnectionClosed):
        client.socket.send(" " * (MAX_FRAME_BYTES + 1))
        client.until("refusal")
    with seated(base, **room) as client:
        assert client.play("rules")["type"] == "accepted"


def test_only_this_sites_pages_may_open_a_socket(base):
    room = open_room(base)["room"]
    with dial(base, room, origin=base) as socket:
        assert socket.response.status_code == 101
    with pytest.raises(InvalidStatus, match="403"), dial(base, room, origin="http://evil.example"):
        pass


def test_a_room_takes_only_so_many_sockets_but_always_its_players(base):
    room, token = open_room(base).values()
    with ExitStack() as crowd:
        for _ in range(MAX_SOCKETS_PER_ROOM):
            crowd.enter_context(seated(base, room, None))
        with dial(base, room) as extra, pytest.raises(ConnectionClosed, match="1013"):
            extra.send(json.dumps({"type": "hello", "token": "guess"}))
            extra.recv(PATIENCE)
        with seated(base, room, token) as player:
            assert player.play("rules")["type"] == "accepted"


def test_a_runaway_stops_its_own_room_and_another_plays_on(base):
    wild_room = open_room(base, "wild")
    with seated(base, **wild_room) as wild, seated(base, **open_room(base)) as calm:
        wild.submit("spin")
        assert calm.play_out(Random(0))["view"]["over"]
        stop = wild.until("update")["stop"]
    assert "Spin" in stop["source"]
    record = http.get(f"{base}/api/rooms/{wild_room['room']}/record").json()
    assert cardwright.replay(record).fault.line == stop["line"]


def test_a_reader_who_falls_behind_is_dropped_and_the_others_play_on(base):
    room = open_room(base, "wordy")
    # Enough to fill the operating system's buffers as well as the backlog.
    speeches = 3 * MAX_BACKLOG_BYTES // len(SPEECH)
    with dial(base, room["room"], max_queue=1, compression=None) as slow:
        slow.send(json.dumps({"type": "hello", "token": None}))
        slow.recv(PATIENCE)
        with seated(base, **room) as client:
            for _ in range(speeches):
                assert client.play("rules")["type"] == "accepted"
        with pytest.raises(ConnectionClosed):
            for _ in range(speeches):
                slow.recv(PATIENCE)
