"""Write a card game's rules in one file, and play it."""

from cardwright.api import load, load_source, read_deck, replay
from cardwright.engines.tabletop import Onlooker, Reply, Tabletop, TabletopSession
from cardwright.errors import Diagnostic, RecordError, Refused, RulesError
from cardwright.table import Card, Choice, Game, Match, View

__all__ = [
    "Card",
    "Choice",
    "Diagnostic",
    "Game",
    "Match",
    "Onlooker",
    "RecordError",
    "Refused",
    "Reply",
    "RulesError",
    "Tabletop",
    "TabletopSession",
    "View",
    "load",
    "load_source",
    "read_deck",
    "replay",
]
