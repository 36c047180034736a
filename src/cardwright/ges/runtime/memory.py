"""Remembered results of pure functions."""

from collections.abc import Hashable

from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.comparison import KEYS
from cardwright.ges.runtime.values import Value

Table = dict[Hashable, tuple[Value, int, int]]

FREE_STEPS = 384
"""The work that a function which calls no other may do unpaid, beyond what its callers pay."""
_LONGEST_KEY = 16
_MOST_PLAIN_PARTS = 2


class Memory:
    """Bounds what one program's functions remember, across all its matches.

    A game must reach its limits at the same point whatever was played before it. So a result is
    either kept with the work that it took, which is charged again whenever it is reused, or took
    so little that it is free the first time too.
    """

    __slots__ = ("_rooms",)

    def __init__(self) -> None:
        self._rooms = [1_000_000, 1_000_000]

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
        items = [item for part in parts if type(part) is tuple for item in part]
        texts = (part for part in (*parts, *items) if type(part) is str)
        size = 40 + steps + len(items) + sum(map(len, texts))
        # There are far more long keys than short ones, which they must not crowd out.
        listed = bool(items) or len(parts) > _MOST_PLAIN_PARTS
        if size > self._rooms[listed]:
            return False
        self._rooms[listed] -= size
        return True
