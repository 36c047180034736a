"""Remembered results of pure functions."""

from collections.abc import Hashable

from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.values import Value

Table = dict[Hashable, tuple[Value, int, int]]


class Memory:
    """Bounds what one program's functions remember, across all its matches.

    A result is kept with the work that it took, which is charged again whenever it is reused: a
    game must reach its limits at the same point whatever was played before it.
    """

    __slots__ = ("_room",)

    def __init__(self) -> None:
        self._room = 1_000_000

    def keep(self, rt: Budget, table: Table, key: Value, result: Value, had: Value) -> None:
        steps, loops = had[0] - rt.steps, had[1] - rt.loops
        texts = (part for part in (key if type(key) is tuple else (key,)) if type(part) is str)
        size = 40 + steps + sum(map(len, texts))
        if size <= self._room:
            self._room -= size
            table[key] = (result, steps, loops)
