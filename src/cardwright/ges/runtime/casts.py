"""Casts, type tests and the constructors of the built-in types."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardwright.ges.runtime import numerals, printing
from cardwright.ges.runtime.arithmetic import unitless, with_kind
from cardwright.ges.runtime.budget import MAX_VALUE_DEPTH, Budget, too_deep
from cardwright.ges.runtime.comparison import truth
from cardwright.ges.runtime.values import (
    NAME,
    UNLABELLED,
    Dice,
    Handler,
    Message,
    Percent,
    Range,
    Record,
    Seconds,
    Tag,
    Value,
    fields,
    is_roll,
    numeric,
    word,
)

_SHORT = 100


def to_number(rt: Budget, value: Value) -> Value:
    if type(value) is str:
        rt.spend(20 + len(value))
        value = _read_short(value) if len(value) < _SHORT else numerals.read(value)
    return value if type(value) is Seconds else numeric(value)


_read_short = lru_cache(maxsize=1024)(numerals.read)


def to_percentage(rt: Budget, value: Value) -> Value:
    ratio = unitless(to_number(rt, value))
    return None if ratio is None or math.isinf(ratio) else Percent(ratio)


def to_tag(rt: Budget, value: Value) -> Value:
    if type(value) is bool:
        value = str(value)
    if type(value) is not str:
        return value if type(value) is Tag else None
    rt.spend(len(value))
    return _short_tag(value) if len(value) < _SHORT else _tag(value)


def _tag(name: str) -> Tag | None:
    if name in ("True", "False"):
        name = name.lower()
    return Tag(name) if NAME.fullmatch(name) else None


_short_tag = lru_cache(maxsize=1024)(_tag)


def to_list(rt: Budget, value: Value) -> Value:
    kind = type(value)
    if kind is Range:
        return rt.terms(value)
    if (letters := word(value)) is not None:
        rt.collection(len(letters))
        return tuple(letters)
    return value if kind is tuple else value.rolls if kind is Dice else ()


def to_dice(rt: Budget, value: Value) -> Value:
    if type(value) is tuple:
        rt.spend(4 * len(value))
        return Dice(value) if all(map(is_roll, value)) else None
    return value if type(value) is Dice else Dice(())


def to_record(rt: Budget, value: Value, type_name: str, declared: "RecordType | None") -> Value:
    if type(value) is dict and declared is not None:
        return declared.construct(rt, *map(value.get, declared.parameters))
    return value if is_record(value, type_name) else None


def is_record(value: Value, type_name: str) -> bool:
    return type(value) is Record and value.type_name == type_name


def is_whole(value: Value) -> bool | None:
    """Whether a finite numeric view is whole; None for any other value."""
    number = numeric(value)
    if number is None or math.isinf(number):
        return None
    return type(number) is int or bool(number.is_integer())


@dataclass(frozen=True, slots=True)
class BuiltIn:
    cast: Callable[[Budget, Value], Value]
    test: Callable[[Value], bool]


def _exactly(kind: type, cast: Callable[[Budget, Value], Value] | None = None) -> BuiltIn:
    def keep(_: Budget, value: Value) -> Value:
        return value if type(value) is kind else None

    return BuiltIn(cast or keep, lambda value: type(value) is kind)


TYPES: dict[str, BuiltIn] = {
    "Nothing": _exactly(type(None)),
    "Boolean": _exactly(bool, lambda _, value: truth(value) is True),
    "Number": BuiltIn(to_number, lambda value: numeric(value) is not None),
    "Percentage": _exactly(Percent, to_percentage),
    "Quantity(s)": _exactly(
        Seconds, lambda rt, value: with_kind(Seconds, numeric(to_number(rt, value)))
    ),
    "Quantity(none)": BuiltIn(
        lambda rt, value: numeric(to_number(rt, value)), lambda value: type(value) in (int, float)
    ),
    "Text": _exactly(str, printing.text),
    "Tag": _exactly(Tag, to_tag),
    "List": _exactly(tuple, to_list),
    "Map": BuiltIn(lambda _, value: fields(value) or {}, lambda value: fields(value) is not None),
    "Dice": _exactly(Dice, to_dice),
    "Range": _exactly(Range),
    "Message": _exactly(Message),
    "Handler": _exactly(Handler),
    "Record": _exactly(Record),
}


def new_range(_: Budget, start: Value, stop: Value, step: Value = 1) -> Value:
    if type(start) is type(stop) is type(step) is int:
        return Range(start, stop, step)
    parts = unitless(start), unitless(stop), unitless(step)
    return None if None in parts or any(map(math.isinf, parts)) else Range(*parts)


def _new_record(_: Budget, type_name: Value, entries: Value) -> Value:
    contents = fields(entries)
    return Record(type_name, contents) if type(type_name) is str and contents is not None else None


UNITS: dict[str | None, str] = {"s": "s", "second": "s", "none": "none", "": "none"}


def _new_quantity(rt: Budget, value: Value, unit: Value) -> Value:
    name = UNITS.get(word(unit))
    return None if name is None else TYPES[f"Quantity({name})"].cast(rt, value)


def read_tags(rt: Budget, values: Value) -> tuple[Tag, ...] | None:
    """The tags that a `with` names, or None if one of them is no tag."""
    found: dict[Tag, None] = {}

    def gather(value: Value, depth: int) -> bool:
        rt.spend(10)
        if depth > MAX_VALUE_DEPTH:
            raise too_deep()
        if type(value) is tuple:
            return all(gather(item, depth + 1) for item in value)
        tag = to_tag(rt, value)
        if tag is not None:
            found[tag] = None
        return tag is not None or value == ""

    return tuple(found) if gather(values, 0) else None


def tagged(rt: Budget, message: Value, values: Value) -> Value:
    """The message with these tags in place of its own."""
    tags = read_tags(rt, values)
    if tags is None or type(message) is not Message:
        return None
    return Message(message.handler, message.arguments, tags)


def _add_tags(rt: Budget, message: Value, values: Value) -> Value:
    return tagged(rt, message, (message.tags, values)) if type(message) is Message else None


# The constructors that are more than a cast, with their labels. Each label may be left out.
_CONSTRUCTORS: list[tuple[str, tuple[str, ...], Callable[..., Value]]] = [
    ("Nothing", (), lambda _: None),
    ("Number", ("value", "unit"), _new_quantity),
    ("Range", ("from", "to"), new_range),
    ("Range", ("from", "to", "step"), new_range),
    ("Message", ("message", "tags"), _add_tags),
    ("Record", ("name", "fields"), _new_record),
]


def constructor(type_name: str, labels: Sequence[str]) -> Callable[..., Value] | None:
    """What `:Type(...)` calls for a built-in type, or None if it takes no such arguments."""
    if type_name in TYPES and type_name != "Record" and tuple(labels) in (("_",), ("value",)):
        return TYPES[type_name].cast
    for name, wanted, function in _CONSTRUCTORS:
        fits = all(label in (UNLABELLED, want) for label, want in zip(labels, wanted, strict=False))
        if name == type_name and len(labels) == len(wanted) and fits:
            return function
    return None


@dataclass(slots=True, eq=False)
class RecordType:
    """A declared record. `construct` is set once its compiled constructor exists."""

    parameters: tuple[str, ...]
    positional: tuple[str, ...]
    construct: Callable[..., Value] = NotImplemented

    def bind(self, labels: Sequence[str]) -> list[str] | None:
        """The parameter that each argument fills, or None if they do not fit."""
        unfilled = iter(self.positional)
        names = [next(unfilled, "") if label == UNLABELLED else label for label in labels]
        fits = len(set(names)) == len(names) and set(names) <= set(self.parameters)
        return names if fits else None
