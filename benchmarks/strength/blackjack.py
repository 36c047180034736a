from random import Random

import cardwright
from tests.games.tricks import play_out

# A game is one hand, which is mostly luck, so each sample is the mean of several.
HANDS = 10
STAKES = {"Win": 1, "Push": 0, "Loss": -1}


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("blackjack")
    quick, other = [], []
    for sample in range(games):
        seat, net = sample % 2, [0, 0]
        for seed in range(sample * HANDS, (sample + 1) * HANDS):
            match = play_out(game.start(2, seed), Random(seed), quick=[seat])
            for player, result in enumerate(match.view(None).seats):
                net[player] += STAKES[result.badge.text]
        quick.append(net[seat] / HANDS)
        other.append(net[1 - seat] / HANDS)
    return {"quick bot's wins less losses a hand": quick, "its random neighbour's": other}
