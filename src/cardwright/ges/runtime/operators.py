"""The operators that work on collections, and lookups."""

from collections import Counter
from collections.abc import Sequence

from cardwright.ges.runtime import arithmetic, printing
from cardwright.ges.runtime.budget import Budget, as_key
from cardwright.ges.runtime.comparison import KEYS, LONG_TEXT, identity, in_key_order, same
from cardwright.ges.runtime.values import (
    Dice,
    Handler,
    Map,
    Message,
    Range,
    Tag,
    Value,
    fields,
    is_roll,
    word,
)

_FEW = 4


def _sequence(value: Value) -> tuple[Value, ...] | None:
    if type(value) is Dice:
        return value.rolls
    return value if type(value) is tuple else None


def _like(a: Value, b: Value, items: Sequence[Value]) -> Value:
    """Dice when no List is involved."""
    return tuple(items) if tuple in (type(a), type(b)) else Dice(items)


def _keys(rt: Budget, value: Value) -> Map | None:
    """A Map itself, or a List of keys as a Map to true."""
    if type(value) is tuple:
        rt.spend(4 * len(value))
        keys = [*map(word, value)]
        return None if None in keys else {as_key(key or ""): True for key in keys}
    return value if type(value) is dict else None


def plus(rt: Budget, a: Value, b: Value) -> Value:
    if a is None or b is None:
        return None
    if type(a) is str or type(b) is str:
        left = a if type(a) is str else printing.text(rt, a)
        right = b if type(b) is str else printing.text(rt, b)
        rt.text(len(left) + len(right))
        return left + right
    if type(a) is tuple:
        rt.collection(len(a) + 1)
        return (*a, b)
    if type(b) is tuple:
        rt.collection(len(b) + 1)
        return (a, *b)
    if type(a) is Dice or type(b) is Dice:
        dice, roll = (a, b) if type(a) is Dice else (b, a)
        rt.collection(len(dice.rolls) + 1)
        return Dice((*dice.rolls, roll)) if is_roll(roll) else None
    return arithmetic.add(a, b)


def minus(rt: Budget, a: Value, b: Value) -> Value:
    if type(a) is dict:
        keys = _keys(rt, b if word(b) is None else (b,))
        rt.spend(2 * len(a))
        return None if keys is None else {key: a[key] for key in a if key not in keys}
    items = _sequence(a)
    if items is None:
        return arithmetic.subtract(a, b)
    removed = _sequence(b)
    if removed is None:
        if type(b) is dict or (type(a) is Dice and not is_roll(b)):
            return None
        removed = (b,)
    return _like(a, b, _matched(rt, items, removed, keep=False))


def _matched(rt: Budget, items: Sequence[Value], others: Sequence[Value], keep: bool) -> Value:
    """The items that pair off with one of the others each, or else those that do not."""
    rt.spend(20 + 6 * (len(items) + len(others)))
    if not keep and len(others) <= _FEW:
        return _without(rt, items, others)
    unpaired = Counter(identity(rt, other) for other in others)
    result = []
    for item in items:
        key = identity(rt, item)
        paired = unpaired.get(key, 0) > 0
        if paired:
            unpaired[key] -= 1
        if paired == keep:
            result.append(item)
    return result


def _without(rt: Budget, items: Sequence[Value], others: Sequence[Value]) -> list[Value]:
    """Searching for a few values is quicker than making a key for every item."""
    left = list(items)
    exact = KEYS.issuperset(map(type, left))
    for other in others:
        if exact and type(other) in KEYS and (type(other) is not str or len(other) < LONG_TEXT):
            if other in left:
                left.remove(other)
            continue
        for place, item in enumerate(left):
            if same(rt, item, other):
                del left[place]
                break
    return left


def times(rt: Budget, a: Value, b: Value) -> Value:
    if type(a) is type(b) is tuple:
        rt.collection(len(a) * len(b))
        rt.spend(3 * len(a) * len(b))
        return tuple((x, y) for x in a for y in b)
    return arithmetic.multiply(a, b)


def union(rt: Budget, a: Value, b: Value) -> Value:
    if type(a) is tuple and type(b) is tuple:
        rt.collection(len(a) + len(b))
        return a + b
    if type(a) is dict:
        other = b if type(b) is dict else _keys(rt, b)
        if other is None:
            return None
        merged = a | other if type(b) is dict else other | a
        rt.steps -= 4 * len(merged)
        rt.collection(len(merged))
        # With no new key, they are still in order.
        return merged if type(b) is dict and len(merged) == len(a) else in_key_order(rt, merged)
    left, right = _sequence(a), _sequence(b)
    if left is None or right is None:
        return None
    rt.collection(len(left) + len(right))
    return _like(a, b, left + right)


