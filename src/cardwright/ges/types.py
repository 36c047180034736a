"""What the compiler knows about a value before it runs, so that it can leave out checks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cardwright.ges.runtime.values import Tag, Value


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
    different: bool = False
    """For a List, whether it has only the host's own items, each once, or else their `key`s."""
    key: str | None = None
    """For one of the host's own Maps, the member that tells it from all others."""
    others: "Type | None" = None
    """For a Map, what is known of any other entry."""
    small: bool = False
    """For a Number, whether it is so near 0 that sums and products of a few cannot overflow."""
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
SMALL_INTEGER = Type(int, small=True)
TEXT = Type(str)
TAG = Type(Tag)
MAP = Type(dict)


def list_of(item: Type, *, short: bool = False, different: bool = False) -> Type:
    return Type(tuple, item=item, short=short, different=different)


def type_of(value: Value) -> Type:
    """Of a constant. It looks one level into a List."""
    if type(value) is tuple and value:
        return list_of(either(map(_plain_type, value)))
    return _plain_type(value)


def _plain_type(value: Value) -> Type:
    if type(value) is int and abs(value) < 2**30:
        return SMALL_INTEGER
    return NOTHING if value is None else Type(type(value))


def either(types: Iterable[Type]) -> Type:
    """What is known of a value that has one of these types."""
    options = list(types)
    present = [option for option in options if option is not NOTHING]
    if not present or any(option.kind is not present[0].kind for option in present):
        return ANY
    first = present[0]
    if all(option is first for option in options):
        return first
    optional = any(option.optional for option in options)
    if all(each.item is first.item and each.members is first.members for each in present):
        short, different = all(t.short for t in present), all(t.different for t in present)
        small = all(each.small for each in present)
        return replace(first, optional=optional, short=short, different=different, small=small)
    return Type(first.kind, optional)
