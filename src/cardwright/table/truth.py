"""A match as its author may see it, with nothing hidden. None of this is for players."""

from dataclasses import dataclass
from typing import Literal

from cardwright.table.view import Face, Visibility


@dataclass(frozen=True, slots=True)
class TrueCard:
    id: int
    face: Face


@dataclass(frozen=True, slots=True)
class TrueZone:
    """Its cards are listed bottom first."""

    id: str
    label: str
    owner: int | None
    visibility: Visibility
    cards: tuple[TrueCard, ...]


@dataclass(frozen=True, slots=True)
class StateEntry:
    """One key of the rule state, the table's or a seat's, with its value as GES would write it."""

    seat: int | None
    key: str
    value: str


@dataclass(frozen=True, slots=True)
class TrueOffer:
    """An action that has been offered, at `line`, to a seat or to all.

    It is `blocked` if it has nothing to choose, or must wait for a required offer or its group.
    """

    seat: int | None
    action: str
    label: str
    standing: Literal["open", "blocked", "queued", "consumed"]
    required: bool
    choices: int
    line: int
    handler: str
    handler_line: int | None


@dataclass(frozen=True, slots=True)
class Truth:
    round: int
    current: int | None
    zones: tuple[TrueZone, ...]
    state: tuple[StateEntry, ...]
    offers: tuple[TrueOffer, ...]


@dataclass(frozen=True, slots=True)
class Delivery:
    """A message, listed below the one that caused it and one `depth` further in.

    `order` is its turn in the queue, from 1. `line` is where the rules sent it; the table's own
    have none. `handlers` are the lines of the `on` blocks that took it, and the table takes a
    `native` one. One with neither was lost.
    """

    order: int
    depth: int
    name: str
    arguments: str
    line: int | None
    handlers: tuple[int, ...]
    native: bool
