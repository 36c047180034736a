import asyncio
import json

import pytest

from cardwright import catalog
from cardwright.room import reel
from cardwright.server.replays import Replays, open_replay
from cardwright.server.venues import Venues
from tests.conftest import serving
from tests.room.sandbox import sandbox
from tests.room.shell import Shell
from tests.server.client import Client, dial, http, open_room, seated

RECORD = Shell().play_out().room.record()


@pytest.fixture(scope="module")
def base():
    with serving({"sandbox": sandbox()}, limit_scale=100) as address:
        yield address


def altered(**changes):
    return json.dumps(RECORD | changes).encode()


def last_view(base, data):
    response = http.post(f"{base}/api/replays", content=data)
    assert response.status_code == 201, response.text
    with dial(base, response.json()["room"]) as socket:
        client = Client(socket)
        client.send({"type": "hello", "token": None})
        client.send({"type": "seek", "position": 6, "seat": 0, "all_hands": True})
        client.until("position")
        return client.update["view"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_saved_again_reads_as_the_clean_one(base, encoding):
    text = json.dumps(RECORD, indent=2).replace("\n", "\r\n")
    assert last_view(base, text.encode(encoding)) == last_view(base, altered())


BAD = {
    "empty": (b" \n", 422, "empty"),
    "cut short": (altered()[:-9], 422, "breaks at line 1"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff", 422, "not UTF-8 or UTF-16"),
    "other JSON": (b'{"name": "web"}', 422, "not a match record"),
    "deep": (b"[" * 100_000, 422, "nested too deeply"),
    "newer": (altered(format=2), 422, "a newer Cardwright"),
    "foreign": (altered(engine="chess"), 422, "engine 'chess'"),
    "mistyped": (altered(seed="1"), 422, "seed must be a whole number"),
    "no such table": (altered(players=99), 422, "for 2 or 3 players"),
    "broken rules": (altered(rules="on on"), 422, "line 1 of its rules"),
    "diverging": (altered(commands=RECORD["commands"][1:]), 422, "diverges at command 1"),
    "other digest": (altered(digest="0"), 422, "diverges"),
    "half a character": (altered(commands=[{"seat": 0, "action": "\ud800"}]), 422, "diverges"),
    "long rules": (altered(rules=" " * (reel.MAX_RULES_BYTES + 1)), 422, "256 KiB"),
    "long match": (altered(commands=RECORD["commands"] * 1000), 422, "6,000 moves"),
    "huge": (altered() + b" " * reel.MAX_RECORD_BYTES, 413, "at most 8 MiB"),
}


@pytest.mark.parametrize(("data", "status", "words"), BAD.values(), ids=BAD)
def test_a_bad_record_is_refused_with_its_cause(base, data, status, words):
    response = http.post(f"{base}/api/replays", content=data)
    assert response.status_code == status
    assert words in response.json()["error"]


def test_every_bundled_games_rules_are_small_enough_to_be_replayed():
    sizes = [catalog.locate(name).stat().st_size for name in catalog.bundled()]
    assert max(sizes) <= reel.MAX_RULES_BYTES


def test_the_record_is_withheld_again_when_undo_revives_the_game(live_server):
    base = live_server({"sandbox": sandbox(mischief=True)})
    room = open_room(base)
    address = f"{base}/api/rooms/{room['room']}/record"
    with seated(base, **room) as player:
        player.play("stall")
        assert "sandbox-record.json" in http.get(address).headers["content-disposition"]
        player.send({"type": "undo", "id": "u"})
        player.until("accepted")
        assert http.get(address).status_code == 409


@pytest.mark.parametrize("limits", [{"limit": 1}, {"work_limit": open_replay(altered()).work}])
def test_a_new_replay_takes_the_place_of_an_idle_one_but_not_of_one_being_watched(limits):
    async def scenario():
        venues = Venues()
        replays = Replays(venues, **limits)
        first = await replays.add(altered())
        assert await replays.add(altered()) == first
        second = await replays.add(altered(name="second"))
        assert replays.find(first) is None
        replays.find(second).join()
        assert await replays.add(altered(name="third")) is None
        await venues.aclose()

    asyncio.run(scenario())
