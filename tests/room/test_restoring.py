import json
from dataclasses import replace
from pathlib import Path

import pytest

import cardwright
from cardwright.engines.cards.board import Board
from cardwright.room import Room, stops
from cardwright.room.log import Commanded, read_entry
from cardwright.room.protocol import Accepted, Hello, Undo
from cardwright.server.hosted_table import restore
from tests.room.sandbox import SOURCE, sandbox
from tests.room.shell import Shell

STORED = Path(__file__).parents[1] / "records" / "room-log-1"


def restart(shell, game):
    token = shell.room.token
    log = [read_entry(json.loads(json.dumps(entry.to_json()))) for entry in shell.room.unsaved]
    shell.room, shell.tasks = Room.restore(game, log), []
    shell.send("me", Hello(token))
    return shell


def test_commands_sent_again_after_a_restart_get_their_answers_and_apply_once():
    shell = Shell(mischief=True)
    rejected, undone = shell.command("meddle"), shell.command()
    answers = [shell.send("me", each)[-1] for each in (rejected, undone, Undo("u"))]
    shell.play()
    record = shell.room.record()
    restart(shell, sandbox(mischief=True))
    assert [shell.send("me", each) for each in (rejected, undone, Undo("u"))] == [
        [answer] for answer in answers
    ]
    assert shell.room.record() == record


def test_a_move_that_never_arrived_is_still_current_and_bots_go_on_as_they_would_have():
    shell, unbroken = Shell(players=3), Shell(players=3).play_out()
    shell.play("rules")
    shell.play()
    shell.run_bots()
    unsent = shell.command()
    assert isinstance(restart(shell, sandbox()).send("me", unsent)[-1], Accepted)
    assert shell.play_out().room.record() == unbroken.room.record()


def test_a_stop_that_the_commands_do_not_show_outlives_a_restart():
    shell = Shell()
    shell.room.halt(stops.BROKEN)
    assert restart(shell, sandbox()).latest().stop == stops.BROKEN


def test_running_out_of_memory_leaves_no_move_in_the_log_that_would_not_replay(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    shell = Shell()
    with monkeypatch.context() as patch, pytest.raises(cardwright.RulesError):
        patch.setattr(Board, "transfer", exhausted)
        shell.play()
    assert restart(shell, sandbox()).room.record()["commands"] == []


def test_a_log_that_diverges_says_so():
    log = Shell().play_out().room.unsaved
    other = cardwright.load_source(SOURCE.replace("players[:last]", "players[:first]"))
    with pytest.raises(cardwright.RecordError, match="diverges by move 6"):
        Room.restore(other, log)
    altered = [replace(e, seat=1) if isinstance(e, Commanded) else e for e in log]
    with pytest.raises(cardwright.RecordError, match="diverges by move 1"):
        Room.restore(sandbox(), altered)


@pytest.mark.parametrize("change", [{"format": 2}, {"kind": "teleported"}, {"extra": 1}])
def test_a_log_from_a_newer_release_is_refused(change):
    with pytest.raises(cardwright.RecordError, match=r"format 2|newer"):
        read_entry(Shell().room.unsaved[0].to_json() | change)


@pytest.mark.parametrize("name", ["solo", "shared"])
def test_logs_stored_in_format_1_still_open(name):
    stored = json.loads((STORED / f"{name}.json").read_text("utf-8"))
    room = restore(stored["rules"], stored["entries"])
    assert room.record()["digest"] == stored["digest"]
    greeting = room.receive("me", Hello(stored["token"])).letters
    assert [message.yours for _, message in greeting if message.type == "welcome"] == [(0,)]
