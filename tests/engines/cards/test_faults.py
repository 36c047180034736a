# One case a line reads best in these tables.
# ruff: noqa: E501
import pytest

import cardwright
from cardwright import Choice, Refused, RulesError
from cardwright.lab.diagnosis import diagnose_game
from tests.engines.cards.sketch import OFFER, Picture, go, source, start


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("deal(#hnad0, 1)", "no zone #hnad0; did you mean #hand0?"),
        ("deal('open', 1)", 'must be a Tag, like #name, not Text ("open")'),
        ("deal(#open, 13)", "cannot take 13 cards from #stock, which holds 12"),
        ("deal(#stock, 1)", "both #stock"),
        (":board.setorder(zone: #stock, cards: :board.cards(zone: #stock))", "use its .id"),
        (":board.create(setup: [:])", "not allowed in an action"),
        ("for n from 1 to 65 :board.setstate(key: ('k' + n) as :Tag, value: 1)", "at most 64"),
        ("for n from 1 to 65 emit NoticeTable('x', pushOld: true)", "at most 64"),
        ("emit Notice(5)", "must be Text, not a Number (5)"),
        ("emit TableBadge('x', color: #pink)", "one of #green"),
        ("emit Complete(action: action)", "after Complete"),
        ("emit NextRound", "between rounds"),
        ("emit EndGame; emit EndGame", "already ending"),
        ("emit after 1s Later", "no clock"),
        (OFFER + "])", "#go is already offered"),
        (OFFER + ", optinal: true])", "did you mean optional?"),
        (OFFER + ", optional: 1])", "true or false"),
        (OFFER + ", zone: #open])", "it has area and zone"),
    ],
)
@pytest.mark.parametrize("quiet", [False, True])
def test_a_fault_names_its_cause_and_line_and_stops_the_game_for_good(statement, words, quiet):
    match = start(go=statement, quiet=quiet)
    with pytest.raises(RulesError) as caught:
        go(match)
    (fault,) = caught.value.diagnostics
    assert words in fault.message
    line = source(go=statement).split("\n")[fault.line - 1]
    assert statement in line or ":board.take" in line
    assert (match.fault, match.over, match.to_act, match.view(0).offers) == (fault, False, [], ())
    with pytest.raises(RulesError):
        go(match)
    assert cardwright.replay(match.record()).fault == fault


@pytest.mark.parametrize(
    "parts",
    [
        {"prepare": "emit Spin", "more": "on Spin { emit Spin }"},
        {"turn": "emit NextPlayersTurn"},
        {
            "prepare": "emit Spin",
            "more": "on Spin { deal(#box, 12); shift(#box, #stock); emit Spin }",
        },
        {
            "prepare": "emit Spin(t: 'x')",
            "more": "on Spin(t) { emit Notice(t); emit Spin(t: t + t) }",
        },
        {
            "turn": ":board.setstate(key: #s, value: [:board.state(key: #s)]); emit NextPlayersTurn",
        },
    ],
)
def test_a_runaway_is_stopped(parts):
    with pytest.raises(RulesError) as caught:
        start(**parts)
    assert caught.value.diagnostics[0].code in ("runtime.limitExceeded", "cards.endlessTurns")


def test_of_a_runaway_only_the_table_that_it_left_is_told():
    spin = "on Spin { shift(#open, #box); deal(#open, 1); shift(#box, #stock); emit Notice('!')"
    match = start(
        prepare="deal(#hand0, 2)", go="emit Spin", more=spin + "; emit Pause; emit Spin }"
    )
    before = len(match.events(0))
    with pytest.raises(RulesError):
        go(match)
    assert {event.kind for event in match.events(0, before)} == {"began", "arranged"}
    assert Picture().follow(match.events(0)).matches(match.view(0))


def test_the_allowance_of_work_is_renewed_for_each_command():
    match = start(go="for n from 1 to 500 emit Idle")
    for _ in range(150):
        go(match)
    assert match.round == 76


def test_a_missing_offer_handler_is_placed_at_the_offer():
    offer = OFFER.replace("Go(action", "Og(action") + "])"
    with pytest.raises(RulesError) as caught:
        go(start(turn=offer))
    (fault,) = caught.value.diagnostics
    assert "on Og(action, player)" in fault.message
    assert offer in source(turn=offer).split("\n")[fault.line - 1]


@pytest.mark.parametrize(
    ("seat", "choice", "code"),
    [
        (1, Choice("go"), "not_your_turn"),
        (1, Choice("other"), "not_your_turn"),
        (0, Choice("other"), "not_offered"),
        (0, Choice("go", (1,)), "malformed"),
        (0, Choice("go", value=1), "malformed"),
        (0, Choice("go", "ab"), "malformed"),
        (0, Choice(None), "malformed"),
        (0, "go", "malformed"),
        (False, Choice("go"), "malformed"),
        (-2, Choice("go"), "malformed"),
        (None, Choice("go"), "malformed"),
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(seat, choice, code):
    match = start()
    before = match.record(), match.events(0)
    with pytest.raises(Refused) as caught:
        match.play(seat, choice)
    assert caught.value.code == code
    assert (match.record(), match.events(0)) == before


def test_ending_after_a_reject_stalls_the_game():
    text = source(go="emit EndGame").replace(
        "Complete(action: action)", "Reject(action: action, reason: 'No')"
    )
    match = cardwright.load_source(text).start(2, 0)
    with pytest.raises(Refused, match="No"):
        go(match)
    assert (match.over, match.fault, match.to_act) == (False, None, [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("emit Complete", "emit Compete", "did you mean Complete(action)?"),
        ("Finish(winners:", "Finish(winner:", "did you mean Finish(winners)?"),
        ("on EndTurn(player) {}", "", "on EndTurn(player)"),
        ("on EndTurn(player)", "on EndTurn(seat)", "never sends EndTurn(seat)"),
        ("on EndTurn", "function suggest(_ a, _ b) be 1\non EndTurn", "suggest(player,choices)?"),
        ("on Go(", "on Gone(", "no message Go(action,player)"),
        ("on EndTurn", "on BeginRound(number, players) { for n from 1 to 99999 {} }\non EndTurn", "MaxRangeItems"),
    ],
)  # fmt: skip
def test_a_slip_that_compiles_gets_a_warning(old, new, words):
    assert diagnose_game(cardwright.load_source(source())).findings == ()
    (found,) = diagnose_game(cardwright.load_source(source().replace(old, new))).findings
    assert words in found.message
