"""Summaries of bounded size that merge to the same total in any order.

Floating-point addition depends on its order, so every value is first made a whole number.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

_BITS = 64
_ONE = 1 << _BITS
# Its square must still fit a float.
_LARGEST = 1e100
_MOST_BINS = 512


def bounded(value: float) -> float:
    """Adding zero turns -0.0, which would print differently, into 0.0."""
    return max(-_LARGEST, min(value, _LARGEST)) + 0.0


def _fixed(value: float) -> int:
    numerator, denominator = bounded(value).as_integer_ratio()
    return (numerator << _BITS) // denominator


@dataclass(slots=True)
class Sums:
    """Of one `x` a game, itself the total of `y` observations.

    Games are independent and the observations within one are not, so errors are reckoned by game.
    """

    games: int = 0
    nonzero: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, total: float, count: int = 1) -> None:
        x = _fixed(total)
        self.merge(Sums(1, int(x != 0), x, count, x * x, x * count, count * count))

    def merge(self, other: "Sums") -> None:
        self.games += other.games
        self.nonzero += other.nonzero
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    @property
    def total(self) -> float:
        return self.x / _ONE

    @property
    def mean(self) -> float:
        return self.x / (self.y * _ONE)

    @property
    def squares(self) -> float:
        return self.xx / _ONE**2

    @property
    def scatter(self) -> float:
        """The sum of squared deviations, for a game with the mean number of observations."""
        mean = Fraction(self.x, self.y)
        residual = self.xx - 2 * mean * self.xy + mean * mean * self.yy
        return float(residual * Fraction(self.games, self.y * _ONE) ** 2)


@dataclass(slots=True)
class Spread:
    """A histogram that is exact up to 512 different values, and then doubles its bins' width."""

    counts: Counter[int] = field(default_factory=Counter)
    shift: int = 0
    least: float = _LARGEST
    most: float = -_LARGEST

    def add(self, value: float, times: int = 1) -> None:
        value = bounded(value)
        self.counts[_fixed(value) >> self.shift] += times
        self.least, self.most = min(self.least, value), max(self.most, value)
        self._coarsen(self.shift)

    def merge(self, other: Self) -> None:
        self._coarsen(other.shift)
        for place, count in other.counts.items():
            self.counts[place >> (self.shift - other.shift)] += count
        self.least, self.most = min(self.least, other.least), max(self.most, other.most)
        self._coarsen(self.shift)

    def _coarsen(self, shift: int) -> None:
        while self.shift < shift or len(self.counts) > _MOST_BINS:
            halved: Counter[int] = Counter()
            for place, count in self.counts.items():
                halved[place >> 1] += count
            self.counts, self.shift = halved, self.shift + 1

    def values(self) -> list[tuple[float, int]]:
        """Each bin's lower edge, rising, with its count."""
        edges = sorted(self.counts.items())
        return [(max((place << self.shift) / _ONE, self.least), count) for place, count in edges]

    def quantile(self, share: float) -> float:
        left = share * self.counts.total()
        for value, count in self.values():
            left -= count
            if left <= 0:
                return value
        return self.most
