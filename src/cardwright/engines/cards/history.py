"""What happened, in full, kept so that each seat's events can be worked out when it asks.

History is cut into beats: the moments at which the table is shown. A seat sees a face only if it
is visible at a beat, so rules can pass cards through any zone on their way without showing them.
"""

from dataclasses import dataclass
from typing import Self, TypeAlias

from cardwright.engines.cards.board import Board, Pile
from cardwright.engines.cards.display import Groups
from cardwright.table import Event
from cardwright.table.events import Began


# None of these is ever changed, but the commonest are not frozen, which triples their cost.
@dataclass(slots=True)
class Transfer:
    source: int
    destination: int
    cards: Pile


@dataclass(frozen=True, slots=True)
class Reorder:
    zone: int


@dataclass(frozen=True, slots=True)
class Turned:
    """Something changed in who sees which faces. The beat's board says what."""


@dataclass(frozen=True, slots=True)
class Regrouped:
    """Every zone's groups from now on."""

    groups: Groups


@dataclass(slots=True)
class Told:
    """An event for some seats, and what the others get in its place, if anything."""

    seats: tuple[int, ...]
    event: Event
    otherwise: Event | None


Happening: TypeAlias = Transfer | Reorder | Turned | Regrouped | Told | Event


class Ways:
    """Where the cards went in one beat, whoever looked on. A step is a happening's index."""

    __slots__ = ("first_shuffle", "first_step", "last_shuffle", "last_step", "sources", "transfers")

    def __init__(self, happenings: tuple[Happening, ...]) -> None:
        self.transfers: dict[int, Transfer] = {}
        self.sources: set[int] = set()
        self.first_step: dict[int, int] = {}
        self.last_step: dict[int, int] = {}
        """By card."""
        self.first_shuffle: dict[int, int] = {}
        self.last_shuffle: dict[int, int] = {}
        """By zone."""
        for step, happening in enumerate(happenings):
            if type(happening) is Transfer:
                self.transfers[step] = happening
                self.sources.add(happening.source)
                for card in happening.cards:
                    self.first_step.setdefault(card, step)
                    self.last_step[card] = step
            elif type(happening) is Reorder:
                self.first_shuffle.setdefault(happening.zone, step)
                self.last_shuffle[happening.zone] = step


@dataclass(slots=True)
class Beat:
    happenings: tuple[Happening, ...]
    board: Board
    _ways: Ways | None = None

    @property
    def ways(self) -> Ways:
        """Worked out once for all its witnesses."""
        if self._ways is None:
            self._ways = Ways(self.happenings)
        return self._ways


class History:
    __slots__ = ("beats", "forgotten", "pending")

    def __init__(self) -> None:
        self.beats: list[Beat] = []
        self.forgotten = 0
        """How many beats came before the first of `beats`."""
        self.pending: list[Happening] = []

    def copy(self) -> Self:
        twin = type(self)()
        twin.beats, twin.forgotten = self.beats[:], self.forgotten
        return twin

    @property
    def length(self) -> int:
        return self.forgotten + len(self.beats)

    def forget(self) -> None:
        self.forgotten, self.beats = self.length, []

    def transfer(self, source: int, destination: int, cards: Pile) -> None:
        last = self.pending[-1] if self.pending else None
        if type(last) is Transfer and (last.source, last.destination) == (source, destination):
            cards = last.cards + cards
            self.pending.pop()
        if cards:
            self.pending.append(Transfer(source, destination, cards))

    def lay_out(self, board: Board) -> None:
        counts = ((board.name(zone), len(pile)) for zone, pile in enumerate(board.piles))
        self.pending.append(Began(tuple(counts)))

    def abridge(self, beats: int, board: Board) -> None:
        """Tell all that happened after so many beats as nothing but the table that it left."""
        del self.beats[beats:]
        self.pending.clear()
        self.lay_out(board)

    def glimpse(self, board: Board, cards: Pile) -> None:
        """A beat in mid-cascade, at which only these of the cards that have moved are shown."""
        moved = (each.cards for each in self.pending if type(each) is Transfer)
        masked = board.copy()
        masked.facing = {
            **board.facing,
            **{c: False for pile in moved for c in pile if c not in cards},
        }
        self.beat(masked)

    def beat(self, board: Board) -> None:
        if self.pending:
            self.beats.append(Beat(tuple(self.pending), board.copy()))
            self.pending.clear()
