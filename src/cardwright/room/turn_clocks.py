"""The turn timer: how long each person has left before a bot makes one move for them."""

from collections.abc import Mapping

from cardwright.room.company import Clocks

GRACE_SECONDS = 3
"""Added for the table to show the moves that led to a decision."""


class TurnClocks:
    def __init__(self) -> None:
        self.overdue: set[int] = set()
        self._deadlines: dict[int, tuple[int, float]] = {}

    def follow(self, due: Mapping[int, int], seconds: int | None, now: float) -> bool:
        """`due` has the decision number of each seat that is awaited. True if a clock changed."""
        before = self._deadlines
        self._deadlines = {
            seat: before[seat]
            if seat in before and before[seat][0] == decision
            else (decision, now + seconds + GRACE_SECONDS)
            for seat, decision in due.items()
            if seconds is not None
        }
        self.overdue = {seat for seat, (_, ends) in self._deadlines.items() if ends <= now}
        return self._deadlines != before

    @property
    def deadlines(self) -> list[float]:
        return [ends for seat, (_, ends) in self._deadlines.items() if seat not in self.overdue]

    def message(self, now: float) -> Clocks:
        left = ((seat, round(max(ends - now, 0), 1)) for seat, (_, ends) in self._deadlines.items())
        return Clocks(tuple(left))
