from random import Random

import cardwright
from tests.games.tricks import play_out

FIGURES = {
    "calls made": "share of calls made among four quick bots",
    "deals passed out": "share of their deals passed out",
}


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("euchre")
    wins, metrics = [], []
    for seed in range(games):
        pair = [seed % 2, seed % 2 + 2]
        wins.append(play_out(game.start(seed=seed), Random(seed), quick=pair).winners == pair)
        # A match among bots is about twelve deals, so one in five is plenty.
        if seed % 5 == 0:
            metrics += play_out(game.start(seed=seed), Random(seed), quick=range(4)).metrics
    return {"quick pair's share of matches won against a random pair": wins} | {
        figure: [metric.value for metric in metrics if metric.name == name]
        for name, figure in FIGURES.items()
    }
