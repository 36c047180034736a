import sys

import pytest

import cardwright
from benchmarks.tabletop import costs
from tests.engines.tabletop.scene import moving


def lines_run(run, command):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        run(command)
    finally:
        sys.settrace(before)
    return count


def test_no_command_does_work_that_grows_with_the_square_of_the_cards():
    small, large = costs(60, lines_run), costs(240, lines_run)
    assert [name for name in small if large[name] > 4.2 * small[name]] == []


def judged_table(cards):
    """Player 0 is a judge, and has half of their cards in hand."""
    session = cardwright.load("tabletop", join_as_judge=True).start(players=3, seed=1)
    for player in range(3):
        assert session.apply(player, {"type": "DECK_SELECT", "deck": f"{cards} Ember Fox"}).ok
        assert session.apply(player, {"type": "READY_START", "ready": True}).ok
    assert session.apply(0, {"type": "DRAW_CARDS", "number": cards // 2}).ok
    return session


ASTRAY = {"type": "MOVE_CARD", **moving("hand", [-5], "grave")}


@pytest.mark.parametrize(
    "command",
    [
        {"type": "MOVE_CARD", **moving("deck", [0], "grave")},
        {"type": "UNDO_DRAW"},
        {"type": "REVEAL_CARDS", "zone_name": "hand", "top_cards": 1},
        {"type": "DUMP_ZONE", "player_id": 0, "zone_name": "hand"},
        {"type": "CREATE_TOKEN", "zone": "table", "target_zone": "hand", "target_card_id": -5},
        {"type": "CONCEDE"},
        {"type": "JUDGE", "target_id": 0, "game_command": [ASTRAY]},
    ],
    ids=lambda command: command["type"],
)
def test_going_through_a_large_zone_counts_as_work(command):
    def work(cards):
        session = judged_table(cards)
        before = session.work
        assert session.apply(0, command).ok
        return session.work - before

    assert work(1000) >= work(10) + 5


def test_a_refused_command_is_no_work_for_a_replay():
    session = judged_table(1000)
    assert not session.apply(0, ASTRAY).ok
    assert session.work == cardwright.replay(session.record()).work


def test_restarting_the_record_does_not_read_the_decks_again():
    def lines(deck):
        session = cardwright.load("tabletop").start(players=2, seed=1)
        assert session.apply(0, {"type": "DECK_SELECT", "deck": deck}).ok
        return lines_run(session.restart_record, 2)

    assert lines("Ember Fox" + "\n" * 1000) == lines("Ember Fox")
