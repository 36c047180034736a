"""Seats' names, in place of the `{seat0}` that rules write."""

import re
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

Shown = TypeVar("Shown")

_SEAT = re.compile(r"([^\W\d_] )?\{seat([0-9])\}(['\u2019]s\b)?")


def with_names(shown: Shown, names: Sequence[str]) -> Shown:
    """A copy of a view, an event or a message. Ids and keys have no braces, so they are kept.

    A value can have them, and must go back to the rules as it came. The viewer is called "You",
    which takes a small letter after a word, and is "Your" for "You's".
    """

    def name(found: re.Match[str]) -> str:
        lead, seat, owning = found.groups("")
        if int(seat) >= len(names):
            return found[0]
        if names[int(seat)] != "You":
            return lead + names[int(seat)] + owning
        return (f"{lead}you" if lead else "You") + (owning and "r")

    def fill(value: Any) -> Any:
        if isinstance(value, str):
            return _SEAT.sub(name, value)
        if isinstance(value, tuple):
            return tuple(map(fill, value))
        if is_dataclass(value) and not isinstance(value, type):
            texts = (field.name for field in fields(value) if field.name != "value")
            return replace(value, **{name: fill(getattr(value, name)) for name in texts})
        return value

    return cast(Shown, fill(shown))
