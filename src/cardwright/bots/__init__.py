"""Computer players. A bot knows what its seat knows, and nothing more."""

from cardwright.bots.levels import bot_at, searches
from cardwright.bots.names import named
from cardwright.bots.observation import Bot, Observation
from cardwright.bots.quick_bot import advice, quick_bot
from cardwright.bots.random_bot import random_bot
from cardwright.bots.search_bot import search_bot
from cardwright.table import Level

__all__ = [
    "Bot",
    "Level",
    "Observation",
    "advice",
    "bot_at",
    "named",
    "quick_bot",
    "random_bot",
    "search_bot",
    "searches",
]
