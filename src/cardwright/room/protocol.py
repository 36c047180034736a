"""The messages between a room and the people connected to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardwright.errors import RefusalCode
from cardwright.table import About, Event, Move, Scalar, View
from cardwright.table.plain import Plain

RoomRefusalCode = Literal[
    "stale", "not_your_seat", "stopped", "no_room", "no_undo", "not_allowed", "too_fast", "unsaved"
]


@dataclass(frozen=True, slots=True)
class Hello(Plain):
    """A connection's first message. The token claims its seats; without one it only watches."""

    token: str | None
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Play(Plain):
    """A seat's move.

    `id` is the client's own, so that a resent move applies once. `decision` is the number from the
    update that the player was looking at, so that a stale move is refused.
    """

    id: str
    seat: int
    decision: int
    move: Move
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class Look(Plain):
    """Hot-seat: show the table from another of this connection's seats."""

    seat: int
    type: Literal["look"] = "look"


@dataclass(frozen=True, slots=True)
class AskHint(Plain):
    """What would the game's own advice be for this decision? A `Hint` answers."""

    seat: int
    decision: int
    type: Literal["ask_hint"] = "ask_hint"


@dataclass(frozen=True, slots=True)
class Undo(Plain):
    """Take back a person's last decision and all that followed it.

    The answer is a reset `Update` and `Accepted`, or a `Refusal`. A resent `id` applies once.
    Where others are playing, `Accepted` means only that they have been asked.
    """

    id: str
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class EndMatch(Plain):
    """The host ends a match of Mau now, and the scores stand. A resent `id` applies once."""

    id: str
    type: Literal["end_match"] = "end_match"


@dataclass(frozen=True, slots=True)
class Seek(Plain):
    """In a replay: show the table after this many commands, from this seat."""

    position: int
    seat: int
    all_hands: bool
    type: Literal["seek"] = "seek"


ClientMessage: TypeAlias = Hello | Play | Look | AskHint | Undo | EndMatch | Seek


@dataclass(frozen=True, slots=True)
class Ping(Plain):
    """Is this connection alive? It is sent back as it is, without troubling the room."""

    type: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True)
class Sitter:
    name: str
    bot: bool


@dataclass(frozen=True, slots=True)
class Welcome(Plain):
    """The answer to `Hello`; an `Update` follows. `yours` are the seats that it may play.

    `options` are those that differ from the rules' own. `hints` is whether the game gives advice.
    `pictures` has a data URL for every `image` that a face can have, so it tells nothing of the
    deal. It is null if they are those of this connection's last welcome.
    """

    game: str
    about: About
    options: tuple[tuple[str, Scalar], ...]
    sitters: tuple[Sitter, ...]
    yours: tuple[int, ...]
    hints: bool
    pictures: Mapping[str, str] | None
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class Stop:
    """Why a game cannot go on. For a fault in the rules, `line` and `source` locate it."""

    reason: str
    line: int | None
    source: str | None


@dataclass(frozen=True, slots=True)
class Update(Plain):
    """The events since this connection's last update, and the view that they lead to.

    With `reset`, the client drops its picture and whatever it is still animating. The events of a
    reset are empty, unless no person has moved yet: then they run from the start of the game.
    Otherwise its `past` has the latest events, for the log and the last trick, not to be animated.
    """

    reset: bool
    past: tuple[Event, ...]
    events: tuple[Event, ...]
    view: View
    decision: int
    can_undo: bool
    stop: Stop | None
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Hint(Plain):
    """The advice for the decision with this number. `move` is null if the game has none."""

    decision: int
    move: Move | None
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Accepted(Plain):
    """The `Play` or `Undo` with this id was applied, now or earlier. It follows its `Update`."""

    id: str
    type: Literal["accepted"] = "accepted"


@dataclass(frozen=True, slots=True)
class Refusal(Plain):
    """A message was turned down. `id` is the message's own, if it had one."""

    id: str | None
    code: RefusalCode | RoomRefusalCode
    reason: str
    type: Literal["refusal"] = "refusal"


ServerMessage: TypeAlias = Welcome | Update | Hint | Accepted | Refusal


@dataclass(frozen=True, slots=True)
class Position(Plain):
    """In a replay, follows each `Update`: where it stands among the record's `length` commands."""

    position: int
    length: int
    seat: int
    all_hands: bool
    type: Literal["position"] = "position"


ReplayMessage: TypeAlias = ServerMessage | Position
