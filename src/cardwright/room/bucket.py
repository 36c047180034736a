"""An allowance that refills as time passes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: float
    per_second: float


class Bucket:
    __slots__ = ("_level", "_rate", "_since")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._level, self._since = rate, rate.burst, now

    def take(self, now: float) -> bool:
        """Use one, if there is one."""
        rate = self._rate
        self._level = min(rate.burst, self._level + (now - self._since) * rate.per_second)
        self._since = now
        if self._level < 1:
            return False
        self._level -= 1
        return True
