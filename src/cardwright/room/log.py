"""A room's log: the entries from which any node can make the room again.

They are stored, so a later release must still read them. Add kinds, or fields with defaults.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias, get_args, get_type_hints

from cardwright.bots import Level
from cardwright.errors import RecordError
from cardwright.room.listing import Opponents
from cardwright.table import Json, Scalar
from cardwright.table.plain import Plain

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Opened(Plain):
    """The first entry. The rules' text is kept beside the log; `options` go with it.

    A table for friends has its bots' `level` in `Configured` instead.
    """

    engine: str
    name: str
    options: Mapping[str, Scalar]
    custom: bool
    opponents: Opponents
    level: Level = "normal"
    format: int = FORMAT
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Joined(Plain):
    """Guest number `guest` is now this person. `key` is the digest of their token."""

    guest: int
    key: str
    name: str
    account: int | None
    kind: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Seated(Plain):
    guest: int
    seat: int | None
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class Readied(Plain):
    guest: int
    ready: bool
    kind: Literal["readied"] = "readied"


@dataclass(frozen=True, slots=True)
class Configured(Plain):
    players: int
    options: Mapping[str, Scalar]
    timer: int | None
    public: bool
    level: Level = "normal"
    kind: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Covered(Plain):
    seat: int
    covered: bool
    kind: Literal["covered"] = "covered"


@dataclass(frozen=True, slots=True)
class Said(Plain):
    name: str | None
    text: str
    kind: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class Started(Plain):
    """A game began, with every seat at decision number `decision`."""

    players: int
    seed: int
    decision: int = 0
    outside: Json | None = None
    kind: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Commanded(Plain):
    """A command reached the rules. A bot's has no `id`, and `rejection` is the rules' reason.

    `decisions` are the seats' numbers after it. Now and then it has the `digest` of the match.
    `outside`, here and in `Started`, is as `Match.outside`.
    """

    id: str | None
    seat: int
    action: str
    cards: tuple[int, ...]
    value: Scalar
    rejection: str | None
    undoable: bool
    decisions: tuple[int, ...]
    digest: str | None
    outside: Json | None = None
    kind: Literal["commanded"] = "commanded"


@dataclass(frozen=True, slots=True)
class Undone(Plain):
    """At this seat's request, only the game's first `position` commands stand."""

    id: str
    seat: int
    position: int
    decisions: tuple[int, ...]
    kind: Literal["undone"] = "undone"


@dataclass(frozen=True, slots=True)
class Stopped(Plain):
    reason: str
    line: int | None
    source: str | None
    kind: Literal["stopped"] = "stopped"


GameEntry: TypeAlias = Started | Commanded | Undone | Stopped
Entry: TypeAlias = Opened | Joined | Seated | Readied | Configured | Covered | Said | GameEntry

DAMAGED = "its log is damaged, or was written by a newer Cardwright"


@cache
def _by_kind(kinds: Any) -> dict[str, Any]:
    return {get_args(get_type_hints(kind)["kind"])[0]: kind for kind in get_args(kinds)}


def build_entry(data: Json, kinds: Any) -> Any:
    """An entry of one of these kinds. Raises `RecordError`."""
    fields: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in data.items()}
    try:
        return _by_kind(kinds)[data["kind"]](**fields)
    except (KeyError, TypeError):
        raise RecordError(DAMAGED) from None


def read_entry(data: Json) -> Entry:
    """Raises `RecordError`."""
    entry: Entry = build_entry(data, Entry)
    if isinstance(entry, Opened) and entry.format != FORMAT:
        raise RecordError(f"its log has format {entry.format}, and this release reads {FORMAT}")
    return entry
