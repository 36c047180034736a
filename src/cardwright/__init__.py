"""Write a card game's rules in one file, and play it."""

from cardwright.api import load, load_source, read_deck, replay
from cardwright.errors import Diagnostic, RecordError, Refused, RulesError
from cardwright.table import Card, Choice, Game, Match, View

__all__ = [
    "Card",
    "Choice",
    "Diagnostic",
    "Game",
    "Match",
    "RecordError",
    "Refused",
    "RulesError",
    "View",
    "load",
    "load_source",
    "read_deck",
    "replay",
]
