from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("mau-mau")
    wins = []
    for seed in range(games):
        seat = seed % 3
        match = play_out(game.start(3, seed), Random(seed), quick=[seat])
        wins.append(float(seat in match.winners))
    return {"quick bot's wins against two random players": wins}
