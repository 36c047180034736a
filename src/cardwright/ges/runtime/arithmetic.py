"""Arithmetic on Numbers, Percentages and durations. An unsuitable operand gives nothing."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from cardwright.ges.runtime.values import (
    INT_MAX,
    INT_MIN,
    Number,
    Percent,
    Seconds,
    Value,
    canonical,
    numeric,
    same_unit,
)

_NUMBERS = frozenset({int, float})


def with_kind(kind: type, number: Value) -> Value:
    """A number as a Percentage or a duration, if `kind` is one of those."""
    return kind(number) if number is not None and kind in (Percent, Seconds) else number


def _exact(operation: Callable[[Number, Number], Number], x: Number, y: Number) -> Value:
    result = operation(x, y)
    if type(result) is int and INT_MIN <= result <= INT_MAX:
        return result
    return canonical(result if type(result) is float else operation(float(x), float(y)))


def _additive(operation: Callable[[Number, Number], Number], a: Value, b: Value) -> Value:
    if type(a) in _NUMBERS and type(b) in _NUMBERS:
        return _exact(operation, a, b)
    x, y = numeric(a), numeric(b)
    if x is None or y is None:
        return None
    if type(a) is Percent:
        return with_kind(Percent, _exact(operation, x, y)) if type(b) is Percent else None
    if type(b) is Percent:
        y = _exact(operator.mul, x, y)
    elif not same_unit(a, b):
        return None
    return None if y is None else with_kind(type(a), _exact(operation, x, y))


def add(a: Value, b: Value) -> Value:
    return _additive(operator.add, a, b)


def subtract(a: Value, b: Value) -> Value:
    return _additive(operator.sub, a, b)


def multiply(a: Value, b: Value) -> Value:
    if type(a) in _NUMBERS and type(b) in _NUMBERS:
        return _exact(operator.mul, a, b)
    x, y = numeric(a), numeric(b)
    if x is None or y is None or type(a) is type(b) is Seconds:
        return None
    product = _exact(operator.mul, x, y)
    if type(a) is type(b) is Percent:
        return with_kind(Percent, product)
    return product if same_unit(a, b) else with_kind(Seconds, product)


def _quotient(x: Number, y: Number) -> Value:
    if y == 0:
        return None if x == 0 else math.copysign(math.inf, x)
    return canonical(float(x) / float(y))


def _floored_quotient(x: Number, y: Number) -> Value:
    if type(x) is type(y) is int and y != 0:
        return canonical(x // y)
    quotient = _quotient(x, y)
    if quotient is None or math.isinf(quotient):
        return quotient
    return canonical(float(math.floor(quotient))) if type(quotient) is float else quotient


def _divided(operation: Callable[[Number, Number], Value], a: Value, b: Value) -> Value:
    x, y = numeric(a), numeric(b)
    if x is None or y is None or (type(b) is Seconds and type(a) is not Seconds):
        return None
    return operation(x, y) if same_unit(a, b) else with_kind(Seconds, operation(x, y))


def divide(a: Value, b: Value) -> Value:
    quotient = _divided(_quotient, a, b)
    if type(a) is Percent and type(b) is not Percent:
        return with_kind(Percent, quotient)
    return quotient


def floor_divide(a: Value, b: Value) -> Value:
    return _divided(_floored_quotient, a, b)


def _leftover(operation: Callable[[Number, Number], Number], a: Value, b: Value) -> Value:
    x, y = numeric(a), numeric(b)
    if x is None or not y or math.isinf(x) or not same_unit(a, b):
        return None
    leftover = canonical(operation(x, y))
    return with_kind(Seconds, leftover) if type(a) is Seconds else leftover


def _truncated_remainder(x: Number, y: Number) -> Number:
    if type(x) is type(y) is int:
        return abs(x) % abs(y) * (-1 if x < 0 else 1)
    return math.fmod(x, y)


def modulo(a: Value, b: Value) -> Value:
    return _leftover(operator.mod, a, b)


def remainder(a: Value, b: Value) -> Value:
    return _leftover(_truncated_remainder, a, b)


def unitless(value: Value) -> Value:
    return None if type(value) is Seconds else numeric(value)


def power(a: Value, b: Value) -> Value:
    x, y = unitless(a), unitless(b)
    if x is None or y is None:
        return None
    try:
        return canonical(math.pow(x, y))
    except OverflowError:
        return -math.inf if x < 0 and y % 2 == 1 else math.inf
    except ValueError:
        return math.inf if x == 0 else None


def negate(value: Value) -> Value:
    x = numeric(value)
    return None if x is None else with_kind(type(value), canonical(-x))


def absolute(value: Value) -> Value:
    x = numeric(value)
    return None if x is None else with_kind(type(value), canonical(abs(x)))


def _halves(away_from_zero: bool) -> Callable[[float], int]:
    def rounding(x: float) -> int:
        whole, part = divmod(abs(Fraction(x)), 1)
        if part > 0.5 or (part == 0.5 and away_from_zero):
            whole += 1
        return -whole if x < 0 else whole

    return rounding


ROUNDINGS: dict[str, Callable[[float], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "truncate": math.trunc,
    "round half even": round,
    "round half up": _halves(away_from_zero=True),
    "round half down": _halves(away_from_zero=False),
}


def rounded(mode: str, value: Value) -> Value:
    x = numeric(value)
    if type(x) is float:
        x = ROUNDINGS[mode](x) if abs(x) < 2.0**63 else INT_MAX if x > 0 else INT_MIN
    return with_kind(Seconds, x) if type(value) is Seconds else x


FUNCTIONS: dict[str, Callable[[float], float]] = {
    "ln": lambda x: -math.inf if x == 0 else math.log(x),
    "exp": math.exp,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "asin": math.asin,
    "acos": math.acos,
    "atan": math.atan,
}


def applied(function: str, value: Value) -> Value:
    x = unitless(value)
    try:
        return None if x is None else canonical(FUNCTIONS[function](x))
    except OverflowError:
        return math.inf
    except ValueError:
        return None


def clamp(value: Value, low: Value, high: Value) -> Value:
    views = numeric(value), numeric(low), numeric(high)
    if None in views or not (same_unit(value, low) and same_unit(value, high)):
        return None
    x, least, most = views
    if least > most:
        least, most = most, least
    return with_kind(type(value), min(max(x, least), most))
