from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("gin-rummy", deals=1)
    gains, metrics = [], []
    for seed in range(games):
        seat = seed % 2
        scores = play_out(game.start(seed=seed), Random(seed), quick=[seat]).scores
        gains.append(scores[seat] - scores[1 - seat])
        metrics += play_out(game.start(seed=seed), Random(seed), quick=range(2)).metrics
    return {
        "quick bot's gain a deal against a random player": gains,
        "share of knocks undercut between two quick bots": [
            metric.value for metric in metrics if metric.name == "undercuts"
        ],
    }
