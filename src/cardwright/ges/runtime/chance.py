"""Everything in the language that draws from the random stream."""

import math
from collections.abc import Sequence
from itertools import accumulate

from cardwright.ges.runtime.arithmetic import with_kind
from cardwright.ges.runtime.budget import MAX_DICE_COUNT, MAX_DICE_SIDES
from cardwright.ges.runtime.machine import Machine
from cardwright.ges.runtime.selectors import listed
from cardwright.ges.runtime.values import (
    Dice,
    Percent,
    Seconds,
    Value,
    canonical,
    numeric,
    same_unit,
)

DRAW_STEPS = 25


def between(rt: Machine, a: Value, b: Value, real: bool) -> Value:
    low, high = numeric(a), numeric(b)
    if low is None or high is None or math.isinf(low) or math.isinf(high) or not same_unit(a, b):
        return None
    if type(low) is type(high) is int and not real:
        drawn = rt.stream.integer(low, high)
    else:
        drawn = canonical(rt.stream.real(float(low), float(high)))
    return with_kind(Seconds, drawn) if type(a) is Seconds else drawn


def happens(rt: Machine, odds: Value) -> bool | None:
    if type(odds) is Percent:
        ratio = odds.ratio
    elif type(odds) in (int, float):
        ratio = odds if abs(odds) < 1 else odds / 100
    else:
        return None
    return bool(ratio >= 1 or (ratio > 0 and rt.stream.real(0, 1) < ratio))


def roll(rt: Machine, count: int, sides: int) -> Dice:
    if count > MAX_DICE_COUNT:
        rt.report("MaxDiceCount", MAX_DICE_COUNT, "a roll had too many dice and gave none")
    elif sides > MAX_DICE_SIDES:
        rt.report("MaxDiceSides", MAX_DICE_SIDES, "a roll's dice had too many sides and gave none")
    else:
        rt.spend(DRAW_STEPS * count)
        return Dice(rt.stream.integer(1, sides) for _ in range(count))
    return Dice(())


def shuffle(rt: Machine, source: Value) -> Value:
    items = listed(rt, source)
    if items is None:
        return None
    rt.spend(DRAW_STEPS * len(items))
    return tuple(rt.stream.shuffled(items))


def _picked(picks: list[Value], count: int) -> Value:
    if count == 1:
        return picks[0] if picks else None
    return tuple(picks)


def choose(rt: Machine, source: Value, count: int) -> Value:
    items = listed(rt, source)
    if items is None:
        return None
    pool = list(items)
    draws = min(count, len(pool))
    rt.spend(len(pool) + DRAW_STEPS * draws)
    picks = [pool.pop(rt.stream.integer(0, len(pool) - 1)) for _ in range(draws)]
    return Dice(picks) if type(source) is Dice and count > 1 else _picked(picks, count)


def choose_weighted(rt: Machine, items: Sequence[Value], keys: list[Value], count: int) -> Value:
    pool, weights, total = [], [], 0.0
    for item, key in zip(items, keys, strict=True):
        weight = numeric(key)
        if weight is not None and 0 < weight < math.inf:
            pool.append(item)
            weights.append(float(weight))
            total += weight
    picks = []
    for _ in range(min(count, len(pool))):
        rt.spend(DRAW_STEPS + 2 * len(pool))
        target = rt.stream.real(0, total)
        reached = (place for place, passed in enumerate(accumulate(weights)) if passed > target)
        place = next(reached, len(pool) - 1)
        picks.append(pool.pop(place))
        total -= weights.pop(place)
    return _picked(picks, count)
