"""The selectors' work, apart from the loops over their expressions, which are compiled inline."""

import math
import operator
import re
from collections.abc import Callable, Hashable, Sequence
from itertools import product

from cardwright.ges.runtime import arithmetic, operators
from cardwright.ges.runtime.budget import Budget, as_key
from cardwright.ges.runtime.casts import new_range, to_list
from cardwright.ges.runtime.comparison import (
    KEYS,
    compare,
    equal,
    identity,
    in_key_order,
    sorted_places,
    text_steps,
)
from cardwright.ges.runtime.printing import key_text
from cardwright.ges.runtime.values import (
    Dice,
    Map,
    Range,
    Value,
    canonical,
    fields,
    numeric,
    word,
)

Items = Sequence[Value]

SHORT_RANGE = 64
# No List has enough whole numbers of this size to overflow.
_MODEST = 2**30 - 1
_NUMBERS = frozenset({int, float})

_WORD = re.compile("[^\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")


def listed(rt: Budget, source: Value) -> Items | None:
    """The items of a List, Dice or Range."""
    if type(source) is Range:
        return rt.terms(source)
    return source if type(source) is tuple else source.rolls if type(source) is Dice else None


def items(rt: Budget, source: Value) -> Items | None:
    """The items of anything iterable."""
    if type(source) is tuple:
        return source
    if type(source) is Range:
        return rt.terms(source)
    if (entries := source if type(source) is dict else fields(source)) is not None:
        rt.spend(len(entries))
        return tuple(entries.values())
    letters = word(source)
    return listed(rt, source) if letters is None else letters


def turns(rt: Budget, source: Value) -> Items | None:
    """The items for a loop. Of a long Text, only enough to take the loop over its limit."""
    found = items(rt, source)
    if type(found) is str and len(found) > rt.limits.loop_iterations:
        rt.text(rt.limits.loop_iterations)
        # Two more, as `:reduce` takes its first item without a turn.
        return found[: rt.limits.loop_iterations + 2]
    return found


def counting(rt: Budget, low: Value, high: Value) -> Value:
    """`from low to high` for a loop: its terms if they are few and whole, or else the Range."""
    if type(low) is type(high) is int and high - low < SHORT_RANGE:
        return (*range(low, high + 1),)
    return new_range(rt, low, high)


def list_items(_: Budget, source: Value) -> Items | None:
    return source if type(source) is tuple else None


def list_or_map_items(rt: Budget, source: Value) -> Items | None:
    return items(rt, source) if type(source) is tuple or fields(source) is not None else None


def built(rt: Budget, collected: Items) -> Value:
    rt.collection(len(collected))
    return tuple(collected)


def unpack(rt: Budget, item: Value, count: int) -> Value:
    """An item's parts for several loop variables."""
    parts = list_or_map_items(rt, item)
    return (*(parts[:count] if parts is not None else (item,)), *(None,) * count)[:count]


def count(rt: Budget, source: Value) -> Value:
    if type(source) is Range:
        return canonical(source.length)
    found = items(rt, source)
    return 0 if source is None else None if found is None else len(found)


def end(rt: Budget, source: Value, index: int) -> Value:
    """The first item for an index of 0, the last for -1."""
    if type(source) is Range:
        return source.term(index % source.length) if source.length else None
    found = items(rt, source)
    return found[index] if found else None


def single(rt: Budget, source: Value) -> Value:
    return end(rt, source, 0) if count(rt, source) == 1 else None


def total(rt: Budget, source: Value) -> Value:
    values = source if type(source) is tuple else items(rt, source)
    if not values:
        return None if values is None else 0
    rt.spend(2 * len(values))
    for value in values:
        if type(value) is not int or not -_MODEST < value < _MODEST:
            break
    else:
        return sum(values)
    rt.spend(15 * len(values))
    result = values[0]
    if type(result) in (bool, Dice) or numeric(result) is None:
        result = numeric(result)
    for value in values[1:]:
        result = arithmetic.add(result, value)
    return result


def average(rt: Budget, source: Value) -> Value:
    values = items(rt, source)
    return arithmetic.divide(total(rt, values), len(values)) if values else None


def best(rt: Budget, found: Items, keys: list[Value], highest: bool) -> Value:
    if not keys:
        return None
    top = keys[0]
    for key in keys:
        if type(key) not in _NUMBERS:
            break
        if key > top if highest else key < top:
            top = key
    else:
        return found[keys.index(top)]
    rt.spend(8 * len(keys))
    winner = 0
    for place, key in enumerate(keys):
        if compare(operator.gt if highest else operator.lt, key, keys[winner]):
            winner = place
    return found[winner]


def order_by(rt: Budget, found: Items, keys: Items, descending: bool) -> Value:
    places = sorted_places(rt, keys, descending)
    return None if places is None else tuple([found[place] for place in places])


def _span(source: Range, first: int, last: int, step: Value) -> Range:
    span = Range(source.term(first), source.term(last), step)
    # Measured afresh from rounded bounds, a fractional range could lose a term.
    span.length = abs(last - first) + 1
    return span


def reverse(rt: Budget, source: Value) -> Value:
    if type(source) is Range:
        if not source.length:
            return source
        return _span(source, source.length - 1, 0, canonical(-source.step))
    found = listed(rt, source)
    return None if found is None else built(rt, found[::-1])


def sort(rt: Budget, source: Value, descending: bool) -> Value:
    if type(source) is Range:
        return reverse(rt, source) if (source.step > 0) == descending else source
    found = listed(rt, source)
    return None if found is None else order_by(rt, found, found, descending)


