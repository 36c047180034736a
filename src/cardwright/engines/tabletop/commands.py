"""Cockatrice's game commands, with its names, numbers and defaults.

An `int` is signed and has 32 bits. A `str` is cut to the length of a name, unless its annotation
gives another size. Leaving out a field that may be `None` differs from sending its default.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from cardwright.engines.tabletop.limits import MAX_CHAT_BYTES
from cardwright.engines.tabletop.records import Attribute, Color, TargetMode, Unsigned
from cardwright.engines.tabletop.wire import Wire

UNCUT = None
RANDOM_CARD = -2


@dataclass(frozen=True, slots=True)
class CardToMove(Wire):
    card_id: int = -1
    face_down: bool | None = None
    pt: str = ""
    tapped: bool = False


@dataclass(frozen=True, slots=True)
class CardsToMove(Wire):
    card: tuple[CardToMove, ...] = ()


@dataclass(frozen=True, slots=True)
class SideboardMove(Wire):
    """One copy, between `main` and `side`."""

    card_name: str = ""
    start_zone: str = ""
    target_zone: str = ""


@dataclass(frozen=True, slots=True)
class Unreadable(Wire):
    """Stands for a command inside JUDGE that could not be read, and so fails by itself."""

    code: Literal["RespInvalidCommand", "RespInvalidData"] = "RespInvalidCommand"
    message: str = ""
    type: Literal["UNREADABLE"] = "UNREADABLE"


_NO_COLOR = Color()
_NO_CARDS = CardsToMove()


@dataclass(frozen=True, slots=True)
class KickFromGameCommand(Wire):
    player_id: int = -1
    type: Literal["KICK_FROM_GAME"] = "KICK_FROM_GAME"


@dataclass(frozen=True, slots=True)
class LeaveGameCommand(Wire):
    type: Literal["LEAVE_GAME"] = "LEAVE_GAME"


@dataclass(frozen=True, slots=True)
class GameSayCommand(Wire):
    message: Annotated[str, MAX_CHAT_BYTES] = ""
    type: Literal["GAME_SAY"] = "GAME_SAY"


@dataclass(frozen=True, slots=True)
class ShuffleCommand(Wire):
    zone_name: str | None = None
    start: int = 0
    end: int = -1
    type: Literal["SHUFFLE"] = "SHUFFLE"


@dataclass(frozen=True, slots=True)
class MulliganCommand(Wire):
    number: Unsigned = 0
    type: Literal["MULLIGAN"] = "MULLIGAN"


@dataclass(frozen=True, slots=True)
class RollDieCommand(Wire):
    sides: Unsigned = 0
    count: Unsigned = 0
    type: Literal["ROLL_DIE"] = "ROLL_DIE"


@dataclass(frozen=True, slots=True)
class DrawCardsCommand(Wire):
    number: Unsigned = 0
    type: Literal["DRAW_CARDS"] = "DRAW_CARDS"


@dataclass(frozen=True, slots=True)
class UndoDrawCommand(Wire):
    type: Literal["UNDO_DRAW"] = "UNDO_DRAW"


@dataclass(frozen=True, slots=True)
class FlipCardCommand(Wire):
    zone: str = ""
    card_id: int = -1
    face_down: bool = False
    pt: str = ""
    type: Literal["FLIP_CARD"] = "FLIP_CARD"


@dataclass(frozen=True, slots=True)
class AttachCardCommand(Wire):
    """Without `target_player_id` it detaches the card."""

    start_zone: str = ""
    card_id: int = -1
    target_player_id: int | None = None
    target_zone: str = ""
    target_card_id: int = -1
    type: Literal["ATTACH_CARD"] = "ATTACH_CARD"


@dataclass(frozen=True, slots=True)
class CreateTokenCommand(Wire):
    zone: str = ""
    card_name: str = ""
    card_provider_id: str = ""
    color: str = ""
    pt: str = ""
    annotation: str = ""
    destroy_on_zone_change: bool = False
    x: int = 0
    y: int = 0
    face_down: bool = False
    target_zone: str = ""
    target_card_id: int | None = None
    target_mode: TargetMode = "ATTACH_TO"
    type: Literal["CREATE_TOKEN"] = "CREATE_TOKEN"


@dataclass(frozen=True, slots=True)
class CreateArrowCommand(Wire):
    """Without `target_zone` it points at the player."""

    start_player_id: int = -1
    start_zone: str = ""
    start_card_id: int = -1
    target_player_id: int = -1
    target_zone: str | None = None
    target_card_id: int = -1
    arrow_color: Color = _NO_COLOR
    delete_in_phase: int | None = None
    type: Literal["CREATE_ARROW"] = "CREATE_ARROW"


@dataclass(frozen=True, slots=True)
class DeleteArrowCommand(Wire):
    arrow_id: int = -1
    type: Literal["DELETE_ARROW"] = "DELETE_ARROW"


@dataclass(frozen=True, slots=True)
class SetCardAttrCommand(Wire):
    """A `card_id` of -1 means every card on the sender's table."""

    zone: str = ""
    card_id: int = -1
    attribute: Attribute | None = None
    attr_value: str = ""
    type: Literal["SET_CARD_ATTR"] = "SET_CARD_ATTR"


