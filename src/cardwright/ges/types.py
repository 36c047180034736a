"""What the compiler knows about a value before it runs, so that it can leave out checks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cardwright.ges.runtime.values import Tag


@dataclass(frozen=True, slots=True)
class Type:
    """A value of exactly the Python class `kind`, or nothing if `optional`. No `kind`: anything."""

    kind: type | None
    optional: bool = False
    item: "Type | None" = None
    members: Mapping[str, "Type"] | None = None
    """For a Map, entries that it is sure to have."""
    short: bool = False
    """For a List, whether the host keeps it to a few hundred items."""
    others: "Type | None" = None
    """For a Map, what is known of any other entry."""
    often_text: bool = False
    """A guess, which only orders the tests."""

    def surely(self, kind: type) -> bool:
        return self.kind is kind and not self.optional

    def or_nothing(self) -> "Type":
        return replace(self, optional=True)


ANY = Type(None, optional=True)
OFTEN_TEXT = Type(None, optional=True, often_text=True)
NOTHING = Type(type(None), optional=True)
BOOLEAN = Type(bool)
TRUTH = BOOLEAN.or_nothing()
INTEGER = Type(int)
TEXT = Type(str)
TAG = Type(Tag)
MAP = Type(dict)


def list_of(item: Type, *, short: bool = False) -> Type:
    return Type(tuple, item=item, short=short)


def either(types: Iterable[Type]) -> Type:
    """What is known of a value that has one of these types."""
    options = list(types)
    present = [option for option in options if option is not NOTHING]
    if not present or any(option.kind is not present[0].kind for option in present):
        return ANY
    first = present[0]
    optional = any(option.optional for option in options)
    if all(each.item is first.item and each.members is first.members for each in present):
        return replace(first, optional=optional, short=all(each.short for each in present))
    return Type(first.kind, optional)
