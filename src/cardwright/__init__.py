"""Write a card game's rules in one file, and play it."""

from typing import TYPE_CHECKING

from cardwright.api import env, load, load_source, read_deck, replay
from cardwright.bots import Observation, quick_bot, random_bot, search_bot
from cardwright.engines import tabletop as _tabletop
from cardwright.errors import Diagnostic, RecordError, Refused, RulesError
from cardwright.table import Card, Choice, Game, Match, Move, View

if TYPE_CHECKING:
    from cardwright.engines.tabletop import Onlooker, Reply, Tabletop, TabletopSession
else:

    def __getattr__(name):
        """The tabletop's names are loaded when they are first used."""
        if name in __all__:
            return getattr(_tabletop, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Card",
    "Choice",
    "Diagnostic",
    "Game",
    "Match",
    "Move",
    "Observation",
    "Onlooker",
    "RecordError",
    "Refused",
    "Reply",
    "RulesError",
    "Tabletop",
    "TabletopSession",
    "View",
    "env",
    "load",
    "load_source",
    "quick_bot",
    "random_bot",
    "read_deck",
    "replay",
    "search_bot",
]
