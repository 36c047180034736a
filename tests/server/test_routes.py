from random import Random

import pytest

import cardwright
from cardwright import catalog
from cardwright.room.reel import MAX_RULES_BYTES
from cardwright.service.reading import MAX_RULES_BODY_BYTES
from tests.conftest import serving
from tests.room.sandbox import line_with, sandbox
from tests.server.client import http, open_room, seated


@pytest.fixture(scope="module")
def base():
    with serving(
        {"sandbox": sandbox(), "broken": sandbox(faultWith=2)}, limit_scale=100
    ) as address:
        yield address


def test_by_default_the_bundled_games_are_served(live_server):
    base = live_server()
    assert http.get(f"{base}/healthz").json() == {"status": "ok"}
    assert [entry["game"] for entry in http.get(f"{base}/api/games").json()] == catalog.showcase()


def test_there_are_no_pages_that_load_from_a_cdn(base):
    for path in ("docs", "redoc", "openapi.json"):
        assert http.get(f"{base}/{path}").status_code == 404


def test_rooms_and_tokens_owe_nothing_to_the_seed(base):
    secrets = [secret for _ in range(2) for secret in open_room(base, seed=1).values()]
    assert len(set(secrets)) == 4
    assert min(map(len, secrets)) >= 22


def test_a_room_is_set_up_as_asked(base):
    room = open_room(base, players=3, options={"rounds": 1}, opponents="hotseat")
    with seated(base, **room) as client:
        assert client.welcome["yours"] == [0, 1, 2]
        assert client.welcome["options"] == [["rounds", 1]]


def test_any_64_bit_seed_deals_what_the_library_deals(base):
    for seed in (0, 2**63 - 1, -(2**63)):
        for spelling in (seed, str(seed)):
            with seated(base, **open_room(base, seed=spelling)) as client:
                assert client.update["view"] == sandbox().start(seed=seed).view(0).to_json()


def test_a_bad_request_is_answered_in_plain_words(base):
    for fields, status, words in [
        ({"game": "sandbx"}, 404, "did you mean sandbox?"),
        ({"game": "../sandbox.ges"}, 404, "no game called"),
        ({"game": 7}, 400, "game must be text"),
        ({"player": 2}, 400, "did you mean players?"),
        ({"players": True}, 400, "players must be a whole number"),
        ({"players": 0}, 400, "players"),
        ({"players": 10**30}, 400, "players"),
        ({"seed": 2**63}, 400, "seed must be a whole number"),
        ({"seed": "lucky"}, 400, "seed must be a whole number"),
        ({"seed": "9" * 5000}, 400, "seed must be a whole number"),
        ({"seed": 1.5}, 400, "seed must be a whole number"),
        ({"opponents": "ghosts"}, 400, '"bots" or "hotseat"'),
        ({"options": []}, 400, "options must be an object"),
        ({"options": {"mischief": True}}, 400, "no option mischief"),
        ({"options": {"rounds": 2}}, 400, "rounds must be one of: 1, 3"),
        ({"options": {"rounds": True}}, 400, "rounds must be one of: 1, 3"),
        ({"game": "x" * MAX_RULES_BODY_BYTES}, 413, "larger than"),
        ({"rules": "on on"}, 400, "either game"),
        ({"game": None, "rules": "on on"}, 422, "line 1"),
        ({"game": None, "rules": " " * (MAX_RULES_BYTES + 1)}, 413, "256 KiB"),
        ({"timer": 30}, 400, "Only a table for friends"),
        ({"opponents": "friends"}, 400, "A name has 1 to 24"),
        ({"opponents": "friends", "name": "Ada", "seed": 1}, 400, "takes no seed"),
        ({"opponents": "friends", "name": "Ada", "timer": 0}, 400, "The timer is from 5"),
        ({"opponents": "friends", "name": "Ada", "players": 7}, 400, "for 2 or 3 players"),
        ({"opponents": "friends", "name": "Ada", "game": "broken"}, 422, "stopped the game"),
    ]:
        response = http.post(f"{base}/api/rooms", json={"game": "sandbox"} | fields)
        assert response.status_code == status, fields
        assert words in response.json()["error"]


def test_a_body_that_is_not_a_json_object_is_refused(base):
    for body in (b"", b"game=sandbox", b"\xff\xfe", b"[" * 10_000, b'"sandbox"'):
        response = http.post(f"{base}/api/rooms", content=body)
        assert (response.status_code, list(response.json())) == (400, ["error"])


def test_a_fault_at_the_start_names_its_line(base):
    response = http.post(f"{base}/api/rooms", json={"game": "broken"})
    assert response.status_code == 422
    stop = response.json()["stop"]
    assert stop["line"] == line_with("count: 98")
    assert "count: 98" in stop["source"]
    assert f"line {stop['line']}" in response.json()["error"]


def test_only_this_sites_pages_may_open_a_room(base):
    for origin, status in [(base, 201), ("https://elsewhere.example", 403), ("null", 403)]:
        headers = {"Origin": origin}
        response = http.post(f"{base}/api/rooms", json={"game": "sandbox"}, headers=headers)
        assert response.status_code == status


def test_the_record_waits_until_the_game_is_over(base):
    room = open_room(base)
    address = f"{base}/api/rooms/{room['room']}/record"
    assert http.get(address).status_code == 409
    with seated(base, **room) as client:
        last = client.play_out(Random(0))
    assert cardwright.replay(http.get(address).json()).view(0).to_json() == last["view"]
    assert http.get(f"{base}/api/rooms/nowhere/record").status_code == 404
