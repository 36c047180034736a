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
        if self.wait(now, 1):
            return False
        self._level -= 1
        return True

    def spend(self, now: float, amount: float) -> None:
        """Use this much, even if that leaves a debt."""
        self.wait(now)
        self._level -= amount

    def wait(self, now: float, amount: float = 0) -> float:
        """The seconds until any debt is paid and there is this much to use."""
        rate = self._rate
        self._level = min(rate.burst, self._level + (now - self._since) * rate.per_second)
        self._since = now
        return 0 if self._level >= amount else (amount - self._level) / rate.per_second
