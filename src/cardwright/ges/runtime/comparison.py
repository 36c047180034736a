"""Truth, equality, sameness and order."""

import math
import struct
from collections.abc import Callable, Hashable, Sequence
from functools import cmp_to_key

from cardwright.ges.runtime.budget import MAX_VALUE_DEPTH, Budget, too_deep
from cardwright.ges.runtime.values import (
    Dice,
    Handler,
    Map,
    Message,
    Percent,
    Range,
    Record,
    Seconds,
    Tag,
    Value,
    numeric,
    ordered_map,
    same_unit,
    word,
)

# Kinds for which Python's == is sameness, once both sides are known to be of that kind.
SIMPLE = frozenset({type(None), bool, int, float, str, Tag})
# Kinds that Python never takes for another (it takes True for 1), so they can be dict keys.
KEYS = frozenset({int, str, Tag})
LONG_TEXT = 256
"""Comparing Texts costs a step for so many characters, so shorter ones can be left to Python."""
_NEVER_NUMERIC = frozenset({str, Tag, tuple, dict})
_INTEGERS = frozenset({int})
_NUMBERS = frozenset({int, float})


def truth(value: Value) -> bool | None:
    kind = type(value)
    if kind is str:
        return bool(value == "1" or (len(value) == 4 and value.lower() == "true"))
    if kind is Tag:
        return False
    if value is None or kind is Dice:
        return None
    number = numeric(value)
    return None if number is None else bool(number)


def is_empty(value: Value) -> bool:
    kind = type(value)
    if kind is tuple or kind is str or kind is dict:
        return not value
    if kind is Dice:
        return not value.rolls
    if kind is Record:
        return not value.fields
    return value.length == 0 if kind is Range else value is None


def equal(rt: Budget, a: Value, b: Value) -> bool | None:
    if a is None or b is None:
        return None
    if type(a) in _NEVER_NUMERIC:
        return same(rt, a, b)
    x, y = numeric(a), numeric(b)
    if x is None or y is None:
        return same(rt, a, b)
    if not same_unit(a, b):
        return False
    if type(x) is type(y) is int or math.isinf(x) or math.isinf(y):
        return bool(x == y)
    return abs(_float_rank(x) - _float_rank(y)) <= 2


def wanted(rt: Budget, value: Value) -> object:
    """A stand-in for a value on the right of Python's `==`, which makes that mean `equal`."""
    if value is None:
        return object()
    return value if type(value) is Tag else _Wanted(rt, value)


class _Wanted:
    __slots__ = ("_rt", "_value")

    def __init__(self, rt: Budget, value: Value) -> None:
        self._rt, self._value = rt, value

    def __eq__(self, other: Value) -> Value:
        if type(other) is type(self._value) is int:
            return other == self._value
        return equal(self._rt, other, self._value)

    __hash__ = None  # type: ignore[assignment]


def unequal(rt: Budget, a: Value, b: Value) -> bool | None:
    return None if a is None or b is None else not equal(rt, a, b)


def _float_rank(x: float) -> int:
    """Neighbouring floats have neighbouring ranks."""
    bits: int = struct.unpack("<q", struct.pack("<d", abs(x)))[0]
    return -bits if x < 0 else bits


def _contents(value: Value) -> tuple[Value, ...]:
    """Two values of one compound kind are the same when these are."""
    kind = type(value)
    if kind is dict:
        return (*value, *value.values())
    if kind is Record:
        return (value.type_name, *_contents(value.fields))
    if kind is Message:
        return (value.handler.signature, *value.arguments, *value.tags)
    if kind is Handler:
        return (value.signature,)
    if kind is Range:
        return (value.start, value.stop, value.step)
    contents: tuple[Value, ...] = (
        value if kind is tuple else value.rolls if kind is Dice else (numeric(value),)
    )
    return contents


