"""Intervals and tests. Every interval is at 95%, and every p-value is two-sided."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

from cardwright.playtest.sums import Sums

FALSE_ALARMS = 0.01
"""The most that a report may risk, over all its tests, of calling luck a difference."""

_Z = NormalDist().inv_cdf(0.975)
_AS_GOOD_AS_NORMAL = 100_000
_TINY = 1e-300


@dataclass(frozen=True, slots=True)
class Estimate:
    """The bounds are None when one game is all that there is."""

    mean: float
    low: float | None
    high: float | None


def mean(sums: Sums) -> Estimate:
    """Student's interval; for several observations a game, that of a ratio estimator."""
    if sums.games < 2:
        return Estimate(sums.mean, None, None)
    margin = _t_critical(sums.games - 1) * math.sqrt(sums.scatter / sums.games / (sums.games - 1))
    return Estimate(sums.mean, sums.mean - margin, sums.mean + margin)


def share(sums: Sums) -> Estimate:
    """Wilson's interval, for values from 0 to 1.

    Fractions, such as shared wins, vary less than all or nothing does, and so count as a larger
    sample. The `doubt` keeps a short run of equal values from looking certain.
    """
    p, games, doubt = sums.mean, sums.games, sums.games / sums.y
    return wilson(p, games * (games * p * (1 - p) + doubt) / (sums.scatter + doubt))


def wilson(p: float, trials: float) -> Estimate:
    weight = _Z**2 / trials
    centre = (p + weight / 2) / (1 + weight)
    margin = math.sqrt(max(weight * p * (1 - p), 0) + weight**2 / 4) / (1 + weight)
    return Estimate(p, centre - margin if p > 0 else 0.0, centre + margin if p < 1 else 1.0)


def binomial_p(wins: float, trials: int, chance: float) -> float:
    """The exact test. Shared wins make `wins` a fraction, and the test errs on the safe side."""
    at_least = _beta(wins, trials - wins + 1, chance) if wins > 0 else 1.0
    at_most = _beta(trials - wins, wins + 1, 1 - chance) if wins < trials else 1.0
    return min(1.0, 2 * min(at_least, at_most))


def paired_p(differences: Sums) -> float:
    """Whether paired differences lean one way.

    This is McNemar's test with its continuity correction, for differences of any size. The t-test
    would be certain of three equal differences.
    """
    if differences.nonzero < 2:
        return 1.0
    z = abs(differences.total) / math.sqrt(differences.squares) - differences.nonzero**-0.5
    return math.erfc(max(z, 0) / math.sqrt(2))


def holm(ps: Sequence[float]) -> list[float]:
    """The p-values, corrected for there being so many of them."""
    corrected, highest = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        highest = corrected[index] = max(highest, min(1.0, ps[index] * (len(ps) - rank)))
    return corrected


def _t_tails(t: float, freedom: int) -> float:
    if freedom > _AS_GOOD_AS_NORMAL:
        return math.erfc(abs(t) / math.sqrt(2))
    return _beta(freedom / 2, 0.5, freedom / (freedom + t * t))


@lru_cache(maxsize=256)
def _t_critical(freedom: int) -> float:
    low, high = 1.9, 13.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if _t_tails(middle, freedom) > 0.05 else (low, middle)
    return high


def _beta(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, as a continued fraction by Lentz's method."""
    if not 0 < x < 1:
        return float(x >= 1)
    flipped = x > (a + 1) / (a + b + 2)
    if flipped:
        a, b, x = b, a, 1 - x
    logarithm = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
    front = math.exp(logarithm + a * math.log(x) + b * math.log1p(-x)) / a
    fraction, upper, lower = 1.0, 1.0, 0.0
    for step in range(1, 1_000_000):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        lower = 1 / (1 + term * lower or _TINY)
        upper = 1 + term / upper or _TINY
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-14:
            break
    return 1 - front / fraction if flipped else front / fraction
