"""Rooms outlive their server, move between nodes, and never say more than the database has."""

import asyncio
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

import cardwright
from cardwright.room import Room
from cardwright.server import stored_room
from cardwright.server import venues as venues_module
from cardwright.server.node import Node
from cardwright.server.tables import Crowded, Tables
from cardwright.server.venues import Threads, Venues
from cardwright.store import Holder, Store
from tests.conftest import serving
from tests.room.sandbox import SOURCE, sandbox
from tests.server.client import PATIENCE, Client, dial, http, open_room, seated

GAMES = {"sandbox": sandbox()}


def share(base, **fields):
    return open_room(base, opponents="friends", name="Ada", **fields)


@contextmanager
def arriving(base, room, token=None):
    with dial(base, room, max_queue=None) as socket:
        client = Client(socket)
        client.send({"type": "hello", "token": token})
        client.token = token or client.until("admission")["token"]
        client.company = client.until("company")
        yield client


def begin(host, guest):
    guest.send({"type": "join", "name": "Bo", "sit": True})
    guest.send({"type": "ready", "ready": True})
    while not any(each["ready"] for each in host.until("company")["guests"]):
        pass
    host.send({"type": "start"})
    for client in (host, guest):
        client.until("update")


def lay_card(client):
    while client.update["view"]["seat"] not in client.update["view"]["to_act"]:
        client.until("update")
    return client.play("play", client.update["view"]["offers"][0]["cards"][:1])


def hung_up(client):
    with pytest.raises(ConnectionClosed):
        client.until("nothing")


def test_every_kind_of_room_survives_a_restart(database_url):
    with serving(GAMES, database=database_url) as base:
        solo, waiting = open_room(base, options={"rounds": 1}), share(base, public=True)
        shared = share(base, game=None, rules=SOURCE.replace("'Sandbox'", "'Mine'"))
        with arriving(base, **shared) as host, arriving(base, shared["room"]) as guest:
            begin(host, guest)
            lay_card(host)
            guest.send({"type": "say", "id": "1", "text": "Ünd so?"})
            guest.until("accepted")
    # The rules are the room's own, so the next server need not have the game.
    with serving({}, database=database_url) as base:
        with seated(base, **solo) as client:
            assert client.welcome["options"] == [["rounds", 1]]
            assert client.play_out(Random(0))["view"]["over"]
        with arriving(base, **waiting) as client:
            assert (client.company["phase"], client.company["you"]) == ("waiting", 0)
            assert [row["room"] for row in http.get(f"{base}/api/lobby").json()] == [
                waiting["room"]
            ]
        with arriving(base, shared["room"], guest.token) as again:
            assert again.until("chat")["remarks"][-1] == {"name": "Bo", "text": "Ünd so?"}
            assert again.until("update")["view"] == guest.update["view"]
            assert lay_card(again)["type"] == "accepted"
        assert "'Mine'" in http.get(f"{base}/api/rooms/{shared['room']}/rules").json()["rules"]


def test_a_shared_games_record_waits_for_its_end_and_outlasts_the_rematch(live_server):
    base = live_server(GAMES)
    room = share(base)
    address = f"{base}/api/rooms/{room['room']}"
    assert http.get(f"{address}/record").status_code == 409
    with arriving(base, **room) as host:
        host.send({"type": "start"})
        host.until("update")
        assert http.get(f"{address}/record?game=1").status_code == 409
        last = host.play_out(Random(0))
        assert http.get(address).json()["listing"]["winners"] == [1]
        host.send({"type": "ready", "ready": True})
        host.until("welcome")
    assert cardwright.replay(http.get(f"{address}/record").json()).view(0).to_json() == last["view"]
    answers = [http.get(f"{address}/record?game={n}").status_code for n in ("1", "2", "0", "x")]
    assert answers == [200, 409, 409, 400]


def test_players_on_two_nodes_share_a_table_and_play_on_when_its_holder_goes(database_url):
    with serving(GAMES, database=database_url) as second, ExitStack() as first_node:
        first = first_node.enter_context(serving(GAMES, database=database_url))
        room = share(first)
        with arriving(first, **room) as host, arriving(second, room["room"]) as guest:
            begin(host, guest)
            assert [lay_card(each)["type"] for each in (host, guest)] == ["accepted"] * 2
            first_node.close()
            hung_up(guest)
        with seated(second, **room) as host, seated(second, room["room"], guest.token) as guest:
            for client in (host, guest) * 2:
                assert lay_card(client)["type"] == "accepted"
        assert len(http.get(f"{second}/api/rooms/{room['room']}/record").json()["commands"]) == 6


