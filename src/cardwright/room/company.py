"""The messages of a table that friends share, beyond those of the game itself.

Seating goes on between games: before the first, and after each has ended.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardwright.bots import Level
from cardwright.table import About, Engine, Scalar
from cardwright.table.plain import Plain

Phase = Literal["waiting", "playing", "ended"]
Presence = Literal["here", "idle", "offline", "covered", "bot"]


@dataclass(frozen=True, slots=True)
class Join(Plain):
    """Give a name, or change it between games. With `sit`, take the first free seat too."""

    name: str
    sit: bool = False
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Sit(Plain):
    """Take this free seat for the next game, or with null, only watch it."""

    seat: int | None
    type: Literal["sit"] = "sit"


@dataclass(frozen=True, slots=True)
class Ready(Plain):
    """After a game this asks for a rematch, which begins when all who are seated have asked."""

    ready: bool
    type: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True)
class Configure(Plain):
    """The host's terms for the next game: `timer` is seconds a decision, `level` the bots'."""

    players: int
    options: Mapping[str, Scalar]
    timer: int | None
    public: bool
    level: Level = "normal"
    type: Literal["configure"] = "configure"


@dataclass(frozen=True, slots=True)
class Unseat(Plain):
    """The host frees a seat for the next game."""

    seat: int
    type: Literal["unseat"] = "unseat"


@dataclass(frozen=True, slots=True)
class Start(Plain):
    """The host deals, once everyone else who is seated is ready. Bots take the free seats.

    When a rematch is `overdue`, anyone who is ready may, and bots cover for those who are not.
    """

    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Say(Plain):
    """A line of chat, from someone with a name. `Accepted` or a `Refusal` has its `id`."""

    id: str
    text: str
    type: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Cover(Plain):
    """Let a bot play your own seat, or that of someone offline or idle; or take your own back.

    Whoever connects again has their seat back at once.
    """

    seat: int
    covered: bool
    type: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Vote(Plain):
    """Answer a request to undo. One no ends it, and so does the asker's.

    With the `asker`'s seat, a late answer cannot count for somebody else's request.
    """

    agree: bool
    asker: int | None = None
    type: Literal["vote"] = "vote"


CompanyRequest: TypeAlias = Join | Sit | Ready | Configure | Unseat | Start | Say | Cover | Vote


@dataclass(frozen=True, slots=True)
class Admission(Plain):
    """The token for a connection that the table does not know. Keep it before sending `Join`."""

    token: str
    type: Literal["admission"] = "admission"


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone who has given a name. `seat` is theirs in this game, or between games the next."""

    name: str
    online: bool
    seat: int | None
    ready: bool


@dataclass(frozen=True, slots=True)
class UndoRequest:
    """A seat wants its last decision back, and has yet to hear from the `awaited` seats."""

    seat: int
    awaited: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Company(Plain):
    """Who is at a shared table and on what terms. It is sent after `Hello` and each change.

    `you` and `host` are indexes into `guests`. `games` counts those begun; each begins with a
    `Welcome`. `presence` is by seat of the game on the table; someone `idle` is connected, but has
    kept an untimed table waiting. `onlookers` have no name. `custom` rules are a visitor's own, not
    one of the server's games. A rematch is `overdue` when it has been wanted for a minute.
    """

    phase: Phase
    games: int
    engine: Engine
    game: str
    about: About
    custom: bool
    players: int
    options: Mapping[str, Scalar]
    timer: int | None
    public: bool
    level: Level
    guests: tuple[Guest, ...]
    you: int | None
    host: int
    onlookers: int
    presence: tuple[Presence, ...]
    undo: UndoRequest | None
    overdue: bool
    type: Literal["company"] = "company"


@dataclass(frozen=True, slots=True)
class Clocks(Plain):
    """With a timer: each seat that is on the clock, and its seconds until a bot moves for it."""

    left: tuple[tuple[int, float], ...]
    type: Literal["clocks"] = "clocks"


@dataclass(frozen=True, slots=True)
class Remark:
    """A line of chat. Without a `name`, the table says it."""

    name: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Chat(Plain):
    """New remarks, or with `reset` the latest hundred."""

    reset: bool
    remarks: tuple[Remark, ...]
    type: Literal["chat"] = "chat"


CompanyNews: TypeAlias = Admission | Company | Clocks | Chat
