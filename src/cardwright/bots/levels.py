"""The bots that tables offer: Easy, Normal and Hard."""

from itertools import islice
from random import Random

from cardwright.bots.budget import Budget, Clock
from cardwright.bots.observation import Bot, Observation
from cardwright.bots.quick_bot import quick_bot
from cardwright.bots.random_bot import random_bot
from cardwright.bots.search_bot import Searcher
from cardwright.table import Game, Level, Move

_SLIPS = 0.4
# There can be millions of ways to pick cards.
_MAX_MOVES_SEEN = 10_000
# Iterations, seconds, and steps of the rules, which are the only limit where there is no clock.
_BUDGETS = {"normal": (60, 0.5, 20_000_000), "hard": (1_000, 0.75, 200_000_000)}


def _offered(game: Game, level: Level) -> Level:
    return level if level in game.about.levels else "normal"


def searches(game: Game, level: Level) -> bool:
    level = _offered(game, level)
    by_default = level == "normal" and not game.advises
    return game.searchable and (level == "hard" or by_default)


def bot_at(level: Level, game: Game, clock: Clock | None = None) -> Bot:
    """A level that the game does not offer plays as Normal."""
    level = _offered(game, level)
    if searches(game, level):
        iterations, seconds, work = _BUDGETS[level]
        return Searcher(Budget(iterations, seconds if clock else None, clock, work))
    if level != "easy" or not game.advises:
        return quick_bot
    binding, slips = game.about.binding, game.about.slips

    def careless_bot(observation: Observation, rng: Random) -> Move:
        """A wild bid spoils a partner's deal too, so it errs only in cards and in `slips`."""
        if slips and rng.random() < _SLIPS:
            listed = islice(observation.moves, _MAX_MOVES_SEEN)
            if tempting := [move for move in listed if move.action in slips]:
                return rng.choice(tempting)
        move = quick_bot(observation, rng)
        if move.cards and move.action not in binding and rng.random() < _SLIPS:
            slip = random_bot(observation, rng)
            return slip if slip.action == move.action else move
        return move

    return careless_bot
