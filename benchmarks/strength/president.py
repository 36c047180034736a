from random import Random

import cardwright
from cardwright import Choice
from cardwright.table import Match
from tests.games.tricks import advised


def _lowest(match: Match, seat: int, _: Random) -> Choice:
    """Plays the lowest rank that it can, and as many of it. Choices come lowest first."""
    choices = match.choices(seat)
    ranks = {card.id: card.properties["rank"] for card in match.cards(f"hand{seat}")}
    plays = [each for each in choices if each.cards] or choices
    lowest = [p for p in plays if not p.cards or ranks[p.cards[0]] == ranks[plays[0].cards[0]]]
    return max(lowest, key=lambda each: len(each.cards))


def _random(match: Match, seat: int, rng: Random) -> Choice:
    return rng.choice(match.choices(seat))


def measure(games: int) -> dict[str, list[float]]:
    game, figures = cardwright.load("president", deals=1), {}
    for name, opponent in (("random players", _random), ("who always play their lowest", _lowest)):
        points = []
        for seed in range(games):
            match, rng, mine = game.start(4, seed), Random(seed), seed % 4
            while not match.over:
                seat = match.to_act[0]
                match.play(seat, advised(match) if seat == mine else opponent(match, seat, rng))
            points.append(float(match.scores[mine]))
        figures[f"points in a first hand against three {name} (par is 1.5)"] = points
    return figures
