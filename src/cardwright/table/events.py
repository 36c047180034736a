"""What a seat witnesses, in order.

The events are enough to keep a picture of the zones: start from `Began`, apply each `Moved` and
`Arranged`, and the zones are those of the seat's view. Each event carries its own faces, so
nothing need be looked up in a later state.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardwright.table.plain import Plain
from cardwright.table.view import Badge, CardGroup, CardView, Face, Marker, Panel


@dataclass(frozen=True, slots=True)
class Began(Plain):
    """The zones were laid out with this many cards in each, all face down so far."""

    counts: tuple[tuple[str, int], ...]
    kind: Literal["began"] = "began"


@dataclass(frozen=True, slots=True)
class Flight:
    """One moving card. `key` and `face` are None when the viewer cannot tell which card it is.

    If the source shows a card with this key, that one leaves; otherwise the source's topmost
    face-down card does. It lands on top of the destination, showing its face if `lands_up`.
    """

    key: str | None
    face: Face | None
    lands_up: bool


@dataclass(frozen=True, slots=True)
class Moved(Plain):
    source: str
    destination: str
    cards: tuple[Flight, ...]
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Arranged(Plain):
    """Cards in a zone were turned or reordered; this is how the whole zone looks now."""

    zone: str
    cards: tuple[CardView, ...]
    kind: Literal["arranged"] = "arranged"


@dataclass(frozen=True, slots=True)
class Grouped(Plain):
    """These are now the groups in which a zone's cards are shown."""

    zone: str
    groups: tuple[CardGroup, ...]
    kind: Literal["grouped"] = "grouped"


@dataclass(frozen=True, slots=True)
class Shuffled(Plain):
    """The rules reordered a zone, so nobody knows where its face-down cards lie."""

    zone: str
    kind: Literal["shuffled"] = "shuffled"


@dataclass(frozen=True, slots=True)
class Acted(Plain):
    """A seat's choice was accepted; its effects follow. Only that seat learns `action`."""

    seat: int
    action: str | None
    kind: Literal["acted"] = "acted"


@dataclass(frozen=True, slots=True)
class TurnBegan(Plain):
    seat: int
    round: int
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Notice(Plain):
    """A dialog for everyone."""

    text: str
    title: str
    kind: Literal["notice"] = "notice"


@dataclass(frozen=True, slots=True)
class StatusChanged(Plain):
    text: str
    kind: Literal["status"] = "status"


@dataclass(frozen=True, slots=True)
class BadgeChanged(Plain):
    """A seat's or a zone's badge, or the table's when both are None."""

    seat: int | None
    zone: str | None
    badge: Badge | None
    kind: Literal["badge"] = "badge"


@dataclass(frozen=True, slots=True)
class MarkersChanged(Plain):
    """All the markers that now lie by a seat, or in the middle if that is None."""

    seat: int | None
    markers: tuple[Marker, ...]
    kind: Literal["markers"] = "markers"


@dataclass(frozen=True, slots=True)
class Revealed(Plain):
    """Cards of a zone are shown for a moment, and stay where they are."""

    zone: str
    faces: tuple[Face, ...]
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class SeatChanged(Plain):
    seat: int
    score: float | None
    active: bool
    controller: int
    kind: Literal["seat"] = "seat"


@dataclass(frozen=True, slots=True)
class PanelChanged(Plain):
    """A panel with no rows is gone. With `open`, the table shows it at once, as a summary."""

    panel: Panel
    open: bool
    kind: Literal["panel"] = "panel"


@dataclass(frozen=True, slots=True)
class Logged(Plain):
    text: str
    kind: Literal["log"] = "log"


@dataclass(frozen=True, slots=True)
class Paused(Plain):
    """The table holds its picture long enough to be read."""

    kind: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Finished(Plain):
    winners: tuple[int, ...]
    kind: Literal["finished"] = "finished"


Event: TypeAlias = (
    Began
    | Moved
    | Arranged
    | Grouped
    | Shuffled
    | Acted
    | TurnBegan
    | Notice
    | StatusChanged
    | BadgeChanged
    | MarkersChanged
    | Revealed
    | SeatChanged
    | PanelChanged
    | Logged
    | Paused
    | Finished
)
