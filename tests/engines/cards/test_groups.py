"""Groups of cards within a zone, and their captions."""

import pytest
from rich.console import Console

import cardwright
from cardwright import RulesError
from cardwright.cli.drawing import draw_table
from cardwright.lab.diagnosis import diagnose_game
from tests.engines.cards.sketch import go, source, start

GROUP = """emit ZoneGroups(zone: #hand0, groups: [
    [cards: ids(#hand0)[:take last 2][:reverse], label: 'Secret', color: #blue],
    [cards: ids(#hand0)[:take first 1]]])"""
DEAL = "deal(#hand0, 4); "


def groups(match, seat):
    """Faces and labels, once it is sure that the seat's events lead to the same."""
    (zone,) = (each for each in match.view(seat).zones if each.id == "hand0")
    told = [event.groups for event in match.events(seat) if event.kind == "grouped"]
    assert zone.groups == (told[-1] if told else ())
    faces = {card.key: str(card) for card in zone.cards}
    return [([faces[key] for key in group.cards], group.label) for group in zone.groups]


def dealt(match):
    (zone,) = (each for each in match.view(0).zones if each.id == "hand0")
    return [str(card) for card in zone.cards]


def test_groups_are_shown_to_whoever_sees_the_cards_and_make_no_difference_to_others():
    match, plain = start(prepare=DEAL + GROUP), start(prepare=DEAL)
    a, _, c, d = dealt(match)
    assert groups(match, 0) == [([d, c], "Secret"), ([a], "")]
    for seat in (1, None):
        assert (match.view(seat), match.events(seat)) == (plain.view(seat), plain.events(seat))


def test_seeing_some_of_a_zone_shows_none_of_its_groups():
    turned = "for card in ids(#hand0)[:take last 3] { :board.setface(card: card, up: true) }; "
    assert groups(start(prepare=DEAL + turned + GROUP), 1) == []


def test_groups_come_and_go_with_the_sight_of_the_zone():
    turn = (
        ":board.setvisibility(zone: #hand0, visibility: #public when player = 0 otherwise #owner)"
    )
    match = go(start(prepare=DEAL + GROUP, go=turn))
    assert groups(match, 1) == groups(match, None) == groups(match, 0) != []
    assert groups(go(match), 1) == []


def test_a_card_that_leaves_the_zone_leaves_its_group_and_an_empty_group_goes():
    leave = (
        ":board.movecards(source: #hand0, destination: #box, cards: ids(#hand0) - ids(#hand0)[3])"
    )
    match = start(prepare=DEAL + GROUP, go=leave)
    third = dealt(match)[2]
    assert groups(go(match), 0) == [([third], "Secret")]


def test_no_groups_removes_them_and_a_fork_keeps_its_own():
    match = start(prepare=DEAL + GROUP, go="emit ZoneGroups(zone: #hand0, groups: [])")
    before, fork = groups(match, 0), match.fork()
    assert (groups(go(match), 0), groups(fork, 0)) == ([], before)


def test_a_quiet_match_does_not_even_work_them_out():
    costly = (
        "emit ZoneGroups(zone: #hand0, groups: [[cards: (from 1 to 9999)[:filter n where n < 3]]])"
    )
    assert start(prepare=costly, quiet=True).work < 9999 < start(prepare=costly).work


def test_the_terminal_shows_each_group_with_its_caption_and_then_the_other_cards():
    match, console = start(prepare=DEAL + GROUP), Console(width=100)
    a, b, c, d = dealt(match)
    with console.capture() as shown:
        console.print(draw_table(match.view(0), ["You", "Ada"], "Game"))
    assert f"{d} {c} [Secret]   {a}   {b}" in shown.get()
    assert f"(Secret: {d} {c}) ({a}) {b}\n" in str(match.view(0))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("zone: #stock, groups: []", "only a #spread"),
        ("zone: #hand0, groups: [[cards: [1]], [cards: [2, 1]]]", "names a card twice"),
        ("zone: #hand0, groups: [[cards: [99]]]", "no card 99"),
        ("zone: #hand0, groups: [[1, 2]]", "must be a Map"),
        ("zone: #hand0, groups: [[cards: [1], color: #pink]]", "color"),
        (f"zone: #hand0, groups: [[cards: [1], label: '{'x' * 81}']]", "at most 80 characters"),
        ("zone: #hand0, groups: (from 1 to 33)[:select n => [cards: []]]", "at most 32 groups"),
    ],
)
def test_a_slip_is_a_fault_that_names_it(arguments, message):
    with pytest.raises(RulesError, match=message):
        start(prepare=f"emit ZoneGroups({arguments})")


def test_a_misspelt_field_is_warned_of_before_play():
    rules = source(go="emit ZoneGroups(zone: #hand0, groups: [[cards: [1], lable: 'Run']])")
    assert "did you mean label" in str(diagnose_game(cardwright.load_source(rules)).findings)
