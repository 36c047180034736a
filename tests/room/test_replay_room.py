import json
from dataclasses import replace

import pytest

import cardwright
from cardwright import api
from cardwright.room import reel
from cardwright.room.protocol import AskHint, Hello, Look, Play, Position, Seek, Undo
from cardwright.server.replays import open_replay
from cardwright.table import Move
from cardwright.table.record import Record
from tests.engines.cards.sketch import Picture, go, start
from tests.room.sandbox import line_with, short_game
from tests.room.shell import Shell


def watch(record):
    room = open_replay(json.dumps(record).encode())
    room.receive("me", Hello(None))
    return lambda message: [letter for _, letter in room.receive("me", message).letters]


@pytest.fixture(scope="module")
def record():
    return Shell(short_game("hearts"), players=4).play_out().room.record()


def hands(view):
    zones = (zone for zone in view.zones if zone.id.startswith("hand"))
    return [sum(card.face is not None for card in zone.cards) for zone in zones]


def test_every_position_shows_what_that_seat_saw_then_in_whatever_order_it_is_sought(record):
    saved, send = Record.from_json(record), watch(record)
    views = [match.view(2) for match in api.retrace(api.recorded_game(saved), saved)]
    for position in reversed(range(len(views))):
        update, where = send(Seek(position, 2, False))
        assert (update.reset, update.view) == (True, replace(views[position], offers=()))
        assert where == Position(position, len(views) - 1, 2, False)


@pytest.mark.parametrize("all_hands", [False, True])
def test_a_step_forward_tells_the_events_that_lead_to_its_view(record, all_hands):
    send = watch(record)
    picture = Picture().follow(send(Seek(0, 1, all_hands))[0].past)
    for position in range(1, len(record["commands"]) + 1):
        update, _ = send(Seek(position, 1, all_hands))
        assert not update.reset
        assert picture.follow(update.events).matches(update.view)
    assert update.view.over


def test_all_hands_are_shown_only_when_asked_for(record):
    send = watch(record)
    assert hands(send(Seek(0, 3, False))[0].view) == [0, 0, 0, 13]
    assert hands(send(Seek(0, 3, True))[0].view) == [13, 13, 13, 13]


def test_a_replay_can_only_be_watched_and_only_within_its_length(record):
    send = watch(record)
    for message in (Play("a", 0, 0, Move("pass")), Undo("u"), AskHint(0, 0), Look(1)):
        assert send(message)[0].code == "over"
    for position, seat in [(-1, 0), (len(record["commands"]) + 1, 0), (0, -1), (0, 4)]:
        assert send(Seek(position, seat, False))[0].code == "malformed"


def test_a_running_match_cannot_be_wound_or_opened_up():
    (refusal,) = Shell().send("me", Seek(0, 0, True))
    assert refusal.code == "malformed"


def test_a_stopped_match_replays_to_its_stop():
    shell = Shell(mischief=True)
    shell.play("fault")
    send = watch(shell.room.record())
    assert send(Seek(0, 0, True))[0].stop is None
    assert send(Seek(1, 0, True))[0].stop.line == line_with("count: 99")


def test_a_seek_in_a_long_match_plays_only_a_few_commands_again(monkeypatch):
    match = start()
    for _ in range(1000):
        go(match)
    send, played, play = watch(match.record()), [], type(match).play
    monkeypatch.setattr(type(match), "play", lambda *given: played.append(play(*given)))
    assert send(Seek(990, 0, True))[0].view.round == 496
    assert 0 < len(played) < 32


def test_rules_that_work_too_hard_in_all_are_refused_though_each_move_is_allowed(monkeypatch):
    monkeypatch.setattr(reel, "MAX_WORK", 200_000)
    match = start(go="let mixed be (from 1 to 900)[:shuffle]\nemit Log('' + mixed[1])")
    watch(go(match).record())
    for _ in range(30):
        go(match)
    with pytest.raises(cardwright.RecordError, match="over 200,000 steps"):
        watch(match.record())
