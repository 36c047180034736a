"""The fixed table of action ids."""

from collections.abc import Iterator, Mapping

from cardwright.adapters.pettingzoo.menu import STOPS, Label, Step
from cardwright.adapters.pettingzoo.survey import Asked, Survey
from cardwright.table import Scalar
from cardwright.table.naming import distinct_names
from cardwright.table.view import Face

SPARES = 16


class ActionTable:
    """The game's own steps, by action name, and then `wait`, the spares, and `more`."""

    def __init__(self, survey: Survey) -> None:
        self.labels = tuple(
            label
            for action in sorted(survey.asked)
            for label in _labels(action, survey.asked[action], survey)
        )
        self._ids = {label: number for number, label in enumerate(self.labels)}
        self.wait = len(self.labels)
        self.spares = range(self.wait + 1, self.wait + 1 + SPARES)
        self.more = self.spares.stop
        spares = (f"(spare {number})" for number in range(SPARES))
        cards = distinct_names(survey.deck)
        named = (
            each._replace(what=cards[each.what]) if isinstance(each.what, Face) else each
            for each in self.labels
        )
        self.names = (*map(str, named), "(wait)", *spares, "(more)")

    def place(self, steps: Mapping[Label, Step], page: int) -> tuple[dict[int, Label], bool]:
        """The labels by id, and whether others wait on another page of spares."""
        placed = {self._ids[label]: label for label in steps if label in self._ids}
        # Sorted, because the order in which the rules list hidden cards might tell.
        strays = sorted((label for label in steps if label not in self._ids), key=repr)
        if strays:
            first = page % -(-len(strays) // SPARES) * SPARES
            placed.update(zip(self.spares, strays[first:], strict=False))
        return placed, len(strays) > SPARES


def _labels(action: str, asked: Asked, survey: Survey) -> Iterator[Label]:
    """An action that was seen to take one card, place or destination may take any."""
    if asked.press:
        yield Label(action, "press")
    if asked.cards:
        for face, copies in survey.deck.items():
            yield from (Label(action, "card", face, copy) for copy in range(copies))
    for zone in sorted(asked.hidden_in):
        yield from (Label(action, "place", zone, depth) for depth in range(survey.size))
    if asked.destination:
        yield from (Label(action, "to", zone) for zone in (None, *survey.zones))
    for value in sorted(asked.values.values(), key=_value_order):
        yield Label(action, "value", repr(value))
    yield from (Label(action, "preset", None, place) for place in range(asked.presets))
    if asked.slider:
        yield from (Label(action, "stop", None, stop) for stop in range(STOPS))


def _value_order(value: Scalar) -> tuple[bool, float, str]:
    number = value if isinstance(value, int | float) else 0
    return isinstance(value, str), number, repr(value)
