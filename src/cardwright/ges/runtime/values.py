"""How GES values are held in Python.

nothing is None. Booleans, Numbers and Text are bool, int or float, and str. A List is a tuple. A
Map is a dict whose keys are in ascending order, and which nobody changes once it is built. The
other kinds have a class here. None of those defines `==`: use `comparison.same`.
"""

import math
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias
from weakref import WeakValueDictionary

Value: TypeAlias = Any
Number: TypeAlias = int | float
Map: TypeAlias = dict[str, Value]

INT_MIN, INT_MAX = -(2**63), 2**63 - 1
MAX_ROLL = 2**31 - 1
UNLABELLED = "_"
NAME = re.compile(r"[a-z][A-Za-z0-9]*")


class Tag:
    """`#name`. Tags are interned, so `is` compares them."""

    __slots__ = ("__weakref__", "name")
    name: str
    _interned: ClassVar["WeakValueDictionary[str, Any]"] = WeakValueDictionary()
    _lock: ClassVar[threading.Lock] = threading.Lock()

    def __new__(cls, name: str) -> Self:
        with cls._lock:
            tag: Self | None = cls._interned.get(name)
            if tag is None:
                tag = cls._interned[name] = super().__new__(cls)
                tag.name = name
            return tag

    def __repr__(self) -> str:
        return f"#{self.name}"


@dataclass(frozen=True, slots=True, eq=False)
class Percent:
    ratio: Number


@dataclass(frozen=True, slots=True, eq=False)
class Seconds:
    amount: Number


class Dice:
    __slots__ = ("rolls", "total")

    def __init__(self, rolls: Iterable[int]) -> None:
        self.rolls = tuple(sorted(rolls, reverse=True))
        self.total = sum(self.rolls)


class Range:
    """Inclusive and lazy: `length` may be far more than could ever be listed."""

    __slots__ = ("length", "start", "step", "stop", "whole")

    def __init__(self, start: Number, stop: Number, step: Number) -> None:
        self.start, self.stop, self.step = start, stop, step
        self.whole = type(start) is type(stop) is type(step) is int
        if step == 0 or (stop < start if step > 0 else stop > start):
            self.length = 0
        elif self.whole:
            self.length = int((stop - start) // step) + 1
        else:
            self.length = math.floor(min(abs(stop - start) / abs(step), 1e308)) + 1

    def term(self, index: int) -> Value:
        """The term at an index from 0."""
        term = self.start + index * self.step
        if self.whole:
            return term
        return canonical(min(term, self.stop) if self.step > 0 else max(term, self.stop))

    def terms(self) -> tuple[Value, ...]:
        if self.whole:
            stop = self.start + self.length * self.step
            return tuple(range(int(self.start), int(stop), int(self.step))) if self.length else ()
        return tuple(map(self.term, range(self.length)))


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    type_name: str
    fields: Map


class Handler:
    """A signature: a message's name and its labels in order."""

    __slots__ = ("labels", "name", "signature")

    def __init__(self, name: str, labels: Sequence[str]) -> None:
        self.name = name
        self.labels = tuple(labels)
        self.signature = signature(name, labels)


@dataclass(frozen=True, slots=True, eq=False)
class Message:
    handler: Handler
    arguments: tuple[Value, ...]
    tags: tuple[Tag, ...] = ()


SCALARS = frozenset({type(None), bool, int, float, str, Tag, Percent, Seconds})


def signature(name: str, labels: Iterable[str]) -> str:
    return f"{name}({','.join(labels)})"


def canonical(number: Number) -> Value:
    """A whole float that fits is an int, an int that does not is a float, and NaN is nothing."""
    if isinstance(number, int):
        return number if INT_MIN <= number <= INT_MAX else float(number)
    if number.is_integer() and INT_MIN <= number <= INT_MAX:
        return int(number)
    return None if math.isnan(number) else number


def numeric(value: Value) -> Value:
    """The numeric view, without its unit, or None for a value that has none."""
    kind = type(value)
    if kind is int or kind is float:
        return value
    if kind is bool:
        return int(value)
    if kind is Percent:
        return value.ratio
    if kind is Seconds:
        return value.amount
    return value.total if kind is Dice else None


def same_unit(left: Value, right: Value) -> bool:
    return (type(left) is Seconds) == (type(right) is Seconds)


def is_roll(value: Value) -> bool:
    return type(value) is int and 1 <= value <= MAX_ROLL


def word(value: Value) -> str | None:
    """A Text, or a Tag's name: what can be a Map's key."""
    if type(value) is Tag:
        return value.name
    return value if type(value) is str else None


def fields(value: Value) -> Map | None:
    """The entries of a Map or a record."""
    if type(value) is Record:
        return value.fields
    return value if type(value) is dict else None


def new_record(type_name: str, names: Sequence[str], parts: Sequence[Value]) -> Record:
    return Record(type_name, dict(zip(names, parts, strict=True)))


def ordered_map(entries: Map) -> Map:
    # No two keys are equal, so the values are never compared.
    return dict(sorted(entries.items()))


def kind_name(value: Value) -> str:
    """The kind of a value as a message to a rules author names it."""
    return KIND_NAMES[type(value)]


KIND_NAMES = {
    type(None): "nothing",
    bool: "a Boolean",
    int: "a Number",
    float: "a Number",
    str: "Text",
    tuple: "a List",
    dict: "a Map",
    Tag: "a Tag",
    Percent: "a Percentage",
    Seconds: "a duration",
    Dice: "Dice",
    Range: "a Range",
    Record: "a record",
    Handler: "a Handler",
    Message: "a Message",
}