def same(rt: Budget, a: Value, b: Value, depth: int = 0) -> bool:
    if a is b:
        return True
    kind = type(a)
    if kind is not type(b):
        return False
    if kind in SIMPLE:
        if kind is str:
            rt.spend(len(a) // LONG_TEXT)
        return bool(a == b)
    if depth > MAX_VALUE_DEPTH:
        raise too_deep()
    if kind is dict:
        for key, first in a.items():
            # Most Maps that are compared differ at once, as cards do in their ids.
            if type(first) is int and first != b.get(key):
                rt.steps -= 10
                return False
            break
        rt.spend(20 + 4 * len(a) + 2 * len(b))
        if a.keys() != b.keys():
            return False
        left: Value = a.values()
        right: Value = b.values()
    else:
        left, right = _contents(a), _contents(b)
        rt.spend(20 + 2 * len(left) + len(right))
        if len(left) != len(right):
            return False
    for x, y in zip(left, right):  # noqa: B905
        if x is not y and not (x == y if type(x) is type(y) is int else same(rt, x, y, depth + 1)):
            return False
    return True


def identity(rt: Budget, value: Value, depth: int = 0) -> Hashable:
    """A key that is equal for exactly those values that are the same."""
    kind = type(value)
    if kind is bool:
        return (bool, value)
    if kind in SIMPLE:
        if kind is str and len(value) >= LONG_TEXT:
            rt.spend(len(value) // LONG_TEXT)
        key: Hashable = value
        return key
    if depth > MAX_VALUE_DEPTH:
        raise too_deep()
    contents = _contents(value)
    rt.spend(20 + 4 * len(contents))
    return (kind, *[identity(rt, item, depth + 1) for item in contents])


def text_steps(values: Sequence[Value]) -> int:
    """What comparing each of them once costs, beyond what a Number would."""
    steps = 0
    for value in values:
        if type(value) is not int and (text := word(value)):
            steps += len(text) // LONG_TEXT
    return steps


def in_key_order(rt: Budget, entries: Map) -> Map:
    """A Map of these entries. Sorting costs more than building it only if some keys are long."""
    if entries and max(map(len, entries)) >= LONG_TEXT:
        rt.spend(sum(map(len, entries)) // LONG_TEXT * len(entries).bit_length())
    return ordered_map(entries)


def compare(test: Callable[[Value, Value], bool], a: Value, b: Value) -> bool | None:
    """`<`, `<=`, `>` and `>=`."""
    if type(a) in _NUMBERS and type(b) in _NUMBERS:
        return test(a, b)
    if a is None or b is None:
        return None
    x, y = numeric(a), numeric(b)
    return x is not None and y is not None and same_unit(a, b) and test(x, y)


class _Unordered(Exception):
    """Sorting met nothing, or numbers in different units."""


_RANKS = {
    int: 0,
    float: 0,
    Percent: 0,
    Seconds: 0,
    str: 1,
    Tag: 2,
    bool: 3,
    Range: 4,
    Record: 4,
    Message: 5,
    Handler: 6,
    tuple: 7,
    dict: 8,
    Dice: 9,
}


def _order(a: Value, b: Value) -> int:
    if a is None or b is None:
        raise _Unordered
    x, y = numeric(a), numeric(b)
    if x is not None and y is not None:
        if not same_unit(a, b):
            raise _Unordered
    elif type(a) is type(b) is str:
        x, y = a, b
    elif type(a) is type(b) is Tag:
        x, y = a.name, b.name
    else:
        x, y = _RANKS[type(a)], _RANKS[type(b)]
    return int(x > y) - int(x < y)


_sort_key = cmp_to_key(_order)


def sorted_places(rt: Budget, keys: Sequence[Value], descending: bool) -> list[int] | None:
    """The indexes of the keys in sort order, ties as they came; None if they have no order."""
    kinds = set(map(type, keys))
    comparisons = len(keys) * len(keys).bit_length()
    if not kinds <= _NUMBERS:
        rt.spend(text_steps(keys) * len(keys).bit_length())
    if kinds <= _NUMBERS or kinds == {str}:
        rt.spend(comparisons)
    else:
        rt.spend(comparisons * 8)
        keys = [_sort_key(key) for key in keys]
    try:
        return sorted(range(len(keys)), key=keys.__getitem__, reverse=descending)
    except _Unordered:
        return None


def extreme(rt: Budget, operands: tuple[Value, ...], sign: int) -> Value:
    """`max of` for a sign of 1, `min of` for -1."""
    if _INTEGERS.issuperset(map(type, operands)):
        return max(operands) if sign == 1 else min(operands)
    rt.spend(text_steps(operands))
    best = operands[0]
    try:
        for operand in operands[1:]:
            if _order(operand, best) == sign:
                best = operand
    except _Unordered:
        return None
    return best
