"""A table as plain data: the lobby that it began from, every input since, and a digest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeAlias, TypeVar

from cardwright.engines.tabletop import ENGINE
from cardwright.engines.tabletop.commands import UNCUT, Command, SideboardMove
from cardwright.engines.tabletop.events import NOBODY
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.reading import read
from cardwright.engines.tabletop.records import LeaveReason, Unsigned, UserInfo
from cardwright.engines.tabletop.replies import Declined
from cardwright.engines.tabletop.wire import Wire
from cardwright.errors import RecordError
from cardwright.table.plain import Json

FORMAT = 1
SEEDS = range(-(2**256), 2**256)

# Larger seeds are written as text, for the JSON tools that hold every number as a float.
_EXACT = range(-(2**53), 2**53)
_DECIMAL = re.compile("-?[0-9]{1,78}")

Shape = TypeVar("Shape")


@dataclass(frozen=True, slots=True)
class Sent(Wire):
    player_id: int
    command: Command
    refused: bool | None = None
    """It is kept because everyone was told that it failed."""
    kind: Literal["command"] = "command"


@dataclass(frozen=True, slots=True)
class Joined(Wire):
    user: UserInfo
    spectator: bool
    judge: bool
    kind: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Removed(Wire):
    player_id: int
    reason: LeaveReason
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Connection(Wire):
    player_id: int
    connected: bool
    kind: Literal["connection"] = "connection"


@dataclass(frozen=True, slots=True)
class Time(Wire):
    seconds: Unsigned
    kind: Literal["time"] = "time"


Input: TypeAlias = Sent | Joined | Removed | Connection | Time

_INPUTS: dict[str, type[Input]] = {
    "command": Sent,
    "join": Joined,
    "remove": Removed,
    "connection": Connection,
    "time": Time,
}


@dataclass(frozen=True, slots=True)
class Waiting(Wire):
    """Someone who was already at the table when the record began."""

    player_id: Unsigned
    user: UserInfo
    spectator: bool
    judge: bool
    connected: bool
    plan: tuple[SideboardMove, ...]
    locked: bool
    ready: bool
    deck: Annotated[str, UNCUT] | None = None


@dataclass(frozen=True, slots=True)
class Lobby(Wire):
    members: tuple[Waiting, ...] = ()
    host: int = NOBODY
    next_id: Unsigned = 0
    reversed: bool = False
    seconds: Unsigned = 0


@dataclass(frozen=True, slots=True)
class TabletopRecord:
    options: Options
    seed: int
    lobby: Lobby
    commands: tuple[Input, ...]
    digest: str

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "engine": ENGINE,
            "options": self.options.to_json(),
            "seed": self.seed if self.seed in _EXACT else str(self.seed),
            "lobby": self.lobby.to_json(),
            "commands": [each.to_json() for each in self.commands],
            "digest": self.digest,
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Raises `RecordError`, naming the field that is wrong."""
        if not isinstance(data, Mapping) or data.get("engine") != ENGINE:
            raise RecordError("this is not a record of the tabletop")
        if _field(data, "format", int) != FORMAT:
            raise RecordError(
                f"the record has format {data['format']}, and this release reads format {FORMAT}; "
                "a newer Cardwright may open it"
            )
        commands = enumerate(_field(data, "commands", list), 1)
        return cls(
            options=_part(Options, _field(data, "options", dict), "options"),
            seed=_seed(data.get("seed")),
            lobby=_part(Lobby, _field(data, "lobby", dict), "lobby"),
            commands=tuple(_input(each, f"command {number}") for number, each in commands),
            digest=_field(data, "digest", str),
        )


def damaged(cause: str) -> RecordError:
    return RecordError(f"the record is damaged: {cause}")


def _field(data: Mapping[str, Any], name: str, kind: type) -> Any:
    if type(data.get(name)) is not kind:
        raise damaged(f"{name} is {'of the wrong kind' if name in data else 'missing'}")
    return data[name]


def _seed(seed: object) -> int:
    if isinstance(seed, str) and _DECIMAL.fullmatch(seed):
        seed = int(seed)
    if type(seed) is not int or seed not in SEEDS:
        raise damaged("seed must be a whole number of at most 256 bits")
    return seed


def _input(data: object, where: str) -> Input:
    kind = data.get("kind") if isinstance(data, Mapping) else None
    if not isinstance(kind, str) or kind not in _INPUTS:
        raise damaged(f"{where}: kind must be one of {', '.join(_INPUTS)}")
    return _part(_INPUTS[kind], data, where)


def _part(shape: type[Shape], data: object, where: str) -> Shape:
    try:
        return read(shape, data)
    except Declined as error:
        raise damaged(f"{where}: {error}") from None
