"""What snapshots, events and replies say of cards, zones and people."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from cardwright.engines.tabletop.limits import UNSIGNED
from cardwright.engines.tabletop.wire import Wire

Unsigned: TypeAlias = Annotated[int, UNSIGNED]
ZoneName: TypeAlias = Literal["deck", "sb", "hand", "table", "stack", "grave", "rfg"]

# Each is in the order of Cockatrice's numbers, which start at the value in the annotation.
ZoneType: TypeAlias = Annotated[Literal["PrivateZone", "PublicZone", "HiddenZone"], 0]
Attribute: TypeAlias = Annotated[
    Literal[
        "AttrTapped",
        "AttrAttacking",
        "AttrFaceDown",
        "AttrColor",
        "AttrPT",
        "AttrAnnotation",
        "AttrDoesntUntap",
    ],
    1,
]
TargetMode: TypeAlias = Annotated[Literal["ATTACH_TO", "TRANSFORM_INTO"], 0]
LeaveReason: TypeAlias = Annotated[
    Literal["OTHER", "USER_KICKED", "USER_LEFT", "USER_DISCONNECTED"], 1
]
NoticeType: TypeAlias = Annotated[Literal["UNDO_DRAW_FAILED"], 1]


@dataclass(frozen=True, slots=True)
class Color(Wire):
    r: Unsigned = 0
    g: Unsigned = 0
    b: Unsigned = 0
    a: Unsigned = 0


@dataclass(frozen=True, slots=True)
class CardCounter(Wire):
    id: int
    value: int


@dataclass(frozen=True, slots=True)
class CardName(Wire):
    """A card that was drawn, or one in a hidden zone, where `id` is its position."""

    id: int
    name: str
    provider_id: str


@dataclass(frozen=True, slots=True)
class Card(Wire):
    """`x` and `y` are 0 off the table. An attached card has `x` -1 and the `attach_` fields."""

    id: int
    name: str
    provider_id: str
    x: int = 0
    y: int = 0
    face_down: bool = False
    tapped: bool = False
    attacking: bool = False
    color: str = ""
    pt: str = ""
    annotation: str = ""
    destroy_on_zone_change: bool = False
    doesnt_untap: bool = False
    counter_list: tuple[CardCounter, ...] = ()
    attach_player_id: int | None = None
    attach_zone: ZoneName | None = None
    attach_card_id: int | None = None


@dataclass(frozen=True, slots=True)
class Zone(Wire):
    """`card_list` is empty where the viewer may not see the cards."""

    name: ZoneName
    type: ZoneType
    with_coords: bool
    card_count: int
    card_list: tuple[Card, ...]
    always_reveal_top_card: bool
    always_look_at_top_card: bool


@dataclass(frozen=True, slots=True)
class DumpedZone(Wire):
    """A zone with the cards that were asked for. `card_count` is of the whole zone."""

    name: ZoneName
    type: ZoneType
    with_coords: bool
    card_count: int
    card_list: tuple[Card | CardName, ...]
    always_reveal_top_card: bool
    always_look_at_top_card: bool


@dataclass(frozen=True, slots=True)
class Counter(Wire):
    id: int
    name: str
    counter_color: Color
    radius: int
    count: int


@dataclass(frozen=True, slots=True)
class Arrow(Wire):
    """One that points at a player has no `target_zone` or `target_card_id`."""

    id: int
    start_player_id: int
    start_zone: ZoneName
    start_card_id: int
    target_player_id: int
    target_zone: ZoneName | None
    target_card_id: int | None
    arrow_color: Color


@dataclass(frozen=True, slots=True)
class UserInfo(Wire):
    name: str
    registered: bool = False
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class Properties(Wire):
    """`deck_hash` is empty without a deck. `ping_seconds` is -1 while disconnected, else 0."""

    player_id: int
    user_info: UserInfo
    spectator: bool
    judge: bool
    conceded: bool
    ready_start: bool
    deck_hash: str
    sideboard_locked: bool
    ping_seconds: int


@dataclass(frozen=True, slots=True)
class ChangedProperties(Wire):
    conceded: bool | None = None
    ready_start: bool | None = None
    deck_hash: str | None = None
    sideboard_locked: bool | None = None
    ping_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class Player(Wire):
    """A player or a spectator. Only those who are playing have zones and counters."""

    properties: Properties
    deck_list: str | None
    zone_list: tuple[Zone, ...]
    counter_list: tuple[Counter, ...]
    arrow_list: tuple[Arrow, ...]
