import gc
import json
from pathlib import Path

import pytest

import cardwright
from cardwright import RecordError
from cardwright.engines.tabletop import retrace
from cardwright.engines.tabletop.facts import Happening
from cardwright.engines.tabletop.record import FORMAT
from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CY,
    JUDGE,
    NOT_STARTED,
    OK,
    VIEWERS,
    WATCHER,
    Scene,
    event,
)

STORED = sorted(Path(__file__).with_name("records").glob("format-*.json"))


def played():
    scene = Scene()
    scene.draw(3)
    scene.session.set_time(61.5)
    scene.session.reconnect(BO)
    scene.do(ANN, "SHUFFLE")
    scene.do(BO, "ROLL_DIE", sides=20)
    scene.do(CY, "LEAVE_GAME")
    return scene


def test_the_public_api_plays_a_game():
    session = cardwright.load("tabletop").start(players=2, seed=7)
    assert isinstance(session, cardwright.TabletopSession) and session.players == 2
    assert session.apply(0, {"type": "DRAW_CARDS", "number": 7}).code == NOT_STARTED
    for player in (0, 1):
        session.apply(player, {"type": "DECK_SELECT", "deck": "40 Ember Fox"})
        session.apply(player, {"type": "READY_START", "ready": True})
    assert session.apply(0, {"type": "DRAW_CARDS", "number": 7}).code == OK
    hand = session.view(0).to_json()["player_list"][0]["zone_list"][3]
    assert (hand["name"], len(hand["card_list"])) == ("hand", 7)
    assert session.events(None)[-1].to_json() == {"event_list": [event("DrawCards", 0, number=7)]}


