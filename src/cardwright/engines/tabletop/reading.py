"""Untrusted JSON into commands, and into the other dataclasses that come from outside."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from cardwright.engines.tabletop.commands import NUMBERS, Command, JudgeCommand, Unreadable
from cardwright.engines.tabletop.limits import (
    MAX_COMMANDS,
    MAX_JUDGE_DEPTH,
    MAX_LIST,
    MAX_NAME_BYTES,
    SIGNED,
    cut,
)
from cardwright.engines.tabletop.replies import BAD_DATA, INVALID, Declined
from cardwright.engines.tabletop.wire import Wire
from cardwright.errors import did_you_mean

Shape = TypeVar("Shape")

_SURROGATE = re.compile("[\ud800-\udfff]")
_BY_NAME = {kind().type: kind for kind in NUMBERS}
_BY_NUMBER = {number: kind for kind, number in NUMBERS.items()}


class _TooMuch(Declined):
    """A limit on the whole of what was sent, which no inner command can take the blame for."""


def read_command(data: object) -> Command:
    """A command whose `type` is its name or number. Raises `Declined`."""
    return _Reader().command(data)


def read_commands(sent: Sequence[object]) -> list[Command | Unreadable]:
    """Commands that were sent together. Raises `Declined` if they are too many."""
    return list(_Reader().commands(sent))


def read(shape: type[Shape], data: object) -> Shape:
    """Any dataclass whose fields are typed as those of commands are. Raises `Declined`."""
    built: Shape = _Reader().build(shape, data, "")
    return built


class _Reader:
    def __init__(self) -> None:
        self._count = 0
        self._depth = 0

    def commands(self, sent: Sequence[object]) -> tuple[Command | Unreadable, ...]:
        self._count += len(sent)
        if self._count > MAX_COMMANDS:
            raise _TooMuch(BAD_DATA, f"at most {MAX_COMMANDS} commands can be sent together")
        return tuple(self._one_of_several(data) for data in sent)

    def _one_of_several(self, data: object) -> Command | Unreadable:
        data = data.to_json() if isinstance(data, Unreadable) else data
        try:
            if isinstance(data, Mapping) and data.get("type") == Unreadable().type:
                failed: Unreadable = self.build(Unreadable, data, "")
                return failed
            return self.command(data)
        except _TooMuch:
            raise
        except Declined as error:
            return Unreadable(INVALID if error.code == INVALID else BAD_DATA, cut(error.message))

    def command(self, data: object) -> Command:
        data = _shallow(data)
        if not isinstance(data, Mapping):
            raise Declined(INVALID, "a command is an object with a type, such as DRAW_CARDS")
        kind = _kind(data.get("type"))
        nested = kind is JudgeCommand
        if nested and self._depth == MAX_JUDGE_DEPTH:
            raise _TooMuch(BAD_DATA, f"JUDGE can be nested at most {MAX_JUDGE_DEPTH} deep")
        self._depth += nested
        try:
            command: Command = self.build(kind, {**data, "type": None}, "")
        finally:
            self._depth -= nested
        return command

    def build(self, shape: Any, data: object, where: str) -> Any:
        data = _shallow(data)
        if not isinstance(data, Mapping):
            raise _wrong(where.rstrip(".") or "it", "an object")
        hints = _hints(shape)
        values = {}
        for name, value in data.items():
            if name not in hints:
                found = _quotable(name)
                raise Declined(
                    BAD_DATA, f"unknown field {where}{found}{did_you_mean(found, hints)}"
                )
            if value is not None:
                values[name] = self._value(hints[name], value, where + name)
        for name in _required(shape):
            if name not in values:
                raise Declined(BAD_DATA, f"{where}{name} is missing")
        return shape(**values)

    def _value(self, hint: Any, value: object, where: str) -> Any:
        if hint == Command:
            return self.command(value)
        hint, notes = _unwrapped(hint)
        if hint is int:
            return _whole(value, notes[0] if notes else SIGNED, where)
        if hint is str:
            return _text(value, notes[0] if notes else MAX_NAME_BYTES, where)
        if hint is bool:
            if not isinstance(value, bool):
                raise _wrong(where, "true or false")
            return value
        if is_dataclass(hint):
            return self.build(hint, value, f"{where}.")
        if get_origin(hint) is Literal:
            return _named(value, get_args(hint), notes[0] if notes else None, where)
        return self._list(get_args(hint)[0], value, where)

    def _list(self, item: Any, value: object, where: str) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise _wrong(where, "a list")
        if Unreadable in get_args(item):
            return self.commands(value)
        if len(value) > MAX_LIST:
            raise _wrong(where, f"a list of at most {MAX_LIST:,}")
        return tuple(self._value(item, one, f"{where}[{n}]") for n, one in enumerate(value))


def _shallow(data: object) -> object:
    """A dataclass made in Python has had no checks, so it is read as its JSON would be."""
    if isinstance(data, Wire):
        kind: Any = type(data)
        return {name: getattr(data, name) for name in _hints(kind)}
    return data


def _kind(name: object) -> type[Command]:
    if isinstance(name, str) and name in _BY_NAME:
        return _BY_NAME[name]
    if type(name) is int and name in _BY_NUMBER:
        return _BY_NUMBER[name]
    if name is None:
        raise Declined(INVALID, "the command has no type")
    found = _quotable(name)
    raise Declined(INVALID, f"unknown command {found}{did_you_mean(found.upper(), _BY_NAME)}")


@cache
def _hints(shape: Any) -> dict[str, Any]:
    return get_type_hints(shape, include_extras=True)


@cache
def _required(shape: Any) -> list[str]:
    return [field.name for field in fields(shape) if field.default is MISSING]


def _unwrapped(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type without its `| None`, and what it is annotated with."""
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (option for option in get_args(hint) if option is not NoneType)
    if get_origin(hint) is Annotated:
        return get_args(hint)[0], get_args(hint)[1:]
    return hint, ()


def _whole(value: object, allowed: range, where: str) -> int:
    # Not isinstance: to Python, true is an integer.
    if type(value) is not int or value not in allowed:
        raise _wrong(where, f"a whole number from {allowed[0]} to {allowed[-1]}")
    return value


def _text(value: object, size: int | None, where: str) -> str:
    if not isinstance(value, str):
        raise _wrong(where, "text")
    if _SURROGATE.search(value):
        raise _wrong(where, "valid Unicode")
    return value if size is None else cut(value, size)


def _named(value: object, names: tuple[str, ...], first: int | None, where: str) -> str:
    if isinstance(value, str) and value in names:
        return value
    if first is None:
        raise _wrong(where, " or ".join(names))
    if type(value) is int and first <= value < first + len(names):
        return names[value - first]
    listed = (f"{name} ({number})" for number, name in enumerate(names, first))
    raise _wrong(where, f"one of {', '.join(listed)}")


def _quotable(found: object) -> str:
    if isinstance(found, str):
        return _SURROGATE.sub("?", found[:40])
    return str(found) if type(found) is int and found in SIGNED else f"({type(found).__name__})"


def _wrong(where: str, expected: str) -> Declined:
    return Declined(BAD_DATA, f"{where} must be {expected}")
