"""One client's excess is refused, and costs the others nothing."""

import asyncio
import json
import socket
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.room.bucket import Rate
from cardwright.server import app, gate, intake, stored_room, stragglers
from cardwright.server.clients import Clients, Limits
from tests.room.sandbox import SOURCE, sandbox
from tests.room.shell import Shell
from tests.server.client import PATIENCE, Client, dial, http, open_room, seated

GAMES = {"sandbox": sandbox()}
HARDLY = 0.001


@pytest.fixture
def limited(live_server, monkeypatch):
    def start(**limits):
        monkeypatch.setattr(app, "Limits", partial(Limits, **limits))
        return live_server(GAMES)

    return start


def coming_from(address):
    return {"X-Forwarded-For": address}


def assert_told_to_wait(answer, words):
    assert answer.status_code == 429
    assert int(answer.headers["retry-after"]) >= 1
    assert words in answer.json()["error"]


def test_requests_are_counted_by_address_and_an_ipv6_network_is_one_client(limited, caplog):
    address = f"{limited(requests=Rate(2, HARDLY))}/api/games"
    senders = "2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4", "2001:db8:0:1::1"
    answers = [http.get(address, headers=coming_from(each)) for each in senders]
    assert [each.status_code for each in answers] == [200, 200, 429, 429, 200]
    assert_told_to_wait(answers[2], "too many requests")
    assert [(each.limit, each.client) for each in caplog.records] == [("requests", "2001:db8::/64")]


def test_only_a_trusted_proxy_is_believed_about_its_client(limited):
    address = f"{limited(requests=Rate(1, HARDLY))}/api/games"
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(transport=transport, trust_env=False, timeout=PATIENCE) as stranger:
        answers = [stranger.get(address, headers=coming_from(f"192.0.2.{n}")) for n in (1, 2)]
    assert [each.status_code for each in answers] == [200, 429]


def test_old_clients_are_forgotten_but_not_one_that_is_still_here():
    clients = Clients(Limits(), capacity=10)
    present = clients.at("192.0.2.1")
    for number in range(100):
        clients.at(f"198.51.100.{number}")
    assert len(clients) == 11
    assert clients.at("::ffff:192.0.2.1") is present


def test_the_scale_multiplies_every_limit():
    assert Limits().scaled(1) == Limits()
    scaled = Limits(sockets=3, work=Rate(10, 1)).scaled(2.5)
    assert (scaled.sockets, scaled.work) == (8, Rate(25, 2.5))


def test_bodies_under_way_are_bounded_for_a_client_and_for_all(limited, monkeypatch):
    base = limited(open_bytes=1500)
    monkeypatch.setattr(intake, "MAX_TOTAL_BYTES", 1600)
    monkeypatch.setattr(intake, "ASSURED_BYTES", 800)

    def post(size, address):
        return http.post(f"{base}/api/rooms", content=" " * size, headers=coming_from(address))

    with socket.create_connection(("127.0.0.1", int(base.rpartition(":")[2]))) as stalled:
        head = "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000\r\n\r\n"
        stalled.sendall(head.encode() + bytes(1000))
        http.get(f"{base}/healthz")
        assert_told_to_wait(post(600, "127.0.0.1"), "too many large requests")
        assert [post(size, "10.0.0.1").status_code for size in (900, 700)] == [503, 400]
    http.get(f"{base}/healthz")
    assert post(1590, "127.0.0.1").status_code == 400


def test_a_clients_readings_of_the_api_wait_their_turn_and_hold_up_nothing_else():
    asked = [("10.0.0.1", "/api/a"), ("10.0.0.1", "/api/b"), ("10.0.0.1", "/"), ("::1", "/api/c")]
    begun = []

    async def slow_app(scope, receive, send):
        begun.append(scope["path"])
        await asyncio.sleep(0)

    async def ask_at_once():
        guarded = gate.Gate(slow_app, Clients(Limits(readings=1)), node=None)
        scopes = ({"type": "http", "method": "GET", "client": (a, 1), "path": p} for a, p in asked)
        await asyncio.gather(*(guarded(scope, None, None) for scope in scopes))

    asyncio.run(ask_at_once())
    assert begun == ["/api/a", "/", "/api/c", "/api/b"]


def test_a_client_may_open_only_so_many_rooms(limited):
    open_one = partial(http.post, f"{limited(rooms=Rate(1, HARDLY))}/api/rooms")
    assert open_one(json={"game": "sandbox"}).status_code == 201
    assert_told_to_wait(open_one(json={"game": "sandbox"}), "too many tables")
    assert open_one(json={"game": "sandbox"}, headers=coming_from("192.0.2.1")).status_code == 201


