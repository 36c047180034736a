"""The bot that can play any game, badly."""

from random import Random

from cardwright.bots.observation import Observation
from cardwright.table import Move


def random_bot(observation: Observation, rng: Random) -> Move:
    return rng.choice(observation.moves)
