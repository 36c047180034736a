"""The benchmark's average over lookalike deals must not flatter the searcher."""

import pytest

from benchmarks.strength.search import against_quick, one_deal
from cardwright.bots import quick_bot, random_bot


def test_the_gains_of_a_deals_departures_add_up_to_its_own():
    deals = [against_quick(one_deal("euchre"), seed, random_bot, tries=0) for seed in range(4)]
    assert [each["gain"] for each in deals] == [each["gain on the deal itself"] for each in deals]
    assert any(each["gain"] and each["departures"] > 1 for each in deals)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_quick_bot_gains_nothing_over_itself(seed):
    assert not any(against_quick(one_deal("euchre"), seed, quick_bot, tries=5).values())