@dataclass(frozen=True, slots=True)
class SetCardCounterCommand(Wire):
    zone: str = ""
    card_id: int = -1
    counter_id: int = -1
    counter_value: int = 0
    type: Literal["SET_CARD_COUNTER"] = "SET_CARD_COUNTER"


@dataclass(frozen=True, slots=True)
class IncCardCounterCommand(Wire):
    zone: str = ""
    card_id: int = -1
    counter_id: int = -1
    counter_delta: int = 0
    type: Literal["INC_CARD_COUNTER"] = "INC_CARD_COUNTER"


@dataclass(frozen=True, slots=True)
class ReadyStartCommand(Wire):
    ready: bool = False
    force_start: bool = False
    type: Literal["READY_START"] = "READY_START"


@dataclass(frozen=True, slots=True)
class ConcedeCommand(Wire):
    type: Literal["CONCEDE"] = "CONCEDE"


@dataclass(frozen=True, slots=True)
class IncCounterCommand(Wire):
    counter_id: int = -1
    delta: int = 0
    type: Literal["INC_COUNTER"] = "INC_COUNTER"


@dataclass(frozen=True, slots=True)
class CreateCounterCommand(Wire):
    counter_name: str = ""
    counter_color: Color = _NO_COLOR
    radius: Unsigned = 0
    value: int = 0
    type: Literal["CREATE_COUNTER"] = "CREATE_COUNTER"


@dataclass(frozen=True, slots=True)
class SetCounterCommand(Wire):
    counter_id: int = -1
    value: int = 0
    type: Literal["SET_COUNTER"] = "SET_COUNTER"


@dataclass(frozen=True, slots=True)
class DelCounterCommand(Wire):
    counter_id: int = -1
    type: Literal["DEL_COUNTER"] = "DEL_COUNTER"


@dataclass(frozen=True, slots=True)
class NextTurnCommand(Wire):
    type: Literal["NEXT_TURN"] = "NEXT_TURN"


@dataclass(frozen=True, slots=True)
class SetActivePhaseCommand(Wire):
    phase: Unsigned = 0
    type: Literal["SET_ACTIVE_PHASE"] = "SET_ACTIVE_PHASE"


@dataclass(frozen=True, slots=True)
class DumpZoneCommand(Wire):
    """A `number_cards` of -1 asks for them all."""

    player_id: int = -1
    zone_name: str = ""
    number_cards: int = 0
    is_reversed: bool = False
    type: Literal["DUMP_ZONE"] = "DUMP_ZONE"


@dataclass(frozen=True, slots=True)
class RevealCardsCommand(Wire):
    """`player_id` is the recipient. No `card_id` means the whole zone, and [-2] one at random."""

    zone_name: str = ""
    card_id: tuple[int, ...] = ()
    player_id: int | None = None
    grant_write_access: bool = False
    top_cards: int = -1
    type: Literal["REVEAL_CARDS"] = "REVEAL_CARDS"


@dataclass(frozen=True, slots=True)
class MoveCardCommand(Wire):
    start_player_id: int | None = None
    start_zone: str = ""
    cards_to_move: CardsToMove = _NO_CARDS
    target_player_id: int = -1
    target_zone: str = ""
    x: int = -1
    y: int = -1
    is_reversed: bool = False
    type: Literal["MOVE_CARD"] = "MOVE_CARD"


