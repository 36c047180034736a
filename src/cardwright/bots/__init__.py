"""Computer players. A bot knows what its seat knows, and nothing more."""

from cardwright.bots.observation import Bot, Observation
from cardwright.bots.random_bot import random_bot

__all__ = ["Bot", "Observation", "random_bot"]
