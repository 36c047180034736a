"""The messages of a free tabletop, beyond those that it shares with the other tables."""

from dataclasses import dataclass, field
from typing import Literal, NewType, TypeAlias

from cardwright.engines.tabletop.commands import SideboardMove
from cardwright.engines.tabletop.events import Batch
from cardwright.engines.tabletop.replies import Reply
from cardwright.engines.tabletop.wire import Wire
from cardwright.room.company import Admission, Chat, Phase
from cardwright.room.protocol import Accepted, Hello, Refusal
from cardwright.room.tabletop.terms import Terms
from cardwright.table.plain import Json, Plain

UnreadCommand = NewType("UnreadCommand", Json)
"""The engine reads it, since a command that it cannot read has a response code of its own."""


@dataclass(frozen=True, slots=True)
class Enter(Plain):
    """Ask for a seat, or a place to watch from. `Accepted` may mean only that others are asked."""

    id: str
    name: str
    spectator: bool = False
    judge: bool = False
    password: str = field(default="", repr=False)
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Admit(Plain):
    """Answer someone who waits at the door. One no sends them away."""

    id: str
    applicant: int
    agree: bool
    type: Literal["admit"] = "admit"


@dataclass(frozen=True, slots=True)
class Share(Plain):
    """Let the others have the records of the games that have ended, which show all your cards."""

    id: str
    type: Literal["share"] = "share"


@dataclass(frozen=True, slots=True)
class Commands(Plain):
    """They run last to first, and `Replies` answers. A resent `id` applies once."""

    id: str
    commands: tuple[UnreadCommand, ...]
    type: Literal["commands"] = "commands"


@dataclass(frozen=True, slots=True)
class Part(Plain):
    """Piece `index` of the `count` that spell the JSON of a long `Commands` with this `id`."""

    id: str
    index: int
    count: int
    text: str
    type: Literal["part"] = "part"


TabletopRequest: TypeAlias = Hello | Enter | Admit | Share | Commands | Part


@dataclass(frozen=True, slots=True)
class Member:
    """A player or a spectator. `deck_hash` is empty without a deck."""

    player_id: int
    name: str
    spectator: bool
    judge: bool
    online: bool
    ready: bool
    deck_hash: str
    sideboard_locked: bool
    wins: int


@dataclass(frozen=True, slots=True)
class Applicant:
    """Someone at the door, who has yet to hear from the `awaited` members."""

    number: int
    name: str
    spectator: bool
    judge: bool
    awaited: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Assembly(Plain):
    """Who is at the table and on what terms. It is sent after `Hello` and each change.

    `you` is a `player_id`, or null for a visitor, whose own request is the only one in their
    `applicants`. `games` counts those that have ended, of which `winner` won the last. `unshared`
    has the ids and names of its players who keep their cards to themselves. `locked` is whether
    there is a password.
    """

    terms: Terms
    locked: bool
    phase: Phase
    closed: bool
    games: int
    winner: str | None
    unshared: tuple[tuple[int, str], ...]
    members: tuple[Member, ...]
    host: int | None
    you: int | None
    signed_in: bool
    applicants: tuple[Applicant, ...]
    type: Literal["assembly"] = "assembly"


@dataclass(frozen=True, slots=True)
class Batches(Wire):
    """Events, as this member may know them.

    With `reset` the client starts afresh: they begin with an earlier snapshot, for the sake of the
    log, and end with one of the present.
    """

    reset: bool
    batches: tuple[Batch, ...]
    type: Literal["batches"] = "batches"


@dataclass(frozen=True, slots=True)
class OwnDeck(Wire):
    """A player's deck as .cod text, and their sideboard plan, after `Hello` and each change.

    `deck` is left out when it is the same as in the last of these.
    """

    deck: str | None
    plan: tuple[SideboardMove, ...]
    locked: bool
    type: Literal["deck"] = "deck"


@dataclass(frozen=True, slots=True)
class Replies(Wire):
    """To the sender alone, after the events. They are in the order of the commands as sent."""

    id: str
    replies: tuple[Reply, ...]
    type: Literal["replies"] = "replies"


TabletopNews: TypeAlias = (
    Admission | Assembly | Batches | OwnDeck | Replies | Chat | Accepted | Refusal
)


@dataclass(frozen=True, slots=True)
class Cast(Plain):
    """A replay's answer to `Hello`: each player's id and name."""

    players: tuple[tuple[int, str], ...]
    type: Literal["cast"] = "cast"


@dataclass(frozen=True, slots=True)
class Film(Wire):
    """A replay's answer to `Seek`: the whole game from that sight, from its first snapshot on."""

    seat: int
    all_hands: bool
    batches: tuple[Batch, ...]
    type: Literal["film"] = "film"


ScreeningNews: TypeAlias = Cast | Film | Refusal
