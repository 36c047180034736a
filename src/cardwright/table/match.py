"""What every engine offers: a `Game` starts a `Match`, which is a `Session` with choices."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from cardwright.errors import Diagnostic
from cardwright.table.about import About
from cardwright.table.choice import Choice, Move, Scalar
from cardwright.table.events import Event
from cardwright.table.plain import Json
from cardwright.table.view import OfferView, View

Engine: TypeAlias = Literal["ges", "mau", "tabletop"]

ViewT = TypeVar("ViewT", covariant=True)
EventT = TypeVar("EventT", covariant=True)


@dataclass(frozen=True, slots=True)
class Card:
    """A card as the referee sees it."""

    id: int
    properties: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Metric:
    """A figure that the rules' author wants to see in reports."""

    name: str
    value: float
    seat: int | None


class Session(ABC, Generic[ViewT, EventT]):
    """Commands go in; views, events and a record come out."""

    __slots__ = ()

    @property
    @abstractmethod
    def players(self) -> int:
        """The number of seats."""

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """What that seat, or a spectator, may see now."""

    @abstractmethod
    def events(self, seat: int | None, start: int = 0) -> Sequence[EventT]:
        """All that the seat has witnessed, in order, less the first `start` events."""

    @abstractmethod
    def witnessed(self, seat: int | None) -> int:
        """How many events the seat has."""

    @abstractmethod
    def forget(self, keep: int) -> None:
        """Free the memory of the past, but for the latest `keep` events of those who have asked.

        It changes no answer. One that needs more is slow, since the commands are played again.
        """

    @abstractmethod
    def record(self) -> Json:
        """Plain data from which `cardwright.replay` rebuilds this session. It holds secrets."""


class Match(Session[View, Event]):
    """A session whose rules the engine keeps, so it can list choices, name winners and fork."""

    __slots__ = ()

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has been played to its end. A faulted game is not over."""

    @property
    @abstractmethod
    def fault(self) -> Diagnostic | None:
        """Why the rules stopped the game, if they did."""

    @property
    @abstractmethod
    def to_act(self) -> list[int]:
        """The seats that must decide: controllers, not owners. Empty if play cannot go on."""

    @property
    @abstractmethod
    def current(self) -> int | None:
        """The seat whose turn it is."""

    @property
    @abstractmethod
    def round(self) -> int:
        """The number of the round, from 1."""

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """Empty until the game is over, and when nobody won."""

    @property
    @abstractmethod
    def scores(self) -> list[float]:
        """One for each seat. In a game that keeps no score, a win is 1 and the rest are 0."""

    @property
    @abstractmethod
    def metrics(self) -> list[Metric]:
        """Every figure that the rules have reported so far. They may be secret."""

    @abstractmethod
    def choices(self, seat: int) -> Sequence[Choice]:
        """That seat's decisions in a stable order, without reusable global buttons."""

    @abstractmethod
    def play(self, seat: int, choice: Choice) -> None:
        """Raises `Refused` if play goes on without it, `RulesError` if the game has stopped."""

    @abstractmethod
    def moves(self, seat: int) -> Sequence[Move]:
        """The seat's decisions by view keys, in an order that gives nothing hidden away."""

    @abstractmethod
    def resolve(self, seat: int, move: Move) -> Choice:
        """The choice that a seat means. Raises `Refused` for a key that is not in its view."""

    @abstractmethod
    def describe(self, seat: int, choice: Choice) -> Move:
        """The opposite of `resolve`."""

    @abstractmethod
    def cards(self, zone: str) -> list[Card]:
        """The referee's sight of a zone, bottom first."""

    @abstractmethod
    def fork(self) -> Self:
        """An independent copy."""

    # The rest is for Cardwright's own rooms, bots and playtests, and is not public.

    @property
    @abstractmethod
    def work(self) -> int:
        """The steps that the rules took over the last command, or over the start."""

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The teams, with each seat that has none as a side of its own, in order of seats."""
        return [(seat,) for seat in range(self.players)]

    @property
    def outside(self) -> Json | None:
        """What the last command, or the start, took from beyond the seed and the choices.

        A rule that was looked up is such a thing, and so is a script's running out of time.
        """
        return None

    def repeat(self, seat: int, choice: Choice, outside: Json | None) -> None:
        """`play` a command that has been played before, given the `outside` that it had then.

        Raises `RecordError` too, if it cannot be made to go the same way.
        """
        self.play(seat, choice)

    def lapse(self, seat: int) -> Choice | None:
        """If the seat's decision is a passing chance, the choice that lets it go by."""
        return None

    @property
    def ending(self) -> Choice | None:
        """If a host may end the match as it stands, the choice that does. No move names it."""
        return None

    @abstractmethod
    def offers(self, seat: int) -> tuple[OfferView, ...]:
        """Those of the seat's view, for less than the whole view costs."""

    @abstractmethod
    def suggest(self, seat: int) -> Choice | None:
        """What the game's own advice is. It sees all of this match: ask it of an imagined one.

        Raises `RulesError` if the advice is faulty; the match is none the worse.
        """

    @abstractmethod
    def imagine(self, seat: int, rng: Random, *, likely: bool = False) -> Self:
        """A quiet match that the seat cannot tell from this one, with all that it does not know
        dealt anew. The seat's keys hold there too. It has no record.

        A `likely` one more often fits the others' bids and play, if the engine can tell.
        """

    @abstractmethod
    def exposed(self, start: int = 0) -> tuple[View, Sequence[Event]]:
        """A spectator's view and events, with every hand open. Only for a match that has ended."""

    @abstractmethod
    def digest(self) -> str:
        """The state that the match has come to, as its record has it."""

    @abstractmethod
    def plays_like(self, other: Self) -> bool:
        """Whether a fork has come to the same state, whatever the name of its last action."""

    @abstractmethod
    def snapshot(self, seat: int) -> Self:
        """A fork for a seat to think about. What it has learnt is kept for its next one."""


