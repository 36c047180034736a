"""Remembered results of pure functions."""

from collections.abc import Hashable

from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.values import Value

Table = dict[Hashable, tuple[Value, int, int]]

FREE_STEPS = 384
"""The work that a function which calls no other may do unpaid, beyond what its callers pay."""


class Memory:
    """Bounds what one program's functions remember, across all its matches.

    A game must reach its limits at the same point whatever was played before it. So a result is
    either kept with the work that it took, which is charged again whenever it is reused, or took
    so little that it is free the first time too.
    """

    __slots__ = ("_room",)

    def __init__(self) -> None:
        self._room = 1_000_000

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
        if key not in free and self._fits(key, steps):
            free[key] = result

    def _fits(self, key: Value, steps: int) -> bool:
        texts = (part for part in (key if type(key) is tuple else (key,)) if type(part) is str)
        size = 40 + steps + sum(map(len, texts))
        if size > self._room:
            return False
        self._room -= size
        return True
