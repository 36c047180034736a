from dataclasses import replace

import pytest

import cardwright
from cardwright.room import stops
from cardwright.room.answers import REMEMBERED_COMMANDS
from cardwright.room.protocol import Accepted, Hello, Look, Refusal, Update, Welcome
from cardwright.table import Move
from tests.room.sandbox import line_with
from tests.room.shell import Shell, kinds


def names(welcome):
    return [(sitter.name, sitter.bot) for sitter in welcome.sitters]


def played(update):
    return next(zone.count for zone in update.view.zones if zone.id == "played")


def test_against_bots_the_token_holds_seat_zero():
    welcome, update = Shell(players=3, rounds=1).inboxes["me"]
    assert welcome.yours == (0,)
    assert names(welcome) == [("You", False), ("Wren", True), ("Finch", True)]
    assert welcome.options == (("rounds", 1),)
    assert (update.view.seat, update.reset) == (0, True)


def test_without_a_token_a_connection_only_watches():
    shell = Shell()
    welcome, update = shell.send("guest", Hello(None))
    assert welcome.yours == ()
    assert names(welcome) == [("Player 1", False), ("Wren", True)]
    assert (update.view.seat, update.view.offers) == (None, ())
    for message in (shell.command(), Look(0)):
        assert shell.send("guest", message)[0].code == "not_your_seat"


def test_another_rooms_token_claims_nothing():
    shell = Shell()
    for token in (Shell().room.token, "", "é"):
        (refusal,) = shell.send("guest", Hello(token))
        assert refusal.code == "not_your_seat"
    shell.play()
    assert shell.updates("guest") == []


def test_hello_comes_first_and_once():
    shell = Shell()
    assert shell.send("guest", shell.command())[0].code == "malformed"
    assert shell.send("me", Hello(None))[0].code == "malformed"
    assert kinds(shell.play()) == [Update, Accepted]


def test_a_second_tab_shares_the_seat():
    shell = Shell()
    shell.send("tab", Hello(shell.room.token))
    late = shell.command()
    assert kinds(shell.play(connection="tab")) == [Update, Accepted]
    assert shell.latest("me") == shell.latest("tab")
    assert shell.send("me", late)[0].code == "stale"


def test_a_seat_outlives_its_connection():
    shell = Shell()
    shell.play()
    shell.room.leave("me")
    told = len(shell.inboxes["me"])
    shell.run_bots()
    assert len(shell.inboxes["me"]) == told
    assert kinds(shell.send("again", Hello(shell.room.token))) == [Welcome, Update]
    assert played(shell.latest("again")) == 2
    assert kinds(shell.play(connection="again")) == [Update, Accepted]


def test_the_deal_is_shown_only_until_a_person_has_moved():
    shell = Shell()
    assert shell.send("early", Hello(None))[1].events[0].kind == "began"
    shell.play()
    assert shell.send("late", Hello(None))[1].events == ()


def test_updates_carry_each_event_once_and_each_bot_move_apart():
    shell = Shell(players=3).play_out()
    match = cardwright.replay(shell.room.record())
    updates = shell.updates()
    assert [event for update in updates for event in update.events] == list(match.events(0))
    actors = [[e.seat for e in update.events if e.kind == "acted"] for update in updates[1:]]
    assert actors == [[0], [1], [2]] * 3
    assert (updates[-1].view, updates[-1].stop) == (match.view(0), None)


def test_a_resent_move_applies_once():
    shell = Shell()
    command = shell.command()
    shell.send("me", command)
    shell.run_bots()
    shell.send("again", Hello(shell.room.token))
    record = shell.room.record()
    assert shell.send("again", command) == [Accepted(command.id)]
    assert shell.room.record() == record


def test_an_id_cannot_be_used_for_a_second_move():
    shell = Shell()
    (_, accepted) = shell.play("rules")
    assert shell.send("me", replace(shell.command(), id=accepted.id))[0].code == "malformed"


def test_a_move_resent_after_its_id_is_forgotten_is_stale():
    shell = Shell()
    first = shell.command()
    shell.send("me", first)
    for _ in range(REMEMBERED_COMMANDS):
        shell.play("rules")
    assert shell.send("me", first)[0].code == "stale"


def test_a_decision_number_rises_only_when_its_seat_acts_or_its_offers_change():
    shell = Shell(players=3)
    shell.play("rules")
    shell.play()
    shell.run_bots()
    # The start; Rules, which is no act; the card; a bot that changes nothing here; the next turn.
    assert [update.decision for update in shell.updates()] == [0, 0, 1, 1, 2]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"decision": 1}, "stale"),
        ({"decision": -1}, "stale"),
        ({"seat": 1}, "not_your_seat"),
        ({"seat": -1}, "not_your_seat"),
        ({"move": Move("cheat")}, "not_offered"),
        ({"move": Move("play", ("hand1/0",))}, "not_offered"),
        ({"move": Move("play")}, "malformed"),
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(change, code):
    shell = Shell()
    shell.send("guest", Hello(None))
    command, record = shell.command(), shell.room.record()
    (refusal,) = shell.send("me", replace(command, **change))
    assert (refusal.id, refusal.code) == (command.id, code)
    assert (shell.room.record(), shell.tasks, len(shell.updates("guest"))) == (record, [], 1)
    assert kinds(shell.send("me", command)) == [Update, Accepted]


