"""Passing chances, such as to play out of turn, which the room lets go by for a slow person."""

from collections.abc import Mapping

LAPSE_SECONDS = 6
_SECONDS_TO_SHOW_A_MOVE = 1
_MOST_MOVES_AWAITED = 10


class Lapses:
    def __init__(self) -> None:
        self._deadlines: dict[tuple[int, int], float] = {}

    @property
    def alarm(self) -> float | None:
        return min(self._deadlines.values(), default=None)

    def follow(self, chances: Mapping[int, int], unseen_moves: int, now: float) -> list[int]:
        """The seats whose time is up. `chances` has the decision number of each that has one.

        Bots move at once, but a table shows their moves one by one before it shows the chance.
        """
        allowed = LAPSE_SECONDS + _SECONDS_TO_SHOW_A_MOVE * min(unseen_moves, _MOST_MOVES_AWAITED)
        self._deadlines = {
            chance: self._deadlines.get(chance, now + allowed) for chance in chances.items()
        }
        return [seat for (seat, _), deadline in self._deadlines.items() if deadline <= now]
