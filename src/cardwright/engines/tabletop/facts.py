"""What happened, before anything is withheld. Only `sight` turns it into events."""

from dataclasses import dataclass
from typing import TypeAlias

from cardwright.engines.tabletop.events import Context, Event, GameStateChanged, MoveCard


@dataclass(frozen=True, slots=True)
class Viewer:
    id: int | None
    sees_all: bool
    """A judge, or a spectator at a table whose spectators see everything."""


@dataclass(frozen=True, slots=True)
class Whisper:
    """An event with two copies. The private one is for `to`, and for those who see all."""

    to: int
    private: Event
    redacted: Event


@dataclass(frozen=True, slots=True)
class Addressed:
    """An event for one person alone."""

    to: int
    event: Event


@dataclass(frozen=True, slots=True)
class Movement:
    """A move, with every field filled in. Its `player_id` is the one who made it."""

    whole: MoveCard
    was_face_down: bool
    was_seen: bool


@dataclass(frozen=True, slots=True)
class Layout:
    """A snapshot with every hand, deck list and face-down card in it."""

    whole: GameStateChanged
    decks_shared: bool


Fact: TypeAlias = Event | Whisper | Addressed | Movement | Layout


@dataclass(frozen=True, slots=True)
class Happening:
    """The facts of one command, and who was there to witness them."""

    facts: tuple[Fact, ...]
    audience: tuple[Viewer, ...]
    context: Context | None = None
    judge: int | None = None
