from random import Random

import cardwright
from tests.games.tricks import play_out

# One round of the passing cycle.
DEALS = 4


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("hearts", deals=DEALS)
    quick, others = [], []
    for seed in range(games):
        seat = seed % 4
        scores = play_out(game.start(seed=seed), Random(seed), quick=[seat]).scores
        quick.append(scores[seat] / DEALS)
        others.append((sum(scores) - scores[seat]) / 3 / DEALS)
    return {"quick bot's points a deal": quick, "its three random opponents'": others}
