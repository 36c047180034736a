"""The bots that tables offer: Easy, Normal and Hard."""

from random import Random
from typing import Literal, TypeAlias

from cardwright.bots.budget import Budget, Clock
from cardwright.bots.observation import Bot, Observation
from cardwright.bots.quick_bot import quick_bot
from cardwright.bots.random_bot import random_bot
from cardwright.bots.search_bot import Searcher
from cardwright.table import Game, Move

Level: TypeAlias = Literal["easy", "normal", "hard"]

_SLIPS = 0.4
# Iterations, seconds, and steps of the rules, which are the only limit where there is no clock.
_BUDGETS = {"normal": (60, 0.5, 20_000_000), "hard": (1_000, 0.75, 200_000_000)}


def searches(game: Game, level: Level) -> bool:
    by_default = level == "normal" and not game.advises
    return game.searchable and (level == "hard" or by_default)


def bot_at(level: Level, game: Game, clock: Clock | None = None) -> Bot:
    """A game that cannot be searched has one level."""
    if searches(game, level):
        iterations, seconds, work = _BUDGETS[level]
        return Searcher(Budget(iterations, seconds if clock else None, clock, work))
    if level != "easy" or not (game.advises and game.searchable):
        return quick_bot
    binding = game.about.binding

    def careless_bot(observation: Observation, rng: Random) -> Move:
        """It bids and calls as advised, since a wild bid spoils the deal for its partner too."""
        move = quick_bot(observation, rng)
        if move.cards and move.action not in binding and rng.random() < _SLIPS:
            slip = random_bot(observation, rng)
            return slip if slip.action == move.action else move
        return move

    return careless_bot
