import math
import pickle
from random import Random

import pytest

from cardwright.playtest import inference
from cardwright.playtest.sums import Spread, Sums


def sums(values):
    found = Sums()
    for value in values:
        found.add(*value) if isinstance(value, tuple) else found.add(value)
    return found


def bounds(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=1e-4)


def test_wins_and_losses_get_wilsons_interval():
    assert bounds(inference.share(sums([1] * 81 + [0] * 182))) == (0.2553, 0.3662)
    assert bounds(inference.share(sums([0] * 20))) == (0, 0.1611)


def test_a_mean_gets_students_interval():
    margin = 2.776445 * math.sqrt(2.5 / 5)
    assert bounds(inference.mean(sums([1, 2, 3, 4, 5]))) == (3 - margin, 3 + margin)
    assert inference.mean(sums([7])) == inference.Estimate(7, None, None)


def test_repeating_an_observation_within_a_game_adds_no_certainty():
    tenfold = sums([(10 * value, 10) for value in (1, 2, 3, 4, 5)])
    assert inference.mean(tenfold) == inference.mean(sums([1, 2, 3, 4, 5]))


@pytest.mark.parametrize(("wins", "trials"), [(0, 10), (9, 10), (10, 10), (40, 100), (230, 1000)])
def test_the_binomial_test_is_exact(wins, trials):
    chances = [math.comb(trials, k) * 3 ** (trials - k) / 4**trials for k in range(trials + 1)]
    expected = 2 * min(sum(chances[: wins + 1]), sum(chances[wins:]))
    assert inference.binomial_p(wins, trials, 0.25) == pytest.approx(expected)


def test_a_few_equal_differences_prove_nothing_and_many_do():
    assert inference.paired_p(sums([1] * 4 + [0] * 500)) > 0.1
    assert inference.paired_p(sums([1] * 30)) < 0.0001


def test_holms_correction_steps_down():
    assert inference.holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_summaries_merge_to_the_same_in_any_order_and_stay_small():
    rng = Random(1)
    values = [rng.gauss(0, 1) * 10 ** rng.randint(-3, 3) for _ in range(3000)]
    results = []
    for size in (3000, 700, 37):
        rng.shuffle(values)
        total, spread = Sums(), Spread()
        for start in range(0, len(values), size):
            part = Spread()
            for value in values[start : start + size]:
                part.add(value)
            spread.merge(part)
            total.merge(sums(values[start : start + size]))
        results.append((total, spread))
    assert results[0] == results[1] == results[2]
    assert spread.counts.total() == 3000
    assert len(pickle.dumps(spread)) < 5000
