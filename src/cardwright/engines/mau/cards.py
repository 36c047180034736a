"""Mau's cards, and the patterns with which rules say which of them may be played."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cardwright.errors import did_you_mean
from cardwright.table.view import Face

TAKE, NEXT, ALL = -4, -3, -1
COLORS = ("red", "yellow", "blue", "green")
SHAPES = ("circle", "star", "square", "triangle")
NUMBERS = 10
COPIES = 2
STACKS = ("stack0", "stack1")
DRAW = "draw"
MAX_CARDS = 240
"""In play at once, with those that rules have made."""

_CODE = re.compile(r"([a-z]*) ?([0-9]) ?([a-z]*)")


class Card(NamedTuple):
    """On a stack, it says who played it and in which turn.

    `key` is its name there. The seat that holds it, or played it, knows it by `holders_key`.
    """

    id: int
    color: int
    number: int
    player: int = ALL
    playerround: int = -1
    key: str = ""
    holder: int | None = None
    holders_key: str = ""

    @property
    def face(self) -> Face:
        return _face(self.color, self.number)

    def bare(self) -> "Card":
        return Card(self.id, self.color, self.number)


class Entry(NamedTuple):
    """One of `possible`: a pattern for cards, or TAKE or NEXT as both colour and number."""

    color: int
    number: int
    stack: int
    player: int

    def is_for(self, seat: int) -> bool:
        return self.player in (seat, ALL)

    def admits(self, card: Card) -> bool:
        return self.color in (card.color, ALL) and self.number in (card.number, ALL)


@cache
def _face(color: int, number: int) -> Face:
    return Face({"color": COLORS[color], "number": str(number), "shape": SHAPES[color]})


DECK = tuple(
    Card(place + 1, place // (NUMBERS * COPIES), place // COPIES % NUMBERS)
    for place in range(len(COLORS) * NUMBERS * COPIES)
)


def hand(seat: int) -> str:
    return f"hand{seat}"


def stacked_cards(deal: Mapping[str, Sequence[str]], players: int) -> dict[str, list[Card]]:
    """The cards that `deal=` names, like "R7", "7R" or "red 7". Raises `ValueError`."""
    zones, spare, named = [*map(hand, range(players)), STACKS[0], DRAW], list(DECK), {}
    for zone, codes in deal.items():
        if zone not in zones:
            raise ValueError(f"deal: no cards are dealt to {zone!r}{did_you_mean(zone, zones)}")
        named[zone] = [spare.pop(_place(code, spare)) for code in codes]
    return named


def _place(code: str, spare: list[Card]) -> int:
    parts = _CODE.fullmatch(code.lower())
    word = parts[1] + parts[3] if parts else ""
    colors = [color for color, name in enumerate(COLORS) if word in (name, name[0])]
    if not parts or not colors:
        raise ValueError(f"deal: Mau has no card {code[:20]!r}; write cards like 'R7' or 'green 0'")
    for place, card in enumerate(spare):
        if (card.color, card.number) == (colors[0], int(parts[2])):
            return place
    raise ValueError(f"deal: {code} is named more often than the deck holds it")
