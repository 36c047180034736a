"""What one seat may see of a match. Nothing in a view is secret from that seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from cardwright.errors import Diagnostic
from cardwright.table.choice import Move, Scalar
from cardwright.table.lazy import Picks
from cardwright.table.plain import Plain
from cardwright.table.wording import player_name

Color = Literal["green", "red", "yellow", "blue", "gray"]
Layout = Literal["pile", "spread", "trick", "cascade"]
Visibility = Literal["hidden", "owner", "top", "public"]
# Table zones take a compass point or "center"; a seat's rows take "left", "center" or "right".
Position = Literal["nw", "n", "ne", "w", "center", "e", "sw", "s", "se", "left", "right"]
PlayerLayout = Literal["aroundTable", "bottom", "ring"]

_SUIT_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


class Face(Mapping[str, str]):
    """Every property of a card, as text."""

    __slots__ = ("_hash", "_properties")

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = dict(properties)
        self._hash = hash(frozenset(self._properties.items()))

    def __getitem__(self, name: str) -> str:
        return self._properties[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._properties)

    def __len__(self) -> int:
        return len(self._properties)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self._properties == (other._properties if type(other) is Face else other)

    def to_json(self) -> dict[str, str]:
        return self._properties.copy()

    def __repr__(self) -> str:
        return f"Face({self._properties!r})"

    @property
    def title(self) -> str:
        """On one line. Empty if it has none, or if it is one of the usual fifty-two."""
        if "rank" in self._properties and self._properties.get("suit") in _SUIT_SIGNS:
            return ""
        return " ".join((self.get("title") or self.get("name", "")).split())

    def __str__(self) -> str:
        if title := self.title:
            return title
        rank, suit = self.get("rank", ""), self.get("suit", "")
        if not (rank or suit) and "number" in self and "color" in self:
            return f"{self['color']} {self['number']}"
        if suit in _SUIT_SIGNS:
            return rank + _SUIT_SIGNS[suit]
        return f"{rank} {suit}".strip() or " ".join("/".join(self.values()).split()) or "(blank)"


@dataclass(frozen=True, slots=True)
class CardView:
    """A card in a zone.

    A face-up card keeps its key for as long as this viewer can follow it. A hidden card's key is
    "<zone>/<index>": it names a place, whatever lies there. In a trick, `played_by` is the seat
    that it came from.
    """

    key: str
    face: Face | None
    played_by: int | None = None

    def __str__(self) -> str:
        return "??" if self.face is None else str(self.face)


@dataclass(frozen=True, slots=True)
class Badge:
    text: str
    color: Color


@dataclass(frozen=True, slots=True)
class CardGroup:
    """The keys of cards that are shown together, such as a meld. `label` may be empty."""

    cards: tuple[str, ...]
    label: str
    color: Color


@dataclass(frozen=True, slots=True)
class ZoneView:
    """A zone and its cards, bottom first. `owner` is None on the table.

    `ordered` says that the rules chose the order of the faces, so a table should not sort them.
    The cards of its `groups` are shown first, group by group.
    An `emblem` marks its empty place, and `why` explains cards that cannot be dropped on it. The
    top `fan` cards of a pile are fanned out.
    """

    id: str
    label: str
    owner: int | None
    position: Position
    row: int
    layout: Layout
    visibility: Visibility
    ordered: bool
    badge: Badge | None
    count: int
    cards: tuple[CardView, ...]
    groups: tuple[CardGroup, ...] = ()
    emblem: str = ""
    why: str = ""
    fan: int = 0


@dataclass(frozen=True, slots=True)
class SeatView:
    """`score` is None in a game that keeps none. A seat that is not `active` is sitting out."""

    badge: Badge | None
    score: float | None
    team: int | None
    active: bool
    controller: int
    """The seat that makes this seat's choices."""


@dataclass(frozen=True, slots=True)
class Marker:
    """A stack of `chips`, or with None a disc. It lies by its `seat`, or else in the middle."""

    seat: int | None
    label: str
    chips: float | None

    def __str__(self) -> str:
        return self.label if self.chips is None else f"{self.label or 'chips'} {self.chips:.15g}"


@dataclass(frozen=True, slots=True)
class Panel:
    """A small table whose first row is its heading. A `pinned` one lies on the felt."""

    id: str
    title: str
    rows: tuple[tuple[str, ...], ...]
    pinned: bool


@dataclass(frozen=True, slots=True)
class ValueView:
    """A cell in a grid of values, `span` columns wide. One not `enabled` only keeps its place."""

    value: Scalar
    label: str
    enabled: bool
    span: int


@dataclass(frozen=True, slots=True)
class Slider:
    low: float
    high: float
    step: float


@dataclass(frozen=True, slots=True)
class GroupView:
    """Cards that move together, and the zone to drop them on, which is then the move's value.

    An `obvious` group is what a click on its cards means, where they could do several things.
    """

    cards: tuple[str, ...]
    destination: str | None
    obvious: bool = False