@pytest.mark.parametrize(
    ("options", "start", "words"),
    [
        ({"starting_life": 3}, {}, "did you mean starting_life_total"),
        ({"max_players": 0}, {}, "1 to 16 players"),
        ({"spectators_allowed": "yes"}, {}, "true or false"),
        ({}, {"players": 17}, "1 to 16 players"),
        ({}, {"players": 0}, "at least one player"),
        ({"max_players": 2}, {"players": 3}, "has 2 seats"),
        ({}, {"seed": "7"}, "whole number"),
        ({}, {"players": 2, "names": ["Ann"]}, "1 names for 2 players"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(options, start, words):
    with pytest.raises(ValueError, match=words):
        cardwright.load("tabletop", **options).start(**start)


def test_nobody_views_through_an_id_that_is_not_here():
    session = played().session
    for asking in (lambda: session.view(CY), lambda: session.view(-1), lambda: session.events(9)):
        with pytest.raises(ValueError, match="nobody at this table"):
            asking()


def test_the_time_is_in_snapshots_and_never_runs_backwards():
    session = played().session
    for seconds in (70, 80, 5):
        session.set_time(seconds)
    assert session.view(ANN).seconds_elapsed == 80
    times = [each["seconds"] for each in session.record()["commands"] if each["kind"] == "time"]
    assert times == [61, 80]
    with pytest.raises(ValueError, match="the time must be"):
        session.set_time(float("nan"))


def test_a_record_replays_exactly_and_plays_on():
    session = played().session
    again = cardwright.replay(json.loads(json.dumps(session.record())))
    assert again.take_news() == []
    for table in (session, again):
        table.apply(ANN, {"type": "MULLIGAN", "number": 5})
    assert again.record() == session.record()
    assert all(again.events(viewer) == session.events(viewer) for viewer in (*VIEWERS, CY))
    assert len(list(retrace(session.record()))) == len(session.record()["commands"]) + 1


def test_a_seed_that_nobody_chose_is_too_large_to_search_for_and_survives_json():
    record = cardwright.load("tabletop").start(1).record()
    assert int(record["seed"]) > 2**64 and isinstance(record["seed"], str)
    assert cardwright.replay(record).record() == record


def test_the_current_format_has_a_stored_record():
    assert FORMAT in {json.loads(path.read_text("utf-8"))["format"] for path in STORED}


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_record_still_replays(path):
    """These files are never to be edited."""
    record = json.loads(path.read_text("utf-8"))
    assert cardwright.replay(record).digest() == record["digest"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda r: r.update(seed=2), "ends in another state"),
        (lambda r: r["commands"].pop(), "ends in another state"),
        (
            lambda r: r["commands"].pop(5),
            r"diverges at command 8 \(READY_START by player 0\): choose a deck",
        ),
        (lambda r: r["commands"][-1].update(refused=True), "accepted, but had been refused"),
        (lambda r: r["commands"][-1].update(player_id=77), "nobody at this table has the id 77"),
        (
            lambda r: r["commands"][-1].update(command={"type": "FLY"}),
            "damaged: command 17: unknown command",
        ),
        (lambda r: r["commands"].append(3), "command 18: kind must be"),
        (lambda r: r["commands"][0].pop("user"), "command 1: user is missing"),
        (lambda r: r.update(format=2), "a newer Cardwright"),
        (lambda r: r.pop("digest"), "digest is missing"),
        (lambda r: r.update(seed="x"), "seed must be"),
        (lambda r: r["options"].update(max_players=99), "options: a table seats"),
        (lambda r: r["lobby"].update(host=4), "the host is not a member"),
    ],
)
def test_a_record_that_is_damaged_or_diverges_says_so(damage, words):
    record = played().session.record()
    damage(record)
    with pytest.raises(RecordError, match=words):
        cardwright.replay(record)


def test_forgetting_frees_the_past_and_changes_no_answer():
    def happenings():
        return sum(type(each) is Happening for each in gc.get_objects())

    session = played().session
    viewers = (*VIEWERS, CY, None)
    before = [(session.witnessed(each), session.events(each)) for each in viewers]
    held = happenings()
    session.forget(1)
    assert happenings() <= held - 15
    assert [(session.witnessed(each), session.events(each)) for each in viewers] == before
    assert session.events(BO, before[1][0] - 1) == before[1][1][-1:]


def test_news_is_taken_once_and_reaches_one_who_has_just_left():
    scene = Scene()
    scene.session.take_news()
    scene.do(ANN, "KICK_FROM_GAME", player_id=BO)
    news = dict(scene.session.take_news())
    assert list(news) == [ANN, BO, CY, WATCHER, JUDGE]
    assert [each.kind for each in news[BO].event_list] == ["Kicked", "Leave"]
    assert scene.session.take_news() == []


def test_a_restarted_record_holds_the_lobby_and_nothing_of_the_last_game():
    scene = played()
    session = scene.session
    with pytest.raises(ValueError, match="only between games"):
        session.restart_record(5)
    scene.do(BO, "CONCEDE")
    scene.do(ANN, "SET_SIDEBOARD_LOCK", locked=False)
    plan = [{"card_name": "Ash0", "start_zone": "main", "target_zone": "side"}]
    scene.do(ANN, "SET_SIDEBOARD_PLAN", move_list=plan)
    scene.do(BO, "READY_START", ready=True)
    views = [session.view(viewer) for viewer in VIEWERS]
    session.restart_record(5)
    record = session.record()
    assert (record["seed"], record["commands"], "Cob" in json.dumps(record)) == (5, [], False)
    assert [session.events(viewer)[0].event_list for viewer in VIEWERS] == [
        (view,) for view in views
    ]
    assert session.join("Di", spectator=True) == 5
    session.apply(ANN, {"type": "READY_START", "force_start": True})
    assert "Ash0" in scene.names("sb")
    assert cardwright.replay(session.record()).view(ANN) == session.view(ANN)


def test_a_negative_number_of_batches_cannot_be_kept():
    session = Scene().session
    with pytest.raises(ValueError, match="negative"):
        session.forget(-1)
    assert session.witnessed(ANN) == len(session.events(ANN))
