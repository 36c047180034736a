"""Mau on a real server, with real script processes."""

import json
from random import Random

import cardwright
from tests.room.test_mau_rooms import SURE_WIN
from tests.server.client import http, open_room, seated

STUCK = "new Array(2 ** 32 - 1).sort()"


def win(client):
    (group, *_) = client.update["view"]["offers"][0]["groups"]
    assert client.play("play", group["cards"], group["destination"])["type"] == "accepted"


def test_a_rule_that_must_be_killed_harms_no_table_and_its_match_is_replayed(live_server):
    base = live_server({"mau": cardwright.load("mau", rules=SURE_WIN, rounds=2)})
    ours, theirs = (open_room(base, "mau", players=2) for _ in range(2))
    with seated(base, **ours) as spoiler, seated(base, **theirs) as neighbour:
        win(spoiler)
        spoiler.submit("adopt", value=STUCK)
        win(neighbour)
        neighbour.play("adopt", value="pack:draw-two")
        assert spoiler.until("accepted", "refusal")["type"] == "accepted"
        rule = spoiler.update["view"]["house_rules"][-1]
        assert (rule["standing"], "too long" in rule["trouble"]) == ("suspended", True)
        assert {each["standing"] for each in neighbour.update["view"]["house_rules"]} == {
            "in force"
        }
        assert spoiler.play_out(Random(1))["stop"] is None
    record = http.get(f"{base}/api/rooms/{ours['room']}/record")
    assert cardwright.replay(record.json()).over
    replay = http.post(f"{base}/api/replays", content=record.content)
    assert replay.status_code == 201, replay.text


def test_an_onlooker_is_sent_no_hand_no_secret_rule_and_no_seed(live_server):
    base = live_server({"mau": cardwright.load("mau", rules=SURE_WIN)})
    table = open_room(base, "mau", seed=987654321)
    with seated(base, **table) as player, seated(base, table["room"], None) as onlooker:
        win(player)
        player.play("adopt", value="// Whisper.\nif (currturn) mutter()")
        win(player)
        while onlooker.update["view"]["house_rules"][-1]["standing"] != "suspended":
            onlooker.until("update")
    told = "".join(onlooker.frames)
    assert [word for word in ("Whisper", "mutter", "startcount", "987654321") if word in told] == []
    zones = (z for frame in onlooker.frames[1:] for z in json.loads(frame)["view"]["zones"])
    assert {zone["id"] for zone in zones if any(card["face"] for card in zone["cards"])} == {
        "stack0"
    }


def test_the_server_declines_a_chance_that_is_left_too_long(live_server, monkeypatch):
    monkeypatch.setattr("cardwright.room.lapses.LAPSE_SECONDS", 0.05)
    monkeypatch.setattr("cardwright.room.lapses._SECONDS_TO_SHOW_A_MOVE", 0)
    rule = "if (currturn && currplayerid) possible.add(new CKarte(-1, -1, 0, 0))"
    base = live_server({"mau": cardwright.load("mau", rules=[rule])})
    with seated(base, **open_room(base, "mau", players=2, seed=1)) as player:
        player.play("take")
        asked = []
        while not asked or asked[-1][-1:] != ["Take a card"]:
            asked.append([offer["label"] for offer in player.until("update")["view"]["offers"]])
    assert asked[0] == ["Play", "Let it go"]