@dataclass(frozen=True, slots=True)
class OfferView:
    """Something that the viewer can do now, on behalf of `seat` (None for a global action).

    At most one of `cards`, `values` and `groups` is set. With none, it is a click on `zone`, or a
    button at the heading of the `area`. With `button`, the label is a button below the zone or
    below each card, which otherwise take the click themselves. `pick` asks for that many of the
    cards at once. A `slider` takes any of its amounts, with `values` as presets. A `reusable` offer
    (Rules) is always there and is no decision. `why` explains a card that is not offered. A person
    is asked `confirm` before taking it, and an `automatic` one is taken for them if it is all
    that they can do.
    """

    action: str
    label: str
    seat: int | None
    button: bool
    required: bool
    reusable: bool
    why: str
    area: int | Literal["table"] | None
    zone: str | None
    cards: tuple[str, ...] | None = None
    pick: int | None = None
    values: tuple[ValueView, ...] | None = None
    columns: int | None = None
    slider: Slider | None = None
    groups: tuple[GroupView, ...] | None = None
    confirm: str = ""
    automatic: bool = False

    def moves(self) -> Sequence[Move]:
        if self.cards is not None and self.pick is not None:
            return Picks(self.cards, self.pick, partial(Move, self.action))
        if self.cards is not None:
            return [Move(self.action, (card,)) for card in self.cards]
        if self.values is not None:
            return [Move(self.action, (), each.value) for each in self.values if each.enabled]
        if self.groups is not None:
            return [Move(self.action, each.cards, each.destination) for each in self.groups]
        return [Move(self.action)]


@dataclass(frozen=True, slots=True)
class HouseRuleView:
    """A rule that a seat has added, or that the match began with.

    Its `name`, `description`, `author` and `text` are None while it is secret from the viewer. So
    are the `trouble` for which it was suspended and that trouble's `line`. Repealed rules are
    listed once the match is over.
    """

    number: int
    added_by: int | None
    standing: Literal["in force", "suspended", "repealed"]
    name: str | None
    description: str | None
    author: str | None
    text: str | None
    trouble: str | None
    line: int | None


@dataclass(frozen=True, slots=True)
class View(Plain):
    """The table from `seat`, or from a spectator's place if that is None.

    `fault` is set when the rules have stopped the game. With no fault, an empty `to_act` in a game
    that is not over means that it has stalled. `house_rules` is None in a game that has no such.
    Seats go clockwise round the table, unless it is `anticlockwise`. `ranking` has seats in the
    order of the result, if the rules have given one.
    """

    seat: int | None
    current: int | None
    to_act: tuple[int, ...]
    round: int
    direction: int
    paused: bool
    over: bool
    winners: tuple[int, ...]
    fault: Diagnostic | None
    status: str
    badge: Badge | None
    player_layout: PlayerLayout
    seats: tuple[SeatView, ...]
    zones: tuple[ZoneView, ...]
    panels: tuple[Panel, ...]
    offers: tuple[OfferView, ...]
    house_rules: tuple[HouseRuleView, ...] | None = None
    anticlockwise: bool = False
    markers: tuple[Marker, ...] = ()
    ranking: tuple[int, ...] = ()

    def __str__(self) -> str:
        lines = [f"Table{_badge_text(self.badge)}", *self._zone_lines(None)]
        for number, seat in enumerate(self.seats):
            mark = " (to act)" if number in self.to_act else ""
            mark += "" if seat.active else " (sitting out)"
            score = "" if seat.score is None else f", score {seat.score}"
            lines += [f"{player_name(number)}{score}{_badge_text(seat.badge)}{mark}"]
            lines += self._zone_lines(number)
        if self.status:
            lines.append(self.status)
        if self.offers:
            lines.append("Offers: " + ", ".join(offer.label for offer in self.offers))
        return "\n".join(lines)

    def markers_at(self, seat: int | None) -> list[Marker]:
        return [marker for marker in self.markers if marker.seat == seat]

    def _zone_lines(self, owner: int | None) -> Iterator[str]:
        if markers := self.markers_at(owner):
            yield "  " + ", ".join(map(str, markers))
        for zone in self.zones:
            if zone.owner == owner and (zone.label or zone.count):
                faces = {card.key: str(card) for card in zone.cards if card.face is not None}
                hidden = zone.count - len(faces)
                shown = [_group_text(g.label, map(faces.pop, g.cards)) for g in zone.groups]
                shown += faces.values()
                if hidden:
                    shown.append(f"({hidden} hidden)")
                name = zone.label or zone.id
                gap = ", " if any(card.face and card.face.title for card in zone.cards) else " "
                yield f"  {name}{_badge_text(zone.badge)}: {gap.join(shown) or '-'}"


def _group_text(label: str, faces: Iterator[str]) -> str:
    return f"({label}{': ' * bool(label)}{' '.join(faces)})"


def _badge_text(badge: Badge | None) -> str:
    return f" [{badge.text}]" if badge else ""
