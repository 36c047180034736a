import cardwright
from cardwright.room.contest import MAX_IDLE_COMMANDS
from cardwright.room.protocol import Accepted, Hello
from tests.room.sandbox import SOURCE
from tests.room.shell import Shell

NOTICE = "emit Notice($greeting, title: 'Rules')"


def with_a_button_that_also(does):
    return Shell(cardwright.load_source(SOURCE.replace(NOTICE, f"{NOTICE}\n{does}")))


def notices(shell, connection):
    events = (e for update in shell.updates(connection) for e in (*update.past, *update.events))
    return [event.text for event in events if event.kind == "notice"]


def watched(shell):
    shell.send("tab", Hello(shell.room.token))
    shell.send("guest", Hello(None))
    shell.play("rules")
    shell.send("late", Hello(None))
    return [notices(shell, connection) for connection in ("me", "tab", "guest", "late")]


def test_a_press_of_rules_is_shown_to_the_presser_alone_and_leaves_no_trace():
    shell = Shell()
    record = shell.room.record()
    assert watched(shell) == [["Play three cards."], [], [], []]
    assert shell.room.record() == record
    assert isinstance(shell.play(connection="tab")[-1], Accepted)


def test_what_else_a_button_does_stands_for_everyone():
    shell = with_a_button_that_also(":board.draw(source: #stock, destination: #played)")
    assert watched(shell) == [["Play three cards."], [], [], []]
    assert shell.latest("guest").view.zones[1].count == 1
    assert len(cardwright.replay(shell.room.record()).cards("played")) == 1


def test_a_button_that_changes_what_nobody_sees_is_kept_but_only_so_often_between_moves():
    shell = with_a_button_that_also("let mixed be deck()[:shuffle]\nemit Notice(mixed[1].rank)")
    answers = [shell.play("rules")[-1] for _ in range(MAX_IDLE_COMMANDS + 5)]
    assert answers[-1].code == "not_offered"
    assert len(shell.room.record()["commands"]) == MAX_IDLE_COMMANDS
    assert isinstance(shell.play()[-1], Accepted)
    assert isinstance(shell.play("rules")[-1], Accepted)


def test_rejected_moves_do_not_grow_the_record_without_limit():
    shell = Shell(mischief=True)
    for _ in range(MAX_IDLE_COMMANDS + 5):
        shell.play("beg")
    assert len(shell.room.record()["commands"]) == MAX_IDLE_COMMANDS