@dataclass(frozen=True, slots=True)
class SetSideboardPlanCommand(Wire):
    move_list: tuple[SideboardMove, ...] = ()
    type: Literal["SET_SIDEBOARD_PLAN"] = "SET_SIDEBOARD_PLAN"


@dataclass(frozen=True, slots=True)
class DeckSelectCommand(Wire):
    """Whoever hosts the session replaces a `deck_id` with the stored deck's text."""

    deck: Annotated[str, UNCUT] = ""
    deck_id: int | None = None
    type: Literal["DECK_SELECT"] = "DECK_SELECT"


@dataclass(frozen=True, slots=True)
class SetSideboardLockCommand(Wire):
    locked: bool = False
    type: Literal["SET_SIDEBOARD_LOCK"] = "SET_SIDEBOARD_LOCK"


@dataclass(frozen=True, slots=True)
class ChangeZonePropertiesCommand(Wire):
    zone_name: str = ""
    always_reveal_top_card: bool | None = None
    always_look_at_top_card: bool | None = None
    type: Literal["CHANGE_ZONE_PROPERTIES"] = "CHANGE_ZONE_PROPERTIES"


@dataclass(frozen=True, slots=True)
class UnconcedeCommand(Wire):
    type: Literal["UNCONCEDE"] = "UNCONCEDE"


@dataclass(frozen=True, slots=True)
class JudgeCommand(Wire):
    target_id: int = -1
    game_command: "tuple[Command | Unreadable, ...]" = ()
    type: Literal["JUDGE"] = "JUDGE"


@dataclass(frozen=True, slots=True)
class ReverseTurnCommand(Wire):
    type: Literal["REVERSE_TURN"] = "REVERSE_TURN"


Command: TypeAlias = (
    KickFromGameCommand
    | LeaveGameCommand
    | GameSayCommand
    | ShuffleCommand
    | MulliganCommand
    | RollDieCommand
    | DrawCardsCommand
    | UndoDrawCommand
    | FlipCardCommand
    | AttachCardCommand
    | CreateTokenCommand
    | CreateArrowCommand
    | DeleteArrowCommand
    | SetCardAttrCommand
    | SetCardCounterCommand
    | IncCardCounterCommand
    | ReadyStartCommand
    | ConcedeCommand
    | IncCounterCommand
    | CreateCounterCommand
    | SetCounterCommand
    | DelCounterCommand
    | NextTurnCommand
    | SetActivePhaseCommand
    | DumpZoneCommand
    | RevealCardsCommand
    | MoveCardCommand
    | SetSideboardPlanCommand
    | DeckSelectCommand
    | SetSideboardLockCommand
    | ChangeZonePropertiesCommand
    | UnconcedeCommand
    | JudgeCommand
    | ReverseTurnCommand
)

NUMBERS: dict[type[Command], int] = {
    KickFromGameCommand: 1000,
    LeaveGameCommand: 1001,
    GameSayCommand: 1002,
    ShuffleCommand: 1003,
    MulliganCommand: 1004,
    RollDieCommand: 1005,
    DrawCardsCommand: 1006,
    UndoDrawCommand: 1007,
    FlipCardCommand: 1008,
    AttachCardCommand: 1009,
    CreateTokenCommand: 1010,
    CreateArrowCommand: 1011,
    DeleteArrowCommand: 1012,
    SetCardAttrCommand: 1013,
    SetCardCounterCommand: 1014,
    IncCardCounterCommand: 1015,
    ReadyStartCommand: 1016,
    ConcedeCommand: 1017,
    IncCounterCommand: 1018,
    CreateCounterCommand: 1019,
    SetCounterCommand: 1020,
    DelCounterCommand: 1021,
    NextTurnCommand: 1022,
    SetActivePhaseCommand: 1023,
    DumpZoneCommand: 1024,
    RevealCardsCommand: 1026,
    MoveCardCommand: 1027,
    SetSideboardPlanCommand: 1028,
    DeckSelectCommand: 1029,
    SetSideboardLockCommand: 1030,
    ChangeZonePropertiesCommand: 1031,
    UnconcedeCommand: 1032,
    JudgeCommand: 1033,
    ReverseTurnCommand: 1034,
}
