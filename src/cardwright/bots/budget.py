"""How long a search may go on."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf, isfinite
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]
"""In seconds, like `time.monotonic`."""

MAX_ITERATIONS = 1_000_000
MAX_SECONDS = 3_600


@dataclass(frozen=True, slots=True)
class Budget:
    """For one move. The first limit to be reached ends the search."""

    iterations: int | None = None
    seconds: float | None = None
    clock: Clock | None = None
    work: int | None = None
    """Steps of the rules."""

    def __post_init__(self) -> None:
        iterations, seconds = self.iterations, self.seconds
        if iterations is None and seconds is None:
            raise ValueError("a search needs a budget of iterations or of seconds")
        if iterations is not None and not (
            type(iterations) is int and 1 <= iterations <= MAX_ITERATIONS
        ):
            raise ValueError(f"iterations must be from 1 to {MAX_ITERATIONS:,}, not {iterations!r}")
        if seconds is None:
            return
        if type(seconds) not in (int, float) or not 0 < seconds <= MAX_SECONDS:
            raise ValueError(
                f"seconds must be above 0 and at most {MAX_SECONDS:,}, not {seconds!r}"
            )
        if self.clock is None:
            raise ValueError("a budget of seconds needs a clock, such as time.monotonic")


class Spending:
    """What is left of a budget, from the moment that this is made."""

    def __init__(self, budget: Budget) -> None:
        self.playouts = self.work = 0
        self._most_work = budget.work or inf
        self._iterations = budget.iterations or inf
        self._seconds = budget.seconds or inf
        self._clock = budget.clock if budget.clock and isfinite(self._seconds) else lambda: 0.0
        self._began = self._clock()

    @property
    def late(self) -> bool:
        """Whether to break off even a playout that has begun."""
        return self.work >= self._most_work or self._clock() - self._began >= self._seconds

    @property
    def share(self) -> float:
        """From 0, up to 1 or more when all is spent."""
        time = (self._clock() - self._began) / self._seconds
        return max(self.playouts / self._iterations, self.work / self._most_work, time)

    def has_time_for(self, playouts: int) -> bool:
        """In all, at the pace so far."""
        return (self._clock() - self._began) * playouts <= self._seconds * self.playouts

    def affords(self, playouts: int) -> bool:
        return self.playouts + playouts <= self._iterations and not self.late
