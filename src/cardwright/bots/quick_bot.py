"""The bot that follows the game's own advice."""

from random import Random

from cardwright.bots.observation import Observation
from cardwright.bots.random_bot import random_bot
from cardwright.table import Match, Move


def advice(observation: Observation, rng: Random) -> Move | None:
    """The game's `suggest`, asked about an imagined match so that it cannot peek."""
    return advice_on(observation.imagine(rng), observation.seat)


def advice_on(imagined: Match, seat: int) -> Move | None:
    choice = imagined.suggest(seat)
    return None if choice is None else imagined.describe(seat, choice)


def quick_bot(observation: Observation, rng: Random) -> Move:
    """Raises `RulesError` if the game's `suggest` or `mayHold` is faulty."""
    move = advice(observation, rng)
    if move is None or move in observation.refused:
        return random_bot(observation, rng)
    return move
