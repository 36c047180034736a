"""Remembered results of pure functions."""

from collections.abc import Hashable
from typing import TypeAlias

from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.comparison import KEYS, text_steps
from cardwright.ges.runtime.values import SCALARS, Value

Table = dict[Hashable, tuple[Value, int, int]]
Trail: TypeAlias = dict[Hashable, tuple[Value, int, int, "Trail"]]
"""For each next item of a fold: the total after it, the work that took, and the trail onward."""

FREE_STEPS = 384
"""The work that a function which calls no other may do unpaid, beyond what its callers pay."""
_LONGEST_KEY = 16
_MOST_PLAIN_PARTS = 2
_ENTRY = 40
_ROOM = 1_000_000
_LARGEST_TOTAL = 2_000


class Memory:
    """Bounds what one program's functions remember, across all its matches.

    A game must reach its limits at the same point whatever was played before it. So a result is
    either kept with the work that it took, which is charged again whenever it is reused, or took
    so little that it is free the first time too.
    """

    __slots__ = ("_rooms", "_trail_room", "_trails")

    def __init__(self) -> None:
        self._rooms = [_ROOM, _ROOM]
        self._trail_room = _ROOM
        self._trails: list[Trail] = []

    def trail(self) -> Trail:
        """The start of a new one, for one `:fold` of the rules."""
        self._trails.append({})
        return self._trails[-1]

    def extend(
        self, rt: Budget, trail: Trail | None, item: Value, total: Value, had: Value
    ) -> Trail | None:
        """Note one turn of a fold, and give the trail that follows it, if that is kept.

        What a game folds tends to grow by an item at a time, so the newest turns are the most
        useful, and a full memory starts afresh.
        """
        if trail is None or type(item) not in KEYS or text_steps((item,)):
            return None
        steps, loops = had[0] - rt.steps, had[1] - rt.loops
        size = _size(total, min(steps, _LARGEST_TOTAL)) or steps
        self._trail_room -= _ENTRY + size + (len(item) if type(item) is str else 0)
        if self._trail_room < 0:
            self._trail_room = _ROOM
            for start in self._trails:
                start.clear()
            return None
        onward: Trail = {}
        trail[item] = total, steps, loops, onward
        return onward

    def is_key(self, items: tuple[Value, ...]) -> bool:
        return len(items) <= _LONGEST_KEY and KEYS.issuperset(map(type, items))

    def keep(self, rt: Budget, table: Table, key: Value, result: Value, had: Value) -> None:
        steps, loops = had[0] - rt.steps, had[1] - rt.loops
        if self._fits(key, steps):
            table[key] = (result, steps, loops)

    def lend(self, rt: Budget) -> tuple[int, int, int]:
        """Make sure that free work cannot reach a limit. `repay` takes what this returns."""
        had = rt.steps, rt.loops, max(rt.steps, 0) + FREE_STEPS
        rt.steps, rt.loops = had[2], rt.loops + FREE_STEPS
        return had

    def repay(
        self, rt: Budget, free: Value, table: Table, key: Value, result: Value, had: Value
    ) -> None:
        steps = had[2] - rt.steps
        if steps > FREE_STEPS:
            rt.steps, rt.loops = had[0] - steps, rt.loops - FREE_STEPS
            self.keep(rt, table, key, result, had)
            return
        rt.steps, rt.loops = had[:2]
        if key not in table and self._fits(key, steps):
            free[key], table[key] = result, (result, 0, 0)

    def _fits(self, key: Value, steps: int) -> bool:
        parts = key if type(key) is tuple else (key,)
        # There are far more long keys than short ones, which they must not crowd out.
        listed = len(parts) > _MOST_PLAIN_PARTS or tuple in map(type, parts)
        if _ENTRY + steps > self._rooms[listed]:
            return False
        items = [item for part in parts if type(part) is tuple for item in part]
        texts = [part for part in (*parts, *items) if type(part) is str]
        # Finding it again would compare a long Text, unpaid.
        if text_steps(texts):
            return False
        self._rooms[listed] -= _ENTRY + steps + len(items) + sum(map(len, texts))
        return True


def _size(value: Value, most: int) -> int | None:
    """Its parts and characters, if it is made of Lists, Maps and at most so many scalars."""
    size, parts = 0, [value]
    for part in parts:
        kind = type(part)
        if kind is tuple or kind is dict:
            if len(parts) + len(part) > most:
                return None
            parts += part if kind is tuple else (*part, *part.values())
        elif kind is str:
            size += len(part)
        elif kind not in SCALARS:
            return None
    return size + len(parts)
