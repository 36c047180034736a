from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("puffin-quay")
    wins = []
    for seed in range(games):
        seat = seed % 4
        match = play_out(game.start(4, seed), Random(seed), quick=[seat])
        wins.append(float(seat in match.winners))
    return {"quick bot's wins against three random players": wins}