class Game(ABC):
    """Compiled rules with their options set."""

    engine: Engine
    name: str
    """The bundled game's name, or the rules file's without its suffix."""
    source: str
    files: Mapping[str, str] = MappingProxyType({})
    """The sheets and pictures that the rules use, by name. A picture is a data URL."""
    pictures: Mapping[str, str] = MappingProxyType({})
    """Data URLs, by the names that faces have as their `image`."""
    about: About
    options: Mapping[str, Scalar]
    """The constants that were overridden."""
    changes: Mapping[str, Scalar]
    """Those of `options` that differ from what the rules themselves say."""
    advises: bool
    """Whether `Match.suggest` can have anything to say."""
    searchable: bool
    """Whether an imagined match keeps the same rules, so that a bot can learn by playing it on."""

    @abstractmethod
    def with_options(self, /, **options: Scalar) -> Self:
        """The same rules with more constants overridden. Raises `ValueError` for a bad one."""

    @abstractmethod
    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Sequence[str]] | None = None,
        quiet: bool = False,
    ) -> Match:
        """Prepare a match and run it to its first decision.

        `deal` names the cards that zones hold after preparation. A `quiet` match is the same game
        with no events or display text kept. Raises `ValueError` for a player count, seed or deal
        that the game cannot take, and `RulesError` if the rules fault.
        """

    # The rest is for Cardwright's own rooms, bots and playtests, and is not public.

    def restart(
        self,
        players: int,
        seed: int,
        outside: Json | None,
        deal: Mapping[str, Sequence[str]] | None = None,
    ) -> Match:
        """`start` a match that has been started before, as `Match.repeat` plays a command."""
        return self.start(players, seed, deal=deal)

    def unadvised(self) -> Self:
        """The same game for a search that is to go by the rules alone."""
        return self

    def check_ends(self) -> None:  # noqa: B027
        """Raises `ValueError` if, by its options, only a host can end a match."""
