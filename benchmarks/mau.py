"""Mau's speed under stacked rules, and many rounds between bots: python -m benchmarks.mau."""

import argparse
import statistics
import sys
import time
from collections import Counter

import cardwright
from cardwright import catalog
from tests.engines.mau.bots import stacked_round

TARGET_MS = 10
STACKED = 10


def move_times(rules: list[str], seed: int) -> list[float]:
    """Milliseconds of wall time for each move of one round."""
    match, times = cardwright.load("mau", rules=rules, rounds=1).start(4, seed), []
    while not match.over:
        seat = match.to_act[0]
        choice, began = match.suggest(seat), time.perf_counter()
        match.play(seat, choice)
        times.append(1000 * (time.perf_counter() - began))
    return times


def speed(rounds: int) -> bool:
    """Each round takes the next ten of the pack's normal rules, so that all have their turn."""
    normal = [slug for slug, rule in catalog.house_rules().items() if not rule.starts]
    plain, stacked = [], []
    for seed in range(rounds):
        plain += move_times([], seed)
        stacked += move_times([normal[(seed + n) % len(normal)] for n in range(STACKED)], seed)
    for name, times in (("No rules", plain), ("Ten rules", stacked)):
        cuts = statistics.quantiles(times, n=100)
        figures = f"mean {statistics.mean(times):.2f}, median {cuts[49]:.2f}, p99 {cuts[98]:.2f}"
        print(f"{name}: {len(times):,} moves; {figures} ms")
    print(f"Ratio of the means: {statistics.mean(stacked) / statistics.mean(plain):.0f}")
    return statistics.mean(stacked) < TARGET_MS


def endings(rounds: int) -> bool:
    """`stacked_round` raises if a round does not replay exactly."""
    counts: Counter[str] = Counter()
    for seed in range(rounds):
        match = stacked_round(seed)
        counts[f"void, as {void}" if (void := match.history[0].void) else "won"] += 1
        counts["with a rule suspended"] += any(tally.suspension for tally in match.tallies)
    print(f"{rounds:,} rounds ended and replayed exactly:")
    for ending, count in counts.most_common():
        print(f"{count:8,} {ending}")
    return not counts["with a rule suspended"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "endings"))
    parser.add_argument("--rounds", type=int)
    wanted = parser.parse_args()
    run, rounds = (speed, 64) if wanted.what == "speed" else (endings, 1000)
    sys.exit(0 if run(wanted.rounds or rounds) else 1)
