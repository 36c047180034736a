from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("go-fish")
    books = []
    for seed in range(games):
        seat = seed % 4
        books.append(play_out(game.start(4, seed), Random(seed), quick=[seat]).scores[seat])
    return {"quick bot's books, of 13, against three random players": books}
