"""A match as plain data: what it started from, what was played, and a digest of where that led."""

import math
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Self

from cardwright.errors import RecordError
from cardwright.table.choice import Choice, Scalar
from cardwright.table.plain import Json

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Command:
    seat: int
    choice: Choice
    rejected: bool
    """The rules ran and turned it down. It is kept because they may have changed something."""
    outside: Json | None = None
    """As `Match.outside` was after it."""


@dataclass(frozen=True, slots=True)
class Record:
    engine: str
    name: str
    rules: str
    options: Mapping[str, Scalar]
    players: int
    seed: int
    deal: Mapping[str, tuple[str, ...]]
    commands: tuple[Command, ...]
    digest: str
    outside: Json | None = None
    """That of the start."""
    files: Mapping[str, str] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "engine": self.engine,
            "name": self.name,
            "rules": self.rules,
            "options": dict(self.options),
            "players": self.players,
            "seed": self.seed,
            "deal": {zone: list(cards) for zone, cards in self.deal.items()},
            "commands": [_command_json(command) for command in self.commands],
            "digest": self.digest,
            **_outside_json(self.outside),
            **({"files": dict(self.files)} if self.files else {}),
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Raises `RecordError`, naming the field that is wrong."""
        if not isinstance(data, Mapping) or "format" not in data:
            raise RecordError("this is not a match record: it has no format version")
        if _field(data, "format", int) != FORMAT:
            raise RecordError(
                f"the record has format {data['format']}, and this release reads format {FORMAT}; "
                "a newer Cardwright may open it"
            )
        deal = _field(data, "deal", dict)
        options = _field(data, "options", dict)
        if not all(type(key) is str for key in (*deal, *options)):
            raise _damaged("the keys of deal and options must be text")
        files = _field(data, "files", dict) if "files" in data else {}
        if not all(type(each) is str for each in (*files, *files.values())):
            raise _damaged("files must map names to text")
        return cls(
            engine=_field(data, "engine", str),
            name=_field(data, "name", str),
            rules=_field(data, "rules", str),
            options={key: _scalar(value, f"option {key}") for key, value in options.items()},
            players=_field(data, "players", int),
            seed=_field(data, "seed", int),
            deal={zone: _list(deal, zone, str, "deal: ") for zone in deal},
            commands=tuple(
                _command(command, f"command {number}: ")
                for number, command in enumerate(_list(data, "commands", dict), 1)
            ),
            digest=_field(data, "digest", str),
            outside=_outside(data),
            files=dict(files),
        )


def _command_json(command: Command) -> Json:
    data: Json = {"seat": command.seat, "action": command.choice.action}
    if command.choice.cards:
        data["cards"] = list(command.choice.cards)
    if command.choice.value is not None:
        data["value"] = command.choice.value
    if command.rejected:
        data["rejected"] = True
    return data | _outside_json(command.outside)


def _outside_json(outside: Json | None) -> Json:
    return {} if outside is None else {"outside": deepcopy(outside)}


def _outside(data: Mapping[str, Any], where: str = "") -> Json | None:
    """Its engine checks what is in it."""
    return _field(data, "outside", dict, where) if "outside" in data else None


def _command(data: Mapping[str, Any], where: str) -> Command:
    data = {"cards": [], "value": None, "rejected": False, **data}
    cards, value = _list(data, "cards", int, where), _scalar(data["value"], f"{where}value")
    choice = Choice(_field(data, "action", str, where), cards, value)
    seat, rejected = _field(data, "seat", int, where), _field(data, "rejected", bool, where)
    return Command(seat, choice, rejected, _outside(data, where))


_KINDS = {int: "a whole number", str: "text", bool: "a Boolean", list: "a list", dict: "an object"}


def _damaged(cause: str) -> RecordError:
    return RecordError(f"the record is damaged: {cause}")


def _field(data: Mapping[str, Any], name: str, kind: type, where: str = "") -> Any:
    if name not in data:
        raise _damaged(f"{where}{name} is missing")
    if type(data[name]) is not kind:
        raise _damaged(f"{where}{name} must be {_KINDS[kind]}")
    return data[name]


def _list(data: Mapping[str, Any], name: str, kind: type, where: str = "") -> tuple[Any, ...]:
    items = tuple(_field(data, name, list, where))
    if any(type(item) is not kind for item in items):
        raise _damaged(f"{where}each of {name} must be {_KINDS[kind]}")
    return items


def _scalar(value: object, where: str) -> Scalar:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    raise _damaged(f"{where} must be text, a number or a Boolean")
