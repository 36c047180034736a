"""Several seats to act at once, and seats that others play."""

import cardwright
from cardwright.room import stops
from cardwright.room.protocol import Accepted
from tests.engines.cards.sketch import OFFER, source
from tests.room.sandbox import short_game
from tests.room.shell import Shell


def hearts():
    return Shell(short_game("hearts"), players=4)


def passers(shell):
    return [each["seat"] for each in shell.room.record()["commands"] if each["action"] == "pass"]


def test_bots_that_choose_at_once_are_each_asked_once_in_any_order():
    shell = hearts()
    first, second, third = shell.tasks
    shell.tasks.clear()
    for task in (third, first, second):
        shell.deliver(shell.room.bot_answered(task, task.run()))
    assert (passers(shell), shell.tasks) == ([3, 1, 2], [])
    assert {update.decision for update in shell.updates()} == {0}
    assert isinstance(shell.decide()[-1], Accepted)


def test_undoing_my_pass_asks_again_only_the_bots_that_passed_after_me():
    shell = hearts()
    early = shell.tasks.pop(0)
    shell.deliver(shell.room.bot_answered(early, early.run()))
    shell.decide()
    shell.run_bots()
    shell.undo()
    assert (passers(shell), [task.seat for task in shell.tasks]) == ([1], [2, 3])
    assert shell.play_out().latest().view.over


def test_a_bot_that_could_act_for_ever_waits_for_the_person_who_is_thinking():
    turn = f"{OFFER}, finishTurn: true])\n{OFFER}, player: 1, now: true, consumable: #never])"
    shell = Shell(cardwright.load_source(source(turn=turn)))
    shell.run_bots()
    assert (len(shell.room.record()["commands"]), shell.room.ended) == (stops.MAX_BOT_RUN, False)


def played_by(owner, controller):
    prepare = f":board.setcontroller(player: {owner}, controller: {controller})"
    last = "if :board.roundnumber() = 26 { emit EndGame() }"
    return Shell(cardwright.load_source(source(prepare=prepare, go=last)), players=4)


def test_a_person_whose_seat_a_bot_plays_watches_to_the_end():
    shell = played_by(owner=0, controller=2)
    shell.run_bots()
    assert (shell.latest().view.over, shell.latest().stop) == (True, None)
    assert {command["seat"] for command in shell.room.record()["commands"]} == {1, 2, 3}


def test_no_bot_is_asked_about_a_seat_that_a_person_plays():
    shell = played_by(owner=2, controller=0).play_out()
    assert {command["seat"] for command in shell.room.record()["commands"]} == {0, 1, 3}