def like(source: Value, found: Items) -> Value:
    return Dice(found) if type(source) is Dice else tuple(found)


def distinct_by(rt: Budget, found: Items, keys: Items) -> Value:
    rt.spend(4 * len(found))
    firsts: dict[Hashable, Value] = {}
    for item, key in zip(found, keys, strict=True):
        firsts.setdefault(identity(rt, key), item)
    return tuple(firsts.values())


def distinct(rt: Budget, source: Value) -> Value:
    if type(source) is tuple and KEYS.issuperset(map(type, source)):
        rt.spend(4 * len(source) + text_steps(source))
        return tuple(dict.fromkeys(source))
    found = None if type(source) is Range else listed(rt, source)
    return None if found is None else like(source, distinct_by(rt, found, found))


def group(rt: Budget, found: Items, keys: Items) -> Value:
    rt.spend(15 * len(found))
    groups: dict[str, list[Value]] = {}
    for item, key in zip(found, keys, strict=True):
        groups.setdefault(as_key(key_text(rt, key)), []).append(item)
    return in_key_order(rt, {key: tuple(items) for key, items in groups.items()})


def map_by(rt: Budget, found: Items, keys: Items) -> Value:
    rt.spend(15 * len(found))
    keyed = zip(found, keys, strict=True)
    result = {as_key(key_text(rt, key)): item for item, key in keyed if key is not None}
    result.pop("", None)
    rt.collection(len(result))
    return in_key_order(rt, result)


def map_parts(rt: Budget, source: Value, part: str) -> Value:
    """`:keys`, `:values` and `:entries`."""
    entries = fields(source)
    if entries is None:
        return None
    if part == "entries":
        rt.spend(20 * len(entries))
        return tuple({"key": key, "value": value} for key, value in entries.items())
    rt.spend(len(entries))
    return tuple(entries if part == "keys" else entries.values())


def contains_each(rt: Budget, source: Value, wanted: Value, every: bool) -> bool | None:
    """`:contains all` and `:contains any`."""
    if source is None:
        return None
    sought = to_list(rt, wanted)
    rt.spend(10 * len(sought))
    found = (operators.contains(rt, item, source) for item in sought)
    return all(found) if every else any(found)


def cut(rt: Budget, source: Value, number: int, last: bool, take: bool) -> Value:
    """`:take` and `:drop` with `first` or `last`."""
    length = operators.size(source)
    if length is None:
        return None
    split = max(length - number, 0) if last else min(number, length)
    start, stop = (split, length) if last == take else (0, split)
    if type(source) is Range:
        return _span(source, start, stop - 1, source.step) if start < stop else Range(1, 0, 1)
    rt.spend(stop - start)
    return Dice(source.rolls[start:stop]) if type(source) is Dice else source[start:stop]


def cut_extremes(rt: Budget, source: Value, number: int, highest: bool, take: bool) -> Value:
    """`:take` and `:drop` with `highest` or `lowest`."""
    if type(source) is Range:
        if take:
            return cut(rt, sort(rt, source, highest), number, last=False, take=True)
        return cut(rt, source, number, last=(source.step > 0) == highest, take=False)
    found = listed(rt, source)
    places = None if found is None else sorted_places(rt, found, highest)
    if found is None or places is None:
        return None
    return like(source, [found[i] for i in (places[:number] if take else sorted(places[number:]))])


def split(rt: Budget, source: Value, separator: Value) -> Value:
    if type(source) is not str or type(separator) is not str or not separator:
        return None
    rt.text(len(source))
    rt.collection(source.count(separator) + 1)
    return tuple(piece or None for piece in source.split(separator))


def words(rt: Budget, source: Value) -> Value:
    if type(source) is not str:
        return None
    rt.spend(len(source))
    return built(rt, _WORD.findall(source))


def _each_source(rt: Budget, sources: Items) -> list[Items] | None:
    found = [items(rt, source) for source in sources]
    return None if None in found else [each or () for each in found]


def cartesian(rt: Budget, sources: Items) -> Value:
    columns = _each_source(rt, sources)
    if columns is None:
        return None
    size = math.prod(map(len, columns))
    rt.collection(size)
    rt.spend(size * len(columns))
    return tuple(product(*columns)) if size else ()


def lockstep(rt: Budget, sources: Items) -> Value:
    columns = _each_source(rt, sources)
    if columns is None:
        return None
    size = min(map(len, columns))
    rt.collection(size)
    rt.spend(size * len(columns))
    return tuple(zip(*columns, strict=False))


def combine(rt: Budget, sources: Items, join: Callable[[Budget, Value, Value], Value]) -> Value:
    """`:union`, `:intersect` and `:difference`."""
    result = sources[0]
    if type(result) not in (tuple, dict, Dice):
        return None
    for source in sources[1:]:
        result = join(rt, result, source)
    return result


class Shape:
    """The members that `:has [...]` looks for; a nested shape is a `Shape` too."""

    __slots__ = ("members",)

    def __init__(self, members: Map) -> None:
        self.members = members

    def fits(self, rt: Budget, item: Value) -> bool:
        rt.spend(10 * len(self.members))
        if fields(item) is None:
            return False
        return all(
            wanted.fits(rt, operators.member(rt, item, name))
            if type(wanted) is Shape
            else equal(rt, operators.member(rt, item, name), wanted)
            for name, wanted in self.members.items()
        )
