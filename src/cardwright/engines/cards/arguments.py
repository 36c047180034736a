"""Checks on what the rules hand to the environment. Nothing is coerced."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from cardwright.errors import did_you_mean
from cardwright.ges.runtime import printing
from cardwright.ges.runtime.budget import Budget, Fault, Limits
from cardwright.ges.runtime.values import SCALARS, Map, Tag, Value, fields, kind_name

MAX_TAG_LENGTH = 80
# For values that were admitted when they were stored, and so are known to be of bounded size.
ROOMY = Limits(steps=2**62, text_length=2**62)

Meaning = TypeVar("Meaning")


def invalid(message: str) -> Fault:
    return Fault("cards.invalidArgument", message)


def describe(value: Value) -> str:
    if value is None or type(value) not in SCALARS:
        return kind_name(value)
    shown = printing.literal(Budget(ROOMY), value[:40] if type(value) is str else value)
    return f"{kind_name(value)} ({shown[:50]})"


def wrong(what: str, wanted: str, value: Value) -> Fault:
    return invalid(f"{what} must be {wanted}, not {describe(value)}")


def text(value: Value, what: str) -> str:
    if type(value) is not str:
        raise wrong(what, "Text", value)
    return value


def boolean(value: Value, what: str) -> bool:
    if type(value) is not bool:
        raise wrong(what, "true or false", value)
    return value


def integer(value: Value, what: str) -> int:
    if type(value) is not int:
        raise wrong(what, "a whole number", value)
    return value


def tag(value: Value, what: str) -> Tag:
    if type(value) is not Tag:
        raise wrong(what, "a Tag, like #name", value)
    return value


def identifier(value: Value, what: str) -> Tag:
    """The tag of a new zone or offer."""
    found = tag(value, what)
    if len(found.name) > MAX_TAG_LENGTH:
        raise invalid(f"{what} is longer than {MAX_TAG_LENGTH} characters")
    return found


def items(value: Value, what: str) -> tuple[Value, ...]:
    if type(value) is not tuple:
        raise wrong(what, "a List", value)
    return value


def seat(value: Value, players: int, what: str = "player") -> int:
    if type(value) is not int or not 0 <= value < players:
        raise wrong(what, f"a player from 0 to {players - 1}", value)
    return value


def one_of(value: Value, meanings: Mapping[str, Meaning], what: str) -> Meaning:
    if type(value) is not Tag or value.name not in meanings:
        raise wrong(what, "one of " + ", ".join(f"#{name}" for name in meanings), value)
    return meanings[value.name]


def entries(value: Value, known: Collection[str] | None, what: str) -> Map:
    """A map with only the known fields, less those that hold nothing."""
    found = fields(value)
    if found is None:
        raise wrong(what, "a Map", value)
    if known is None or (None not in found.values() and all(map(known.__contains__, found))):
        return found
    for name in found:
        if name not in known:
            hint = did_you_mean(name, known) or f"; it takes {', '.join(known)}"
            raise invalid(f"{what} has no field {name[:MAX_TAG_LENGTH]}{hint}")
    return {name: item for name, item in found.items() if item is not None}
