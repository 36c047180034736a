"""Pairs, full houses and straights, for `:has` and `:take`."""

import math
from collections.abc import Hashable

from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.comparison import identity
from cardwright.ges.runtime.selectors import Items, like
from cardwright.ges.runtime.values import Dice, Value, numeric


def _items(source: Value) -> Items:
    return source.rolls if type(source) is Dice else source if type(source) is tuple else ()


def _sets(rt: Budget, source: Value) -> dict[Hashable, list[Value]]:
    """The items by value, earliest value first."""
    sets: dict[Hashable, list[Value]] = {}
    rt.spend(6 * len(_items(source)))
    for item in _items(source):
        sets.setdefault(identity(rt, item), []).append(item)
    return sets


def of_a_kind(rt: Budget, source: Value, count: int) -> Value:
    found = next((each for each in _sets(rt, source).values() if len(each) >= count), None)
    return None if found is None else like(source, found[:count])


def of_value(rt: Budget, source: Value, count: int, value: Value) -> Value:
    found = _sets(rt, source).get(identity(rt, value), [])
    return like(source, found[:count]) if len(found) >= count else None


def full_house(rt: Budget, source: Value) -> Value:
    sets = _sets(rt, source).values()
    triple = next((each for each in sets if len(each) >= 3), None)
    pair = next((each for each in sets if len(each) >= 2 and each is not triple), None)
    return None if triple is None or pair is None else like(source, triple[:3] + pair[:2])


def is_full_house(rt: Budget, source: Value) -> bool:
    return len(_items(source)) == 5 and full_house(rt, source) is not None


def straight(rt: Budget, source: Value) -> Value:
    firsts: dict[int, Value] = {}
    rt.spend(8 * len(_items(source)))
    for item in _items(source):
        number = numeric(item)
        if number is None or math.isinf(number):
            return None
        firsts.setdefault(math.trunc(number), item)
    if len(firsts) < 2 or max(firsts) - min(firsts) + 1 != len(firsts):
        return None
    return like(source, tuple(firsts.values()))
