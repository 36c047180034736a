"""Random deals of Hearts a second, against OpenSpiel's C++ Hearts driven from Python.

Run it from the checkout: `python -m benchmarks.playouts`. The engines take turns, and are timed by
CPU time, so the ratio holds on a machine whose speed varies.
"""

import time
from collections.abc import Callable
from random import Random

import pyspiel

import cardwright

ROUNDS = 10
DEALS = 40

OURS = cardwright.load("hearts", deals=1)
THEIRS = pyspiel.load_game("hearts")


def our_deal(rng: Random) -> None:
    match = OURS.start(seed=rng.getrandbits(32), quiet=True)
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.choices(seat)))


def their_deal(rng: Random) -> None:
    """Chance's outcomes are equally likely, so they are drawn as the players' moves are."""
    state = THEIRS.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))


def seconds(deal: Callable[[Random], None], seed: int) -> float:
    rng, start = Random(seed), time.process_time()
    for _ in range(DEALS):
        deal(rng)
    return time.process_time() - start


def main() -> None:
    our_deal(Random(0))
    timings = [(seconds(our_deal, seed), seconds(their_deal, seed)) for seed in range(ROUNDS)]
    ours, theirs = (ROUNDS * DEALS / sum(each) for each in zip(*timings, strict=True))
    print(f"Cardwright {ours:,.0f} deals a second, OpenSpiel {theirs:,.0f}: {ours / theirs:.3f}")


if __name__ == "__main__":
    main()
