"""The contract between the engines and everything that plays, draws or stores a game."""

from cardwright.table.about import About, Level, Option
from cardwright.table.choice import Choice, Move, Scalar
from cardwright.table.events import Event
from cardwright.table.match import Card, Engine, Game, Match, Metric, Session
from cardwright.table.plain import Json
from cardwright.table.view import View

__all__ = [
    "About",
    "Card",
    "Choice",
    "Engine",
    "Event",
    "Game",
    "Json",
    "Level",
    "Match",
    "Metric",
    "Move",
    "Option",
    "Scalar",
    "Session",
    "View",
]