def test_a_move_out_of_turn_is_refused():
    shell = Shell()
    spare = Move("play", shell.latest().view.offers[0].cards[1:2])
    shell.play()
    (refusal,) = shell.send("me", replace(shell.command(), move=spare))
    assert refusal.code == "not_your_turn"


def test_nothing_is_played_once_the_game_is_over():
    assert Shell().play_out().play("rules")[0].code == "over"


def test_what_the_rules_did_before_rejecting_goes_out_and_happens_once():
    shell = Shell(mischief=True)
    shell.send("guest", Hello(None))
    command = shell.command("meddle")
    update, refusal = shell.send("me", command)
    assert refusal == Refusal(command.id, "rejected", "Hands off.")
    assert (played(update), played(shell.latest("guest")), update.decision) == (1, 1, 0)
    assert shell.send("me", command) == [refusal]


def test_a_newcomer_is_no_news_to_the_others():
    shell = Shell()
    shell.send("guest", Hello(None))
    assert kinds(shell.inboxes["me"]) == [Welcome, Update]


def test_in_hot_seat_one_token_holds_every_seat_and_looks_from_one():
    shell = Shell(opponents="hotseat")
    welcome = shell.inboxes["me"][0]
    assert (welcome.yours, names(welcome)) == ((0, 1), [("Player 1", False), ("Player 2", False)])
    shell.play()
    assert (shell.latest().view.seat, shell.tasks) == (0, [])
    (update,) = shell.send("me", Look(1))
    assert (update.reset, update.events, update.view.seat) == (True, (), 1)
    update, _ = shell.play()
    assert [event.seat for event in update.events if event.kind == "acted"] == [1]


def test_a_fresh_hot_seat_connection_looks_from_the_seat_to_act():
    shell = Shell(opponents="hotseat")
    shell.play()
    assert shell.send("again", Hello(shell.room.token))[1].view.seat == 1


def test_nobody_may_look_from_a_bots_seat():
    assert Shell().send("me", Look(1))[0].code == "not_your_seat"


def test_a_seeded_game_repeats_bots_and_all():
    first, second, other = (Shell(players=3, seed=seed).play_out() for seed in (5, 5, 6))
    assert first.room.record() == second.room.record() != other.room.record()


def test_unseeded_games_differ():
    assert len({str(Shell(seed=None).latest().view) for _ in range(3)}) > 1


def test_a_bot_is_asked_once_and_its_second_answer_is_dropped():
    shell = Shell()
    shell.play()
    shell.play("rules")
    shell.send("guest", Hello(None))
    (task,) = shell.tasks
    shell.run_bots()
    shell.play()
    record = shell.room.record()
    late = shell.room.bot_answered(task, task.run())
    assert (late.letters, late.tasks, shell.room.record()) == ([], [], record)


def test_a_bot_whose_move_is_refused_tries_another():
    shell = Shell(players=3, others="picky").play_out()
    assert shell.latest().view.over
    assert Refusal not in kinds(shell.inboxes["me"])


def test_a_bot_with_every_move_refused_stops_the_game():
    assert Shell(others="barred").play_out().latest().stop == stops.cornered("Wren")


def test_bots_that_never_hand_the_game_back_are_stopped():
    shell = Shell(others="endless").play_out()
    assert shell.latest().stop == stops.ENDLESS_BOTS
    assert len(shell.updates()) == 2 + stops.MAX_BOT_RUN


def test_a_fault_stops_the_game_and_names_the_line():
    shell = Shell(mischief=True)
    update, _ = shell.play("fault")
    assert update.stop.line == line_with("count: 99")
    assert "count: 99" in update.stop.source
    assert shell.play("rules")[0].code == "stopped"
    assert shell.send("late", Hello(None))[1].stop == update.stop


def test_a_stall_stops_the_game():
    shell = Shell(mischief=True)
    update, _ = shell.play("stall")
    assert update.stop == stops.STALLED
    assert shell.room.ended


def test_a_halted_room_tells_everyone_and_ignores_its_bots():
    shell = Shell()
    shell.play()
    shell.deliver(shell.room.halt(stops.BROKEN))
    shell.run_bots()
    assert (shell.latest().stop, played(shell.latest())) == (stops.BROKEN, 1)
