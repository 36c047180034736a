"""Chips and discs."""

import pytest

from cardwright import RulesError
from cardwright.table.view import Marker
from tests.engines.cards.sketch import start

BET = "emit Markers(shown: [[label: 'D'], [chips: 20], [chips: 0]], player: 1)\n"
POT = "emit Markers(shown: [[chips: 150, label: 'Pot']])\n"


def changes(match):
    return [(event.seat, event.markers) for event in match.events(None) if event.kind == "markers"]


def test_markers_lie_by_a_seat_or_in_the_middle_and_an_empty_stack_is_left_out():
    view = start(prepare=BET + POT).view(None)
    assert view.markers == (Marker(1, "D", None), Marker(1, "", 20), Marker(None, "Pot", 150))
    assert "Table\n  Pot 150\n" in str(view)
    assert "\n  D, chips 20" in str(view)


def test_a_places_markers_are_replaced_together_and_only_a_change_is_told():
    match = start(prepare=POT + BET + BET + "emit Markers(shown: [], player: 1)")
    assert match.view(0).markers == (Marker(None, "Pot", 150),)
    assert [(seat, len(markers)) for seat, markers in changes(match)] == [(None, 1), (1, 2), (1, 0)]


@pytest.mark.parametrize(
    ("shown", "complaint"),
    [
        ("[[chip: 5]]", "no field chip; did you mean chips"),
        ("[[chips: '5']]", "chips must be a finite Number"),
        ("[[chips: 1 / 0]]", "chips must be a finite Number"),
        ("[[label: 'Dealer']]", "a label of 1 to 3 characters"),
        ("[[chips: 1, label: 'A label that is a whole sentence']]", "at most 24 characters"),
        ("(from 1 to 13)[:select n => [chips: n]]", "at most 12 markers"),
        ("[chips: 5]", "shown must be a List"),
    ],
)
def test_a_wrong_marker_is_a_fault_that_says_what_is_wanted(shown, complaint):
    with pytest.raises(RulesError, match=complaint):
        start(prepare=f"emit Markers(shown: {shown})")
