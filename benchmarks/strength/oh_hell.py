from random import Random

import cardwright
from tests.games.tricks import play_out


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("oh-hell")
    among_bots, among_random, random_players = [], [], []
    # A match for four is nineteen deals.
    for seed in range(max(1, games // 19)):
        seat = seed % 4
        among_bots += _exact(play_out(game.start(4, seed), Random(seed), quick=range(4)), range(4))
        match = play_out(game.start(4, seed), Random(seed), quick=[seat])
        among_random += _exact(match, [seat])
        random_players += _exact(match, [other for other in range(4) if other != seat])
    return {
        "share of bids made exactly among four quick bots": among_bots,
        "the same for one against three random players": among_random,
        "the same for those random players": random_players,
    }


def _exact(match, seats) -> list[float]:
    return [m.value for m in match.metrics if m.name == "exact bids" and m.seat in seats]
