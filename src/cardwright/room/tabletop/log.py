"""A free tabletop's log. It is stored, so add only kinds, or fields with defaults.

`Started`, `Ended` and `Swept` each hold all of the engine's state, so a room is made again from the
latest of them. Who has joined and what was said are entries as at any other table.
"""

import secrets
from dataclasses import dataclass, field, fields
from typing import Literal, TypeAlias

from cardwright.engines.tabletop import ENGINE
from cardwright.engines.tabletop.replies import ResponseCode
from cardwright.errors import RecordError
from cardwright.room.log import DAMAGED, Joined, Said, build_entry
from cardwright.room.tabletop.terms import Terms
from cardwright.table.plain import Json, Plain

FORMAT = 1


def new_seed() -> int:
    """Long, because everyone sees the dice, against which a short one could be searched for."""
    return secrets.randbits(128)


@dataclass(frozen=True, slots=True)
class Opened(Plain):
    """The first entry. `at` is in seconds since 1970."""

    terms: Terms
    password_hash: str | None
    seed: int
    at: float
    engine: str = ENGINE
    custom: bool = False
    format: int = FORMAT
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class _Flat(Plain):
    """An entry whose fields are JSON data already."""

    def to_json(self) -> Json:
        return {each.name: getattr(self, each.name) for each in fields(self)}


@dataclass(frozen=True, slots=True)
class Step(_Flat):
    """Something that was done to the engine, when the table had been open for `at` seconds."""

    at: int = field(default=0, kw_only=True)


@dataclass(frozen=True, slots=True)
class Admitted(Step):
    """Someone took the next `player_id`. A `Joined` follows, which says how they are known."""

    name: str
    spectator: bool
    judge: bool
    kind: Literal["admitted"] = "admitted"


@dataclass(frozen=True, slots=True)
class Connected(Step):
    player: int
    online: bool
    kind: Literal["connected"] = "connected"


@dataclass(frozen=True, slots=True)
class Dropped(Step):
    """A spectator did not come back."""

    player: int
    kind: Literal["dropped"] = "dropped"


@dataclass(frozen=True, slots=True)
class Reseeded(Step):
    """The next game's record begins here."""

    seed: int
    kind: Literal["reseeded"] = "reseeded"


@dataclass(frozen=True, slots=True)
class Commanded(Step):
    """The command at `place` in the message with this `id` changed or told something.

    Now and then it has the `digest` of the state that it led to.
    """

    player: int
    id: str
    place: int
    command: Json
    code: ResponseCode
    digest: str | None = None
    kind: Literal["commanded"] = "commanded"


@dataclass(frozen=True, slots=True)
class Answered(Plain):
    """The codes of a message whose commands did not all succeed, though some did something."""

    player: int
    id: str
    codes: tuple[ResponseCode, ...]
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Started(_Flat):
    """A game began. This is its record so far, and the names of its players by id."""

    record: Json
    lineup: tuple[tuple[int, str], ...]
    kind: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Ended(_Flat):
    """A game ended with this `digest`. `record` is the next one's, which has a seed of its own."""

    digest: str
    winner: int | None
    record: Json
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Swept(_Flat):
    """The waiting room began afresh from this record, without the doings of those who had gone."""

    record: Json
    kind: Literal["swept"] = "swept"


@dataclass(frozen=True, slots=True)
class Shared(Plain):
    """A player lets the others have the records of the games that have ended so far."""

    player: int
    kind: Literal["shared"] = "shared"


Change: TypeAlias = Admitted | Connected | Dropped | Reseeded
Mark: TypeAlias = Started | Ended | Swept
Entry: TypeAlias = Opened | Change | Commanded | Answered | Mark | Shared | Joined | Said


def read_entry(data: Json) -> Entry:
    """Raises `RecordError`."""
    if data.get("kind") == "opened":
        if (found := data.get("format")) != FORMAT:
            raise RecordError(f"its log has format {found}, and this release reads {FORMAT}")
        try:
            terms = data["terms"] | {"game_type_ids": tuple(data["terms"]["game_type_ids"])}
            data = data | {"terms": Terms(**terms)}
        except (KeyError, TypeError):
            raise RecordError(DAMAGED) from None
    entry: Entry = build_entry(data, Entry)
    return entry
