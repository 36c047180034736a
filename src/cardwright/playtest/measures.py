"""The numbers that one game gives."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from cardwright.playtest.playout import Playout
from cardwright.playtest.sums import bounded
from cardwright.table import Match

_LONGEST_NAME = 80


class Key(NamedTuple):
    """What is measured, and of whom if not of the whole table."""

    what: str
    seat: int = -1
    bot: str = ""
    metric: str = ""


Measures: TypeAlias = dict[Key, tuple[float, int]]
"""A total, and the number of observations in it."""

FINISHED = Key("finished")
MOVES = Key("moves")
SCORE = Key("score")
CHOICES = Key("choices")
FORCED = Key("forced")
LEAD_CHANGES = Key("lead changes")
SHARED = Key("shared")
NO_WINNER = Key("no winner")
EVEN = Key("even")
"""The share of the win that each side would have if all had the same."""
DECISIVE_EVEN = Key("decisive even")
"""The same, in the games that told the sides apart."""


def measure(playout: Playout, seating: Sequence[str]) -> Measures:
    match = playout.match
    if match is None or playout.stop is not None:
        return {FINISHED: (0, 1)}
    scores, breadths = match.scores, playout.breadths
    measures = {
        FINISHED: (1, 1),
        MOVES: (playout.chosen.total(), 1),
        SCORE: (_total(scores), len(scores)),
        LEAD_CHANGES: (playout.lead_changes, 1),
        **_results(playout, match, seating),
        **_metrics(match, seating),
    }
    if decisions := breadths.total():
        measures[CHOICES] = sum(breadth * times for breadth, times in breadths.items()), decisions
        measures[FORCED] = breadths[1], decisions
    return measures


def _results(playout: Playout, match: Match, seating: Sequence[str]) -> Measures:
    credits, sides = playout.credits(match.winners), playout.sides
    even = math.fsum(credits[seat] / len(side) for side in sides for seat in side) / len(sides)
    measures: Measures = {
        EVEN: (even, 1),
        SHARED: (0 < max(credits) < 1, 1),
        NO_WINNER: (not any(credits), 1),
    }
    for what, values in (("wins", credits), ("score", match.scores)):
        for seat, value in enumerate(values):
            measures[Key(what, seat)] = value, 1
        for bot in seating:
            own = [value for value, name in zip(values, seating, strict=True) if name == bot]
            measures[Key(what, bot=bot)] = _total(own), len(own)
    if len(set(credits)) > 1:
        measures[DECISIVE_EVEN] = even, 1
        measures |= {Key("decisive wins", seat): (won, 1) for seat, won in enumerate(credits)}
    return measures


def _metrics(match: Match, seating: Sequence[str]) -> Measures:
    found: defaultdict[Key, list[float]] = defaultdict(list)
    for metric in match.metrics:
        name = metric.name[:_LONGEST_NAME] or "(no name)"
        found[Key("metric", metric=name)].append(metric.value)
        if metric.seat is not None:
            found[Key("metric", metric.seat, metric=name)].append(metric.value)
            found[Key("metric", bot=seating[metric.seat], metric=name)].append(metric.value)
    return {key: (_total(values), len(values)) for key, values in found.items()}


def _total(values: Sequence[float]) -> float:
    """The built-in `sum` rounds differently from one version of Python to the next."""
    return math.fsum(map(bounded, values))
