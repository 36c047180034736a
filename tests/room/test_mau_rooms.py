"""What rooms do for Mau: chances that lapse, the host's end, and rules that come from outside."""

import json

import cardwright
from cardwright.room import Room
from cardwright.room.company import Clocks
from cardwright.room.lapses import LAPSE_SECONDS
from cardwright.room.log import read_entry
from cardwright.room.protocol import Accepted, EndMatch, Hello, Play, Refusal
from cardwright.table import Move
from tests.engines.mau.test_match import Library
from tests.room.friends import Friends
from tests.room.shell import Shell

# While it is seat 1's turn, seat 0 may play anything.
CHANCE = """if (currplayerturn == 0 && !memory.put('begun', 1)) currplayerid = 1;
    if (currplayerid == 1 && !currturn) possible.add(new CKarte(-1, -1, 0, 0))"""
SURE_WIN = [
    "//#Start\nstartcount[0] = 1; currplayerid = 0",
    "if (!currturn) possible.add(new CKarte(-1, -1))",
]


def mau(*rules):
    return cardwright.load("mau", rules=list(rules)).with_rulebook(Library())


def labels(shell):
    return [offer.label for offer in shell.latest().view.offers]


def adopt(shell, value):
    play = Play(f"adopt {value}", 0, shell.latest().decision, Move("adopt", (), value))
    return shell.send("me", play)[-1]


def test_bots_wait_for_a_person_who_can_play_out_of_turn_until_the_room_declines_for_them():
    shell, now = Shell.__new__(Shell), 0
    shell.attend(Room(mau(CHANCE), players=3, seed=1, clock=lambda: now))
    assert (labels(shell), shell.tasks) == (["Play", "Let it go"], [])
    now = LAPSE_SECONDS - 1
    shell.deliver(shell.room.wake())
    assert (shell.room.alarm, shell.tasks) == (LAPSE_SECONDS, [])
    now = LAPSE_SECONDS
    shell.deliver(shell.room.wake())
    assert (labels(shell), [task.seat for task in shell.tasks]) == ([], [1])
    assert shell.room.record()["commands"] == [{"seat": 0, "action": "next"}]
    assert shell.room.alarm is None


def test_at_a_shared_table_a_chance_lapses_only_while_somebody_is_there():
    table = Friends("Bo", game=mau(CHANCE)).start()
    for who in ("me", "Bo"):
        table.drop(who)
    table.wait(30)
    assert table.commands() == []
    table.arrive("Bo")
    table.wait(LAPSE_SECONDS)
    assert table.commands() == [{"seat": 0, "action": "next"}]


def test_a_turn_timer_does_not_show_who_can_play_out_of_turn():
    table = Friends("Bo", game=mau(CHANCE), timer=30).start()
    assert labels(table) == ["Play", "Let it go"]
    assert [seat for seat, _ in table.last(Clocks, "Bo").left] == [1]


def test_a_match_that_never_comes_back_to_a_person_is_ended_with_its_rules_shown(monkeypatch):
    monkeypatch.setattr("cardwright.room.stops.MAX_BOT_RUN", 20)
    shell = Shell(mau("currplayerid ||= 1"), players=3)
    shell.run_bots()
    update = shell.latest()
    assert (update.view.over, update.stop) == (True, None)
    assert update.view.house_rules[0].text == "currplayerid ||= 1"


def test_only_the_host_ends_a_match_and_a_resent_request_applies_once():
    table = Friends("Bo", game=mau()).start()
    assert table.objection("Bo", EndMatch("a")) == "Only the host can do that."
    assert Accepted("b") in table.send("me", EndMatch("b"))
    assert table.latest("Bo").view.over
    assert table.company("Bo").phase == "ended"
    table.restart()
    table.arrive("me")
    assert table.send("me", EndMatch("b")) == [Accepted("b")]
    assert table.commands() == [{"seat": 0, "action": "end"}]


def test_no_other_game_can_be_ended_and_no_onlooker_can_end_one():
    assert isinstance(Shell().send("me", EndMatch("a"))[-1], Refusal)
    shell = Shell(mau())
    shell.send("stranger", Hello(None))
    assert isinstance(shell.send("stranger", EndMatch("a"))[-1], Refusal)
    assert not shell.room.ended


def test_a_room_comes_back_from_its_log_with_its_adopted_and_suspended_rules_and_no_library():
    rules = [*SURE_WIN, "for (;;);"]
    shell = Shell(mau(*rules))
    shell.decide()
    assert isinstance(adopt(shell, "library:1"), Accepted)
    shell.decide()
    adopt(shell, "\nnothing()")
    log = [read_entry(json.loads(json.dumps(each.to_json()))) for each in shell.room.unsaved]
    again = Room.restore(cardwright.load("mau", rules=rules), log)
    assert again.record() == shell.room.record()
    standings = [rule.standing for rule in shell.latest().view.house_rules]
    assert standings == ["in force", "in force", "suspended", "in force", "suspended"]


def test_undo_takes_back_an_adoption():
    shell = Shell(mau(*SURE_WIN))
    shell.decide()
    adopt(shell, "Random")
    shell.undo()
    assert (labels(shell), len(shell.latest().view.house_rules)) == (["Add a rule"], 2)
