"""A tally as estimates with intervals."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field

from cardwright.playtest import inference, measures
from cardwright.playtest.inference import Estimate
from cardwright.playtest.measures import Key
from cardwright.playtest.plan import Plan
from cardwright.playtest.sums import Spread, Sums
from cardwright.playtest.tally import Ledger, VariantTally

_MOST_BARS = 24


@dataclass(frozen=True, slots=True)
class Bar:
    """The values from `start` up to, but not including, the next bar's."""

    start: float
    count: int


@dataclass(frozen=True, slots=True)
class Distribution:
    mean: Estimate
    least: float
    p5: float
    median: float
    p95: float
    most: float
    bar_width: float
    bars: tuple[Bar, ...]
    """The last holds all that is greater too."""


@dataclass(frozen=True, slots=True)
class Standing:
    """Of a seat, or of a bot for each seat that it held."""

    wins: Estimate
    score: Estimate


@dataclass(frozen=True, slots=True)
class MetricFigures:
    count: int
    value: Estimate
    seats: dict[int, Estimate]
    bots: dict[str, Estimate]


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one variant. All but `games` and `finished` are of the games that reached their end."""

    label: str
    games: int
    finished: int
    sides: tuple[tuple[int, ...], ...] = ()
    """Teams and lone seats. If teams differ from game to game, each seat is taken alone."""
    even_share: float | None = None
    seats: tuple[Standing, ...] = ()
    bots: dict[str, Standing] = field(default_factory=dict)
    shared_wins: Estimate | None = None
    no_winner: Estimate | None = None
    length: Distribution | None = None
    scores: Distribution | None = None
    choices: Distribution | None = None
    forced: Estimate | None = None
    lead_changes: Estimate | None = None
    metrics: dict[str, MetricFigures] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Skill:
    games: int
    cut_short: int
    search: Standing
    random: Standing
    gain: Standing
    """Search less random, deal by deal."""
    p: float
    better: bool


def figures(plan: Plan, label: str, tally: VariantTally) -> Figures:
    sums = tally.ledger.sums
    played = sums.get(measures.FINISHED, Sums())
    if not played.nonzero:
        return Figures(label, played.games, 0)
    names = [name for name in dict.fromkeys(plan.seating(0)) if Key("wins", bot=name) in sums]
    alone = tuple((seat,) for seat in range(plan.seats))
    decided = measures.CHOICES in sums
    return Figures(
        label,
        played.games,
        played.nonzero,
        sides=tuple(sorted(tally.sides)) if sum(map(len, tally.sides)) == plan.seats else alone,
        even_share=sums[measures.EVEN].mean,
        seats=tuple(_standing(sums, seat=seat) for seat in range(plan.seats)),
        bots={name: _standing(sums, bot=name) for name in names},
        shared_wins=inference.share(sums[measures.SHARED]),
        no_winner=inference.share(sums[measures.NO_WINNER]),
        length=_distribution(sums[measures.MOVES], tally.spreads["moves"]),
        scores=_distribution(sums[measures.SCORE], tally.spreads["score"]),
        choices=_distribution(sums[measures.CHOICES], tally.spreads["choices"], long_tail=True)
        if decided
        else None,
        forced=_within(sums[measures.FORCED], 1) if decided else None,
        lead_changes=_within(sums[measures.LEAD_CHANGES]) if tally.keeps_score else None,
        metrics=dict(_metrics(sums)),
    )


def skill(plan: Plan, ledger: Ledger) -> Skill | None:
    sums = ledger.sums
    if not sums:
        return None
    wins, score = sums[Key("wins")], sums[Key("score")]
    gains = wins.mean, -score.mean if plan.variants()[0].about.low_wins else score.mean
    ps = [inference.paired_p(wins), inference.paired_p(score)]
    # Where the score is only the win over again, there is one test and not two.
    p, gain = min(zip(ps if wins == score else inference.holm(ps), gains, strict=True))
    search, random = _standing(sums, bot="search"), _standing(sums, bot="random")
    difference = Standing(inference.mean(wins), inference.mean(score))
    cut = sums[Key("cut")].nonzero
    return Skill(wins.games, cut, search, random, difference, p, p < 0.05 and gain > 0)


def _standing(sums: dict[Key, Sums], seat: int = -1, bot: str = "") -> Standing:
    wins, score = sums[Key("wins", seat, bot)], sums[Key("score", seat, bot)]
    return Standing(inference.share(wins), inference.mean(score))


def _within(sums: Sums, most: float = math.inf) -> Estimate:
    """The mean of what is never below 0 or above `most`."""
    mean, low, high = astuple(inference.mean(sums))
    return Estimate(mean, low and max(low, 0.0), high and min(high, most))


def _metrics(sums: dict[Key, Sums]) -> Iterator[tuple[str, MetricFigures]]:
    for name in sorted({key.metric for key in sums} - {""}):
        own = {key: inference.mean(sums[key]) for key in sorted(sums) if key.metric == name}
        whole = Key("metric", metric=name)
        seats = {key.seat: value for key, value in own.items() if key.seat >= 0}
        bots = {key.bot: value for key, value in own.items() if key.bot}
        yield name, MetricFigures(sums[whole].y, own[whole], seats, bots)


def _distribution(sums: Sums, spread: Spread, *, long_tail: bool = False) -> Distribution:
    values = spread.values()
    whole = all(value.is_integer() for value, _ in values)
    # A rare choice among hundreds would squeeze all the others into one bar.
    top = min(spread.most, max(_MOST_BARS, spread.quantile(0.75))) if long_tail else spread.most
    width = _round_width((top - spread.least) / (_MOST_BARS - 1), whole=whole)
    counts: Counter[int] = Counter()
    for value, count in values:
        # Three tenths are a hair less than three widths of a tenth.
        counts[math.floor(min(value, top) / width + 1e-9)] += count
    bars = tuple(Bar(place * width, counts[place]) for place in range(min(counts), max(counts) + 1))
    p5, median, p95 = map(spread.quantile, (0.05, 0.5, 0.95))
    mean = _within(sums) if spread.least >= 0 else inference.mean(sums)
    return Distribution(mean, spread.least, p5, median, p95, spread.most, width, bars)


def _round_width(least: float, *, whole: bool) -> float:
    if least == 0 or (whole and least <= 1):
        return 1.0
    power = 10.0 ** math.floor(math.log10(max(least, 1e-9)))
    return next(step * power for step in (1, 2, 5, 10, 20) if step * power >= least)
