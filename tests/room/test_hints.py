import pytest

import cardwright
from cardwright.room.protocol import AskHint, Hello, Hint, Update
from tests.room.sandbox import SOURCE
from tests.room.shell import Shell, kinds

LAST_CARD = "function suggest(player, choices) be choices[:last]"
NOT_OFFERED = "function suggest(player, choices) be [action: #cheat]"
MEDDLING = (
    "predicate mayHold(player, card) be :board.draw(source: #stock, destination: #played) = 1"
)


def advised_by(*lines):
    return Shell(cardwright.load_source("\n".join([*lines, SOURCE])))


def test_the_welcome_says_whether_there_are_hints():
    assert advised_by(LAST_CARD).inboxes["me"][0].hints
    plain = Shell()
    assert not plain.inboxes["me"][0].hints
    assert (plain.ask_hint(), plain.tasks) == ([Hint(0, None)], [])


def test_a_hint_is_one_task_goes_only_to_the_asker_and_plays_nothing():
    shell = advised_by(LAST_CARD)
    shell.send("tab", Hello(shell.room.token))
    assert shell.ask_hint() == shell.ask_hint() == []
    assert len(shell.tasks) == 1
    shell.run_bots()
    hint = shell.inboxes["me"][-1]
    assert hint == Hint(0, shell.latest().view.offers[0].moves()[-1])
    assert (shell.ask_hint(), shell.tasks) == ([hint], [])
    assert Hint not in kinds(shell.inboxes["tab"])
    assert shell.room.record()["commands"] == []


def test_nobody_gets_a_hint_for_another_seat():
    shell = advised_by(LAST_CARD)
    shell.play()
    assert shell.send("me", AskHint(1, 1))[0].code == "not_your_seat"


def test_a_hint_out_of_turn_or_overtaken_by_the_move_is_empty():
    shell = advised_by(LAST_CARD)
    shell.ask_hint()
    shell.play()
    assert shell.ask_hint() == [Hint(1, None)]
    shell.run_bots()
    assert Hint(0, None) in shell.inboxes["me"]


def test_an_asker_who_has_left_is_sent_nothing():
    shell = advised_by(LAST_CARD)
    shell.ask_hint()
    shell.room.leave("me")
    shell.run_bots()
    assert Hint not in kinds(shell.inboxes["me"])


@pytest.mark.parametrize("asker", [Shell.ask_hint, Shell.play], ids=["hint", "bot"])
@pytest.mark.parametrize(
    "faulty", [[NOT_OFFERED], [MEDDLING, LAST_CARD]], ids=["suggest", "mayHold"]
)
def test_faulty_advice_stops_the_room_at_its_line(asker, faulty):
    shell = advised_by(*faulty)
    asker(shell)
    shell.run_bots()
    assert isinstance(shell.inboxes["me"][-1], Update)
    assert (shell.latest().stop.line, shell.latest().stop.source) == (1, faulty[0])
