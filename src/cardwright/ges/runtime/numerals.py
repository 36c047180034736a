"""Numbers to and from decimal text, exactly: digits are scaled first and rounded once."""

import math
import re
from decimal import Decimal

from cardwright.ges.runtime.values import (
    INT_MAX,
    INT_MIN,
    Number,
    Percent,
    Seconds,
    Value,
    canonical,
)

DIGITS = r"[0-9]+(?:_[0-9]+)*"
_TAIL = rf"(?:\.{DIGITS})?)(?:[eE](?P<exponent>[+-]?{DIGITS}))?|[+-]?Infinity)(?P<unit>%|ms|s)?"
NUMERAL = re.compile(rf"(?:(?P<digits>[+-]?{DIGITS}{_TAIL}")
_GROUPED = re.compile(rf"(?:(?P<digits>[+-]?[0-9]{{1,3}}(?:,[0-9]{{3}})+{_TAIL}")
_SCALES = {"%": -2, "ms": -3}
_LARGEST_EXPONENT = 10**8


def read(text: str) -> Value:
    """The Number, Percentage or duration that the whole text spells, or None."""
    text = text.strip(" \t")
    match = NUMERAL.fullmatch(text) or _GROUPED.fullmatch(text)
    return None if match is None else from_match(match)


def from_match(match: re.Match[str]) -> Value:
    unit = match["unit"]
    if match["digits"] is None:
        number = -math.inf if match[0].startswith("-") else math.inf
    else:
        written = float(match["exponent"] or 0)
        exponent = int(max(-_LARGEST_EXPONENT, min(written, _LARGEST_EXPONENT)))
        digits = match["digits"].replace("_", "").replace(",", "")
        number = _number(Decimal(f"{digits}e{exponent + _SCALES.get(unit, 0)}"))
    if unit is None:
        return number
    return Percent(number) if unit == "%" else Seconds(number)


def _number(exact: Decimal) -> Value:
    if INT_MIN <= exact <= INT_MAX and exact == exact.to_integral_value():
        return int(exact)
    return canonical(float(exact))


def write(number: Number) -> str:
    return repr(number).replace("inf", "Infinity")


def write_percent(ratio: Number) -> str:
    """The ratio's digits with the point moved two places, without the sign."""
    if math.isinf(ratio):
        return write(ratio)
    sign, digits, exponent = Decimal(repr(ratio)).as_tuple()
    shifted = Decimal((sign, digits, int(exponent) + 2 if ratio else 0))
    return format(shifted, "f" if -7 < shifted.adjusted() < 21 else "e")
