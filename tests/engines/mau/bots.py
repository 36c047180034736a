"""Rounds between bots under random stacks of rules. The benchmarks play many more."""

import json
from random import Random

import cardwright
from cardwright import catalog
from cardwright.bots import Observation, quick_bot

MOST_RULES = 8


def stacked_round(seed):
    """Plays one, checks that it replays exactly, and returns the match."""
    rng = Random(seed)
    rules = rng.choices(list(catalog.house_rules()), k=rng.randint(1, MOST_RULES))
    match = cardwright.load("mau", rules=rules, rounds=1).start(rng.randint(2, 6), seed)
    while not match.over:
        seat = rng.choice(match.to_act)
        match.play(seat, match.resolve(seat, quick_bot(Observation(match, seat), rng)))
    again = cardwright.replay(json.loads(json.dumps(match.record())))
    assert again.record() == match.record(), seed
    assert again.exposed() == match.exposed(), seed
    return match
