"""The shapes of the help that stands beside each function, message and field.

The lab's reference and the tables of docs/environment.md are both made from it. Help is plain
text with `code` in backticks, and is never a docstring, which `python -OO` would drop.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

SETUP: Final = "Setting up"
MOVING: Final = "Moving cards"
STATE: Final = "State, seats and sight"
QUERIES: Final = "Queries"
OFFERS: Final = "Offers"
TURNS: Final = "Turns and the end"
SHOWING: Final = "Showing things"

BOOLEANS: Final = ("true", "false")


class Help(NamedTuple):
    section: str
    summary: str


class Field(NamedTuple):
    """A key of a map. `example` is a value for it, with the places to fill as `${like this}`."""

    example: str
    summary: str
    values: tuple[str, ...] = ()


def flag(summary: str, example: bool = True) -> Field:
    return Field("${true}" if example else "${false}", summary, BOOLEANS)


def tagged(names: Iterable[str], summary: str) -> Field:
    """A field that takes one of these tags."""
    tags = tuple(f"#{name}" for name in names)
    return Field(f"${{{tags[0]}}}", summary, tags)
