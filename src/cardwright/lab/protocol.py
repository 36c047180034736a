"""What the lab's page and its private table say to each other, beyond a room's own messages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cardwright.room.protocol import AskHint, Hello, Look, Play, ServerMessage, Undo
from cardwright.table import Scalar
from cardwright.table.plain import Plain
from cardwright.table.truth import Delivery, Truth


@dataclass(frozen=True, slots=True)
class PastMove:
    """A command as a record has it. `words` name it for a person, and are ignored when sent."""

    seat: int
    action: str
    cards: tuple[int, ...] = ()
    value: Scalar = None
    rejected: bool = False
    words: str = ""


@dataclass(frozen=True, slots=True)
class Trial:
    """A game to try. Its `commands` are played again, as far as the rules allow.

    The author plays `seats`, by default the first, and bots play the rest.
    """

    rules: str
    players: int | None = None
    seed: int | str | None = None
    options: Mapping[str, Scalar] = field(default_factory=dict)
    deal: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    commands: tuple[PastMove, ...] = ()
    seats: tuple[int, ...] = (0,)
    face_up: bool = False
    files: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Revision:
    """New rules for a table. Only its author has the token. Without `files` it keeps its own."""

    token: str
    rules: str
    files: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Manuscript:
    """Rules to check, or sheets to proof. A picture may be given as "", and is taken on trust."""

    rules: str = ""
    files: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rerun(Plain):
    """How far the moves of a game got under these rules: `kept` `of` them.

    `reason` is a sentence that says why it was no further, or that the game had to be set up anew.
    """

    kept: int
    of: int
    reason: str | None


@dataclass(frozen=True, slots=True)
class Wind(Plain):
    """Show the table after this many moves. Short of the last, the bots wait.

    The later moves are kept until the author plays another in their place, or resumes.
    """

    position: int
    type: Literal["wind"] = "wind"


@dataclass(frozen=True, slots=True)
class Resume(Plain):
    """Forget the moves after this position, and let the bots go on from it."""

    type: Literal["resume"] = "resume"


@dataclass(frozen=True, slots=True)
class Direct(Plain):
    """Play these seats and leave the rest to bots. With `face_up` the felt shows every card."""

    seats: tuple[int, ...]
    face_up: bool
    type: Literal["direct"] = "direct"


@dataclass(frozen=True, slots=True)
class PlayOut(Plain):
    """Let bots play every seat from here to the end. `Resume`, `Wind` or `Direct` stops them."""

    type: Literal["play_out"] = "play_out"


LabCommand: TypeAlias = Hello | Play | Look | AskHint | Undo | Wind | Resume | Direct | PlayOut


@dataclass(frozen=True, slots=True)
class Inspection(Plain):
    """Follows every change: all that the engine knows, after `position` moves.

    The game's moves are the first `unchanged` of those that this connection knew, then `moves`.
    `trace` has the messages of the move that led here, or of the start; `untraced` more were cut.
    `before` is the truth as that move found it.
    With the rules and the moves, `players`, `seed`, `options` and `deal` make a `Trial` of it.
    """

    position: int
    unchanged: int
    moves: tuple[PastMove, ...]
    truth: Truth
    before: Truth | None
    trace: tuple[Delivery, ...]
    untraced: int
    players: int
    seed: str
    options: Mapping[str, Scalar]
    deal: Mapping[str, tuple[str, ...]]
    seats: tuple[int, ...]
    face_up: bool
    playing_out: bool
    type: Literal["inspection"] = "inspection"


LabMessage: TypeAlias = ServerMessage | Inspection
