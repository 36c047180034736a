from random import Random

import cardwright
from tests.games.tricks import play_out

FIGURES = {
    "contracts made": "share of contracts made among four quick bots",
    "nils made": "share of their nils made",
    "bags a deal": "their bags a deal for a side",
}


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("spades")
    wins, metrics = [], []
    for seed in range(games):
        pair = [seed % 2, seed % 2 + 2]
        wins.append(play_out(game.start(seed=seed), Random(seed), quick=pair).winners == pair)
        # A match among bots is about ten deals, so one in ten gives as many deals as games.
        if seed % 10 == 0:
            metrics += play_out(game.start(seed=seed), Random(seed), quick=range(4)).metrics
    figures = {"quick pair's share of matches won against a random pair": wins}
    for name, figure in FIGURES.items():
        samples = [metric.value for metric in metrics if metric.name == name]
        if len(samples) > 1:
            figures[figure] = samples
    return figures
