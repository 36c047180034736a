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
    return {
        "quick bot's points a deal": quick,
        "its three random opponents'": others,
        "moons a deal among four bots": [moons(game, seed) / DEALS for seed in range(games // 2)],
    }


def moons(game: cardwright.Game, seed: int) -> float:
    """A deal adds 26 to the table's scores, and a moon 52 more."""
    scores = play_out(game.start(seed=seed), Random(seed), quick=range(4)).scores
    return (sum(scores) - 26 * DEALS) / 52