@pytest.mark.parametrize("route", ["lab/rooms", "replays"])
def test_a_new_lab_room_or_replay_displaces_only_its_clients_own_idle_one(limited, route):
    base = limited(lab_rooms=1, replays=1)
    body = Shell().play_out().room.record() if route == "replays" else {"rules": SOURCE}

    def add(number, **more):
        return http.post(f"{base}/api/{route}", content=json.dumps(body, indent=number), **more)

    def greet(sockets, opened):
        client = Client(sockets.enter_context(dial(base, opened["room"])))
        client.send({"type": "hello", "token": opened.get("token")})
        return client.until("welcome", "refusal")["type"]

    theirs = add(0, headers=coming_from("192.0.2.1")).json()
    first, second = add(1).json(), add(2).json()
    with ExitStack() as sockets:
        greetings = [greet(sockets, each) for each in (theirs, first, second)]
        assert greetings == ["welcome", "refusal", "welcome"]
        assert_told_to_wait(add(3), "Close one of")


def test_sockets_are_counted_at_the_node_that_they_come_to_and_not_again(limited):
    holder, other = limited(sockets=2), limited(sockets=2)
    room = open_room(holder)["room"]
    with ExitStack() as crowd:
        for base in (other, other, holder, holder):
            crowd.enter_context(seated(base, room, None))
        for base in (other, holder):
            with dial(base, room) as extra, pytest.raises(ConnectionClosed, match="too many"):
                extra.recv(PATIENCE)


def test_a_message_too_soon_changes_nothing_and_a_flood_is_hung_up_on(limited):
    base = limited(socket_messages=Rate(1, HARDLY))
    room = open_room(base)
    with seated(base, **room) as client:
        before = client.update["view"]
        move = {"action": "play", "cards": before["offers"][0]["cards"][:1], "value": None}
        client.send({"type": "play", "id": "mine", "seat": 0, "decision": 0, "move": move})
        refusal = client.until("refusal", "update")
        assert (refusal["code"], refusal["id"]) == ("too_fast", "mine")
        with pytest.raises(ConnectionClosed, match="1008"):
            for _ in range(10 * gate.TOLERATED.burst):
                client.send({"type": "undo", "id": "again"})
            client.until("nothing")
    with seated(base, **room) as client:
        assert client.update["view"] == before


def test_one_address_cannot_use_up_a_tables_requests_to_join(live_server, monkeypatch):
    monkeypatch.setattr(stored_room, "JOINS_FROM_A_CLIENT", Rate(1, HARDLY))
    base = live_server(GAMES)
    room = open_room(base, opponents="friends", name="Ann")["room"]

    def join(address, name):
        with dial(base, room, additional_headers=coming_from(address)) as socket:
            client = Client(socket)
            client.send({"type": "hello", "token": None})
            client.until("chat")
            client.send({"type": "join", "name": name, "sit": False})
            return client.until("refusal", "chat").get("code")

    asked = [("10.0.0.1", "Mal"), ("10.0.0.1", "Max"), ("10.0.0.2", "Bo")]
    assert [join(*each) for each in asked] == [None, "too_fast", None]


def test_whoever_never_gets_to_the_point_is_hung_up_on(live_server, monkeypatch):
    base = live_server(GAMES)
    room = open_room(base)
    with seated(base, **room) as player:
        monkeypatch.setattr(gate, "HELLO_SECONDS", 0.2)
        monkeypatch.setattr(stragglers, "HEADERS_SECONDS", 0.2)
        with dial(base, room["room"]) as mute, pytest.raises(ConnectionClosed, match="No hello"):
            mute.send('{"type": "look", "seat": 0}')
            Client(mute).until("nothing")
        port = int(base.rpartition(":")[2])
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as slow:
            slow.sendall(b"GET / HTTP/1.1\r\nHost: loc")
            assert slow.recv(1) == b""
        assert player.play("rules")["type"] == "accepted"


def test_a_client_in_debt_for_work_is_refused_more_and_its_cheap_table_plays_on(limited):
    base = limited(work=Rate(1e-6, 1e-6))
    room, check = open_room(base), partial(http.post, f"{base}/api/lab/check", content=SOURCE)
    assert_told_to_wait(check(), "work on rules")
    assert_told_to_wait(http.post(f"{base}/api/lab/rooms", json={"rules": SOURCE}), "work on rules")
    assert check(headers=coming_from("192.0.2.1")).status_code == 200
    with seated(base, **room) as client:
        assert client.play("rules")["type"] == "accepted"
