import gc

import pytest

import cardwright
from cardwright.room.audience import PAST_EVENTS
from cardwright.room.protocol import Accepted, Hello, Look, Undo, Update
from tests.engines.cards.sketch import source
from tests.room.shell import Shell, kinds


def endless():
    return cardwright.load_source(source(go="emit Log('went')"))


def test_undo_takes_back_my_last_decision_and_all_that_followed():
    shell = Shell(players=3)
    shell.play()
    shell.run_bots()
    before, record = shell.latest(), shell.room.record()
    shell.play()
    shell.run_bots()
    newest = shell.latest().decision
    update, _ = shell.undo()
    assert (update.reset, update.events, update.view) == (True, (), before.view)
    assert update.decision > newest
    assert shell.room.record() == record


def test_there_is_nothing_to_undo_before_a_decision_and_a_button_is_no_decision():
    shell = Shell(mischief=True)
    shell.play("rules")
    shell.play("beg")
    assert not shell.latest().can_undo
    assert shell.undo()[0].code == "no_undo"
    shell.play()
    shell.play("rules")
    assert shell.latest().can_undo
    assert not shell.undo()[0].can_undo
    assert [command["action"] for command in shell.room.record()["commands"]] == ["beg"]


def test_a_bots_late_answer_and_my_own_late_move_are_dropped_after_undo():
    shell = Shell()
    late = shell.command()
    shell.play()
    shell.undo()
    shell.run_bots()
    assert shell.send("me", late)[0].code == "stale"
    assert shell.room.record()["commands"] == []


def test_a_resent_undo_applies_once():
    shell = Shell().play_out()
    assert kinds(shell.send("me", Undo("u"))) == [Update, Accepted]
    record = shell.room.record()
    assert shell.send("me", Undo("u")) == [Accepted("u")]
    assert shell.room.record() == record


def test_bots_answer_the_same_move_the_same_way_after_undo():
    shell = Shell(players=3, others="picky").play_out()
    record = shell.room.record()
    for _ in range(3):
        shell.undo()
    assert not shell.room.ended
    assert shell.play_out().room.record() == record


@pytest.mark.parametrize("action", ["fault", "stall"])
def test_undo_revives_a_stopped_game(action):
    shell = Shell(mischief=True)
    shell.play(action)
    assert (shell.latest().can_undo, shell.undo()[0].stop) == (True, None)
    assert cardwright.replay(shell.play_out().room.record()).over


def test_a_spectator_sees_an_undo_and_cannot_make_one():
    shell = Shell()
    shell.play()
    assert not shell.send("guest", Hello(None))[1].can_undo
    assert shell.undo("guest")[0].code == "not_your_seat"
    shell.undo()
    assert (len(shell.updates("guest")), shell.latest("guest").reset) == (2, True)


def test_in_hot_seat_undo_takes_back_one_persons_move_and_shows_no_other_hand():
    shell = Shell(opponents="hotseat")
    shell.play()
    shell.send("me", Look(1))
    shell.play()
    assert shell.undo()[0].view.to_act == (1,)
    view = shell.undo()[0].view
    assert (view.to_act, view.seat) == ((0,), 1)


def matches_alive():
    gc.collect()
    return sum(isinstance(each, cardwright.Match) for each in gc.get_objects())


def test_a_long_match_keeps_few_forks_and_goes_back_to_its_start():
    shell, records = Shell(endless()), []
    alive = matches_alive()
    for _ in range(120):
        records.append(shell.room.record())
        shell.decide()
        shell.run_bots()
    assert matches_alive() - alive <= 6
    while shell.latest().can_undo:
        shell.undo()
        assert shell.room.record() == records.pop()
    assert records == []


def test_a_reset_carries_the_latest_events_and_no_more():
    shell = Shell(endless())
    for _ in range(PAST_EVENTS // 4):
        shell.decide()
        shell.run_bots()
    update = shell.send("again", Hello(shell.room.token))[1]
    events = cardwright.replay(shell.room.record()).events(0)
    assert len(events) > PAST_EVENTS
    assert (update.events, update.past) == ((), tuple(events[-PAST_EVENTS:]))


def test_a_long_match_keeps_only_its_recent_past_in_memory():
    def objects_after(moves):
        for _ in range(moves):
            shell.decide()
            shell.run_bots()
            shell.room.unsaved.clear()
            del shell.inboxes["me"][:-2]
        gc.collect()
        return sum(type(each).__name__ in ("Beat", "Acted") for each in gc.get_objects())

    shell = Shell(endless())
    assert objects_after(160) == objects_after(160)