def test_a_node_that_has_lost_a_room_acknowledges_nothing(database_url, live_server):
    base = live_server(GAMES, database=database_url)
    room = open_room(base, opponents="hotseat")
    store = Store(database_url)
    with seated(base, **room) as client:
        with store.transaction() as connection:
            connection.execute(text("UPDATE rooms SET node = NULL"))
        told, before = len(client.frames), client.update
        client.submit("play", client.update["view"]["offers"][0]["cards"][:1])
        hung_up(client)
        assert len(client.frames) == told
    with seated(base, **room) as client:
        assert client.update["view"] == before["view"]
    store.close()


def test_while_the_database_is_down_moves_are_refused_and_afterwards_play_goes_on(
    postgres, postgres_url, live_server
):
    base = live_server(GAMES, database=postgres_url)
    room = open_room(base, opponents="hotseat")
    with seated(base, **room) as client:
        before = client.update
        postgres.stop(crash=True)
        refusal = lay_card(client)
        assert (refusal["code"], client.update) == ("unsaved", before)
        assert refusal["id"] and "database" in refusal["reason"]
        hung_up(client)
    with dial(base, room["room"]) as socket:
        assert Client(socket).until("refusal")["code"] == "unsaved"
    assert http.post(f"{base}/api/rooms", json={"game": "sandbox"}).status_code == 503
    postgres.start()
    deadline = time.monotonic() + PATIENCE
    while http.get(f"{base}/healthz").status_code != 200:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    with seated(base, **room) as client:
        assert client.update["view"] == before["view"]
        assert lay_card(client)["type"] == "accepted"


def test_a_log_that_no_longer_replays_says_so(tmp_path):
    url = f"sqlite:///{tmp_path / 'rooms.db'}"
    with serving(GAMES, database=url) as base:
        room = open_room(base)
        with seated(base, **room) as client:
            client.play_out(Random(0))
    store = Store(url)
    with store.transaction() as connection:
        other = SOURCE.replace("players[:last]", "players[:first]").encode()
        connection.execute(text("UPDATE rules SET source = :other"), {"other": other})
    store.close()
    with serving(GAMES, database=url) as base, dial(base, room["room"]) as socket:
        assert "diverges by move 6" in Client(socket).until("refusal")["reason"]
        assert http.get(f"{base}/api/rooms/{room['room']}/record").status_code == 422


def test_a_table_whose_log_is_full_takes_no_more_but_can_be_seen(live_server, monkeypatch):
    monkeypatch.setattr(stored_room, "MAX_ENTRIES", 3)
    base = live_server(GAMES)
    with seated(base, **open_room(base)) as client:
        assert lay_card(client)["code"] == "not_allowed"


def test_an_idle_room_leaves_memory_and_its_lease_but_an_occupied_one_stays(tmp_path):
    async def scenario():
        store, venues = Store(str(tmp_path / "rooms.db")), Venues()
        tables = Tables(store, Node(store, "here"), venues, limit=2, idle_seconds=0.5)
        other = Tables(store, Node(store, "there"), venues)
        open_one = partial(tables.open, partial(Room, sandbox()), SOURCE, custom=False)
        async with tables.running(), other.running():
            occupied, _ = await open_one()
            (await tables.locate(occupied)).join()
            idle, _ = await open_one()
            (connection, _), live = (await tables.locate(idle)).join(), await tables.locate(idle)
            with pytest.raises(Crowded):
                await open_one()
            live.leave(connection)
            async with asyncio.timeout(PATIENCE):
                while isinstance(await other.locate(idle), Holder):
                    await asyncio.sleep(0.05)
            assert (len(tables), len(other)) == (1, 1)
            assert (await other.locate(occupied)).address == "here"
        await venues.aclose()
        store.close()

    asyncio.run(scenario())


def test_a_busy_server_runs_its_own_games_in_workers(live_server, monkeypatch):
    monkeypatch.setattr(venues_module, "ROOMS_ON_THREADS", 0)
    monkeypatch.setattr(Threads, "submit", None)
    base = live_server({"hearts": cardwright.load("hearts", deals=1)})
    room = open_room(base, "hearts", options={"target": 50})
    with seated(base, **room) as client:
        assert client.play_out(Random(0))["view"]["over"]
    record = http.get(f"{base}/api/rooms/{room['room']}/record").json()
    assert record["options"] == {"deals": 1, "target": 50}
