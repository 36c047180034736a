"""Chips and discs, which lie by a seat or in the middle. They are only shown, never played."""

from dataclasses import replace
from math import isfinite

from cardwright.engines.cards import arguments
from cardwright.engines.cards.help import SHOWING
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import DISPLAYS, native
from cardwright.ges.runtime.values import Value
from cardwright.table.events import MarkersChanged
from cardwright.table.view import Marker

MAX_MARKERS = 12
LONGEST_DISC = 3
LONGEST_CHIPS_LABEL = 24


def _marker(seat: int | None, entry: Value) -> Marker:
    given = arguments.entries(entry, ("chips", "label"), "a marker")
    label, chips = arguments.text(given.get("label", ""), "a marker's label"), given.get("chips")
    if chips is None:
        if not 0 < len(label) <= LONGEST_DISC:
            raise arguments.invalid(
                f"a marker with no chips is a disc, and needs a label of 1 to {LONGEST_DISC} "
                "characters"
            )
    elif type(chips) not in (int, float) or not isfinite(chips):
        raise arguments.wrong("a marker's chips", "a finite Number", chips)
    elif len(label) > LONGEST_CHIPS_LABEL:
        raise arguments.invalid(f"a label for chips has at most {LONGEST_CHIPS_LABEL} characters")
    return Marker(seat, label, chips)


@native(
    "Markers(shown,player)",
    SHOWING,
    "Replaces a seat's markers, such as its bet and the dealer's disc.",
    default=True,
)
@native(
    "Markers(shown)",
    SHOWING,
    "Replaces the markers in the middle. `shown` lists stacks of chips, as `[chips: 150, label: "
    "'Pot']`, and discs, as `[label: 'D']`. A stack needs no label, and one of 0 is left out.",
    default=True,
)
def set_markers(referee: Referee, shown: Value, player: Value = None) -> None:
    seat = None if player is None else arguments.seat(player, referee.players)
    listed = arguments.items(shown, "shown")
    if len(listed) > MAX_MARKERS:
        raise arguments.invalid(f"at most {MAX_MARKERS} markers lie in one place")
    referee.machine.spend(100 + 40 * len(listed))
    markers = tuple(each for entry in listed if (each := _marker(seat, entry)).chips != 0)
    before = referee.display.markers
    if referee.history is not None and markers != tuple(m for m in before if m.seat == seat):
        others = (marker for marker in before if marker.seat != seat)
        referee.display = replace(referee.display, markers=(*others, *markers))
        referee.history.pending.append(MarkersChanged(seat, markers))


DISPLAYS["Markers(shown)"] = DISPLAYS["Markers(shown,player)"] = lambda literals: True