def intersection(rt: Budget, a: Value, b: Value) -> Value:
    if type(a) is dict:
        keys = _keys(rt, b)
        rt.spend(2 * len(a))
        return None if keys is None else {key: a[key] for key in a if key in keys}
    left, right = _sequence(a), _sequence(b)
    if left is None or right is None:
        return None
    return _like(a, b, _matched(rt, left, right, keep=True))


def zipped(rt: Budget, a: Value, b: Value) -> Value:
    if type(a) is not tuple or type(b) is not tuple:
        return None
    rt.spend(20 * min(len(a), len(b)))
    return tuple({"left": x, "right": y} for x, y in zip(a, b, strict=False))


def _among(rt: Budget, item: Value, items: Sequence[Value]) -> bool:
    kind = type(item)
    if kind is Tag or (kind is int and item not in (0, 1)) or (kind is str and len(item) < 100):
        rt.spend(len(items))
        return item in items
    rt.spend(3 * len(items))
    if kind is int and KEYS.issuperset(map(type, items)):
        return item in items
    return any(same(rt, item, other) for other in items)


def _is_term(item: Value, span: Range) -> bool:
    if type(item) not in (int, float) or not span.length:
        return False
    if not min(span.start, span.stop) <= item <= max(span.start, span.stop):
        return False
    if span.whole:
        return bool((item - span.start) % span.step == 0)
    index = round(min(abs(item - span.start) / abs(span.step), span.length - 1))
    return bool(span.term(index) == item)


def contains(rt: Budget, item: Value, whole: Value) -> bool | None:
    """`item in whole`."""
    if (items := whole if type(whole) is tuple else _sequence(whole)) is not None:
        return _among(rt, item, items)
    if whole is None:
        return None
    if type(whole) is Range:
        return _is_term(item, whole)
    part = word(item)
    if (text := word(whole)) is not None:
        rt.text(len(text))
        return part is not None and part in text
    return part in (fields(whole) or ())


def contains_value(rt: Budget, item: Value, whole: Value) -> bool | None:
    return None if whole is None else _among(rt, item, tuple((fields(whole) or {}).values()))


def size(value: Value) -> int | None:
    """The number of items of a List, Dice or Range."""
    if type(value) is Range:
        return value.length
    items = _sequence(value)
    return None if items is None else len(items)


def has_edge(rt: Budget, whole: Value, part: Value, at_end: bool) -> bool | None:
    """`starts with` and `ends with`."""
    if whole is None:
        return None
    text, piece = word(whole), word(part)
    if text is not None and piece is not None:
        rt.text(len(piece))
        return text.endswith(piece) if at_end else text.startswith(piece)
    length, wanted = size(whole), size(part)
    if length is None or wanted is None or wanted > length:
        return False
    offset = length - wanted if at_end else 0
    # Two ranges that agree on two neighbouring terms agree on all.
    checked = min(wanted, 2) if type(whole) is type(part) is Range else wanted
    rt.spend(15 * checked)
    return all(
        same(rt, lookup(rt, whole, offset + place), lookup(rt, part, place))
        for place in range(1, checked + 1)
    )


def member(rt: Budget, value: Value, name: str) -> Value:
    if (entries := fields(value)) is not None:
        return entries.get(name)
    if type(value) is Message:
        if name == "arguments":
            rt.spend(4 * len(value.arguments))
            return in_key_order(rt, dict(zip(value.handler.labels, value.arguments, strict=True)))
        if name == "tags":
            return value.tags
        value = value.handler
    elif type(value) is not Handler:
        return None
    elif name == "parameters":
        return value.labels
    return value.name if name == "name" else value.signature if name == "signature" else None


def lookup(rt: Budget, value: Value, key: Value) -> Value:
    if type(key) is not int:
        name = word(key)
        return None if name is None else member(rt, value, name)
    if type(value) is Range:
        return value.term(key - 1) if 1 <= key <= value.length else None
    items = _sequence(value) or word(value) or ()
    return items[key - 1] if 1 <= key <= len(items) else None


def bind(handler: Value, labels: tuple[str, ...], arguments: tuple[Value, ...]) -> Value:
    """Calling a variable that holds a Handler."""
    fits = type(handler) is Handler and handler.labels == labels
    return Message(handler, arguments) if fits else None
