from random import Random

import cardwright
from cardwright.bots import Observation, bot_at
from tests.games import poker

FIGURES = {
    "showdowns": "share of hands shown down among six quick bots",
    "pot in big blinds": "their pots, in big blinds",
}


def measure(games: int) -> dict[str, list[float]]:
    game = cardwright.load("holdem")
    easy = bot_at("easy", game)

    def easy_rival(match, seat, rng):
        return match.resolve(seat, easy(Observation(match, seat), rng))

    # A match for two can take hundreds of moves.
    figures = {
        f"share of two-player matches won against one who {habit}": [
            float(poker.duel(game, rival, seed) > 0) for seed in range(max(2, games // 4))
        ]
        for habit, rival in (poker.RIVALS | {"is an Easy bot": easy_rival}).items()
    }
    metrics = []
    # A match among six bots is about fifty hands.
    for seed in range(max(1, games // 50)):
        match, rng = game.start(6, seed), Random(seed)
        while not match.over:
            match.play(match.to_act[0], poker.bot(match, match.to_act[0], rng))
        metrics += match.metrics
    for name, figure in FIGURES.items():
        figures[figure] = [metric.value for metric in metrics if metric.name == name]
    return figures
