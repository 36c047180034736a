from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("scopa", deals=1)
    gains = []
    for seed in range(games):
        seat = seed % 2
        scores = play_out(game.start(2, seed), Random(seed), quick=[seat]).scores
        gains.append(scores[seat] - scores[1 - seat])
    return {"quick bot's points gained a deal against a random player": gains}
