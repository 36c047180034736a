"""How often a playtest of a fair game has a finding, and how often its intervals hold.

Real games would take hours, so fair results are drawn directly and given to the report's own tests.

    python -m benchmarks.false_alarms
"""

from random import Random

from cardwright.playtest import inference
from cardwright.playtest.sums import Sums

REPORTS = 2000
TABLES = ((2, 20, 0), (4, 20, 0), (4, 200, 0), (6, 50, 0), (4, 200, 0.3))
"""Seats, games, and the chance of a shared win."""


def credits(rng: Random, seats: int, ties: float) -> list[float]:
    winners = rng.sample(range(seats), 2 if rng.random() < ties else 1)
    return [(seat in winners) / len(winners) for seat in range(seats)]


def report(rng: Random, seats: int, games: int, ties: float) -> tuple[bool, bool]:
    """Of two variants that are alike: whether any test is raised, and seat 0's interval holds."""
    first, second = ([credits(rng, seats, ties) for _ in range(games)] for _ in range(2))
    ps, wins = [], Sums()
    for seat in range(1 if seats == 2 else seats):
        differences = Sums()
        for one, other in zip(first, second, strict=True):
            differences.add(other[seat] - one[seat])
        ps.append(inference.paired_p(differences))
        for variant in (first, second):
            ps.append(inference.binomial_p(sum(game[seat] for game in variant), games, 1 / seats))
    for game in first:
        wins.add(game[0])
    share = inference.share(wins)
    return min(inference.holm(ps)) < inference.FALSE_ALARMS, share.low <= 1 / seats <= share.high


def main() -> None:
    rng = Random(0)
    for seats, games, ties in TABLES:
        alarms, held = zip(*(report(rng, seats, games, ties) for _ in range(REPORTS)), strict=True)
        print(
            f"{seats} seats, {games} games, {ties:.0%} shared: "
            f"{sum(alarms) / REPORTS:.2%} false alarms, {sum(held) / REPORTS:.1%} of intervals hold"
        )


if __name__ == "__main__":
    main()
