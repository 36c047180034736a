"""What people at the table are told. An event's `player_id` is the player whom it concerns."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardwright.engines.tabletop.records import (
    Arrow,
    Attribute,
    Card,
    CardName,
    ChangedProperties,
    Counter,
    LeaveReason,
    NoticeType,
    Player,
    Properties,
    ZoneName,
)
from cardwright.engines.tabletop.wire import Wire

NOBODY = -1
WITHHELD = -1


@dataclass(frozen=True, slots=True)
class GameStateChanged(Wire):
    """The snapshot. The active player and phase are -1 while no game is running."""

    player_id: int
    player_list: tuple[Player, ...]
    game_started: bool
    active_player_id: int
    active_phase: int
    seconds_elapsed: int
    reversed: bool
    kind: Literal["GameStateChanged"] = "GameStateChanged"


@dataclass(frozen=True, slots=True)
class Join(Wire):
    player_id: int
    player_properties: Properties
    kind: Literal["Join"] = "Join"


@dataclass(frozen=True, slots=True)
class Leave(Wire):
    player_id: int
    reason: LeaveReason
    kind: Literal["Leave"] = "Leave"


@dataclass(frozen=True, slots=True)
class Kicked(Wire):
    """Sent only to the one who is kicked."""

    player_id: int
    kind: Literal["Kicked"] = "Kicked"


@dataclass(frozen=True, slots=True)
class GameHostChanged(Wire):
    """`player_id` is the new host."""

    player_id: int
    kind: Literal["GameHostChanged"] = "GameHostChanged"


@dataclass(frozen=True, slots=True)
class GameClosed(Wire):
    player_id: int
    kind: Literal["GameClosed"] = "GameClosed"


@dataclass(frozen=True, slots=True)
class GameSay(Wire):
    player_id: int
    message: str
    kind: Literal["GameSay"] = "GameSay"


@dataclass(frozen=True, slots=True)
class PlayerPropertiesChanged(Wire):
    """A player who concedes loses their zones and counters, with no other event to say so."""

    player_id: int
    player_properties: ChangedProperties
    kind: Literal["PlayerPropertiesChanged"] = "PlayerPropertiesChanged"


@dataclass(frozen=True, slots=True)
class SetActivePlayer(Wire):
    player_id: int
    active_player_id: int
    kind: Literal["SetActivePlayer"] = "SetActivePlayer"


@dataclass(frozen=True, slots=True)
class SetActivePhase(Wire):
    player_id: int
    phase: int
    kind: Literal["SetActivePhase"] = "SetActivePhase"


@dataclass(frozen=True, slots=True)
class ReverseTurn(Wire):
    player_id: int
    reversed: bool
    kind: Literal["ReverseTurn"] = "ReverseTurn"


@dataclass(frozen=True, slots=True)
class RollDie(Wire):
    player_id: int
    sides: int
    values: tuple[int, ...]
    value: int
    kind: Literal["RollDie"] = "RollDie"


@dataclass(frozen=True, slots=True)
class CreateCounter(Wire):
    player_id: int
    counter_info: Counter
    kind: Literal["CreateCounter"] = "CreateCounter"


@dataclass(frozen=True, slots=True)
class SetCounter(Wire):
    player_id: int
    counter_id: int
    value: int
    kind: Literal["SetCounter"] = "SetCounter"


@dataclass(frozen=True, slots=True)
class DelCounter(Wire):
    player_id: int
    counter_id: int
    kind: Literal["DelCounter"] = "DelCounter"


@dataclass(frozen=True, slots=True)
class Shuffle(Wire):
    player_id: int
    zone_name: ZoneName
    start: int
    end: int
    kind: Literal["Shuffle"] = "Shuffle"


@dataclass(frozen=True, slots=True)
class DrawCards(Wire):
    player_id: int
    number: int
    cards: tuple[CardName, ...] | None = None
    kind: Literal["DrawCards"] = "DrawCards"


@dataclass(frozen=True, slots=True)
class GameLogNotice(Wire):
    player_id: int
    notice_type: NoticeType
    kind: Literal["GameLogNotice"] = "GameLogNotice"


@dataclass(frozen=True, slots=True)
class DumpZone(Wire):
    player_id: int
    zone_owner_id: int
    zone_name: ZoneName
    number_cards: int
    is_reversed: bool
    kind: Literal["DumpZone"] = "DumpZone"


@dataclass(frozen=True, slots=True)
class RevealCards(Wire):
    """`card_id` is as it was asked. In a hidden zone, a card's `id` is its position."""

    player_id: int
    zone_name: ZoneName
    card_id: tuple[int, ...]
    other_player_id: int | None = None
    cards: tuple[Card, ...] | None = None
    number_of_cards: int | None = None
    grant_write_access: bool = False
    kind: Literal["RevealCards"] = "RevealCards"


@dataclass(frozen=True, slots=True)
class ChangeZoneProperties(Wire):
    player_id: int
    zone_name: ZoneName
    always_reveal_top_card: bool | None = None
    always_look_at_top_card: bool | None = None
    kind: Literal["ChangeZoneProperties"] = "ChangeZoneProperties"


@dataclass(frozen=True, slots=True)
class FlipCard(Wire):
    player_id: int
    zone_name: ZoneName
    card_id: int
    face_down: bool
    card_name: str | None = None
    card_provider_id: str | None = None
    kind: Literal["FlipCard"] = "FlipCard"


