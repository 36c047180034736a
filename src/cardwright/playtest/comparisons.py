"""The tests that a report makes: each side against an even share, and variant against variant.

They are corrected together, so that the chance of any false alarm is small however many they are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.playtest import inference, measures
from cardwright.playtest.figures import Figures
from cardwright.playtest.inference import FALSE_ALARMS, Estimate
from cardwright.playtest.measures import Key
from cardwright.playtest.tally import Ledger, Tally
from cardwright.playtest.words import side_name


@dataclass(frozen=True, slots=True)
class SeatTest:
    variant: int
    seats: tuple[int, ...]
    p: float
    real: bool = False


@dataclass(frozen=True, slots=True)
class Comparison:
    """`difference` is the second less the first, over the deals that gave the measure in both."""

    first: str
    second: str
    measure: str
    is_share: bool
    means: tuple[float, float]
    """The first's and the second's, each over all of its own games."""
    deals: int
    difference: Estimate
    p: float
    real: bool = False

    @property
    def verdict(self) -> str:
        low, high = self.difference.low, self.difference.high
        if self.real:
            return "real"
        if low == high == 0:
            return "the same"
        # Its own interval leaves out 0, but one of many will do that by chance.
        return "play more" if low and high and low * high > 0 else "may be luck"


def compare(tally: Tally, variants: Sequence[Figures]) -> tuple[list[SeatTest], list[Comparison]]:
    seats = [
        test
        for index, variant in enumerate(variants)
        for test in _seat_tests(index, variant, tally.variants[index].ledger)
    ]
    pairs = [
        comparison
        for (first, second), ledger in sorted(tally.differences.items())
        for comparison in _comparisons(
            variants[first],
            variants[second],
            ledger,
            (tally.variants[first].ledger, tally.variants[second].ledger),
        )
    ]
    ps = inference.holm([test.p for test in seats] + [test.p for test in pairs])
    of_seats, of_pairs = ps[: len(seats)], ps[len(seats) :]
    return (
        [replace(t, p=p, real=p < FALSE_ALARMS) for t, p in zip(seats, of_seats, strict=True)],
        [replace(t, p=p, real=p < FALSE_ALARMS) for t, p in zip(pairs, of_pairs, strict=True)],
    )


def _seat_tests(index: int, variant: Figures, ledger: Ledger) -> Iterator[SeatTest]:
    even = ledger.sums.get(measures.DECISIVE_EVEN)
    if even is None or len(variant.sides) < 2:
        return
    wins = {
        side: sum(ledger.sums[Key("decisive wins", seat)].total for seat in side) / len(side)
        for side in variant.sides
    }
    # Of two sides, what one gains the other loses.
    for side in [max(wins, key=wins.__getitem__)] if len(wins) == 2 else wins:
        yield SeatTest(index, side, inference.binomial_p(wins[side], even.games, even.mean))


def _comparisons(
    first: Figures, second: Figures, differences: Ledger, own: tuple[Ledger, Ledger]
) -> Iterator[Comparison]:
    for key, name, is_share in _compared(first, second):
        if (sums := differences.sums.get(key)) and all(key in each.sums for each in own):
            difference, p = inference.mean(sums), inference.paired_p(sums)
            means = own[0].sums[key].mean, own[1].sums[key].mean
            yield Comparison(
                first.label, second.label, name, is_share, means, sums.games, difference, p
            )


def _compared(first: Figures, second: Figures) -> Iterator[tuple[Key, str, bool]]:
    if first.finished < first.games or second.finished < second.games:
        yield measures.FINISHED, "games finished", True
    yield measures.MOVES, "moves a game", False
    yield measures.SCORE, "mean score", False
    yield measures.CHOICES, "choices a decision", False
    yield measures.FORCED, "forced decisions", True
    if first.lead_changes or second.lead_changes:
        yield measures.LEAD_CHANGES, "lead changes", False
    if any(each.shared_wins and each.shared_wins.mean for each in (first, second)):
        yield measures.SHARED, "shared wins", True
    if any(each.no_winner and each.no_winner.mean for each in (first, second)):
        yield measures.NO_WINNER, "games with no winner", True
    two_sides = len(first.sides) == 2 and not any(
        each.no_winner and each.no_winner.mean for each in (first, second)
    )
    for side in first.sides[:1] if two_sides else first.sides:
        yield Key("wins", side[0]), f"wins of {side_name(side).lower()}", True
    if len(first.bots) > 1:
        for bot in first.bots:
            yield Key("wins", bot=bot), f"wins of {bot}", True
            yield Key("score", bot=bot), f"score of {bot}", False
    for metric in first.metrics:
        yield Key("metric", metric=metric), f"metric “{metric}”", False