@dataclass(frozen=True, slots=True)
class SetCardAttr(Wire):
    """Without `card_id` it is for the whole zone, but untapping passes over `doesnt_untap`."""

    player_id: int
    zone_name: ZoneName
    card_id: int | None
    attribute: Attribute
    attr_value: str
    kind: Literal["SetCardAttr"] = "SetCardAttr"


@dataclass(frozen=True, slots=True)
class SetCardCounter(Wire):
    player_id: int
    zone_name: ZoneName
    card_id: int
    counter_id: int
    counter_value: int
    kind: Literal["SetCardCounter"] = "SetCardCounter"


@dataclass(frozen=True, slots=True)
class AttachCard(Wire):
    """Without a target the card is detached."""

    player_id: int
    start_zone: ZoneName
    card_id: int
    target_player_id: int | None = None
    target_zone: ZoneName | None = None
    target_card_id: int | None = None
    kind: Literal["AttachCard"] = "AttachCard"


@dataclass(frozen=True, slots=True)
class CreateArrow(Wire):
    player_id: int
    arrow_info: Arrow
    kind: Literal["CreateArrow"] = "CreateArrow"


@dataclass(frozen=True, slots=True)
class DeleteArrow(Wire):
    player_id: int
    arrow_id: int
    kind: Literal["DeleteArrow"] = "DeleteArrow"


@dataclass(frozen=True, slots=True)
class CreateToken(Wire):
    """Off the table, `x` is the index at which it goes in."""

    player_id: int
    zone_name: ZoneName
    card_id: int
    card_name: str | None
    card_provider_id: str | None
    color: str
    pt: str
    annotation: str
    destroy_on_zone_change: bool
    x: int
    y: int
    face_down: bool
    kind: Literal["CreateToken"] = "CreateToken"


@dataclass(frozen=True, slots=True)
class DestroyCard(Wire):
    """In a hidden zone, `card_id` is the position."""

    player_id: int
    zone_name: ZoneName
    card_id: int
    kind: Literal["DestroyCard"] = "DestroyCard"


@dataclass(frozen=True, slots=True)
class MoveCard(Wire):
    """A number that is withheld reads -1. `target_zone` is absent within one zone.

    `position`, and `x` off the table, are indexes as the zones stand after the events before this.
    """

    player_id: int
    start_player_id: int
    start_zone: ZoneName
    target_player_id: int
    target_zone: ZoneName | None
    card_id: int
    new_card_id: int
    card_name: str | None
    new_card_provider_id: str | None
    position: int
    x: int
    y: int
    face_down: bool
    kind: Literal["MoveCard"] = "MoveCard"


Event: TypeAlias = (
    GameStateChanged
    | Join
    | Leave
    | Kicked
    | GameHostChanged
    | GameClosed
    | GameSay
    | PlayerPropertiesChanged
    | SetActivePlayer
    | SetActivePhase
    | ReverseTurn
    | RollDie
    | CreateCounter
    | SetCounter
    | DelCounter
    | Shuffle
    | DrawCards
    | GameLogNotice
    | DumpZone
    | RevealCards
    | ChangeZoneProperties
    | FlipCard
    | SetCardAttr
    | SetCardCounter
    | AttachCard
    | CreateArrow
    | DeleteArrow
    | CreateToken
    | DestroyCard
    | MoveCard
)


@dataclass(frozen=True, slots=True)
class DeckSelectContext(Wire):
    deck_hash: str
    sideboard_size: int
    deck_list: str | None = None
    kind: Literal["DeckSelect"] = "DeckSelect"


@dataclass(frozen=True, slots=True)
class SetSideboardLockContext(Wire):
    kind: Literal["SetSideboardLock"] = "SetSideboardLock"


@dataclass(frozen=True, slots=True)
class ReadyStartContext(Wire):
    kind: Literal["ReadyStart"] = "ReadyStart"


@dataclass(frozen=True, slots=True)
class ConcedeContext(Wire):
    kind: Literal["Concede"] = "Concede"


@dataclass(frozen=True, slots=True)
class UnconcedeContext(Wire):
    kind: Literal["Unconcede"] = "Unconcede"


@dataclass(frozen=True, slots=True)
class MulliganContext(Wire):
    number: int
    kind: Literal["Mulligan"] = "Mulligan"


@dataclass(frozen=True, slots=True)
class UndoDrawContext(Wire):
    kind: Literal["UndoDraw"] = "UndoDraw"


@dataclass(frozen=True, slots=True)
class MoveCardContext(Wire):
    kind: Literal["MoveCard"] = "MoveCard"


@dataclass(frozen=True, slots=True)
class ConnectionStateChangedContext(Wire):
    kind: Literal["ConnectionStateChanged"] = "ConnectionStateChanged"


Context: TypeAlias = (
    DeckSelectContext
    | SetSideboardLockContext
    | ReadyStartContext
    | ConcedeContext
    | UnconcedeContext
    | MulliganContext
    | UndoDrawContext
    | MoveCardContext
    | ConnectionStateChangedContext
)


@dataclass(frozen=True, slots=True)
class Batch(Wire):
    """The events of one command, as one viewer gets them."""

    event_list: tuple[Event, ...]
    context: Context | None = None
    forced_by_judge: int | None = None
