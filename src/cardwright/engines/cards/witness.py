"""One seat's events and card keys, worked out from the history.

A witness keeps the picture that its own events have painted so far. For each beat it tells the
moves, showing a face only where that gives away no more than the two pictures either side do, and
then corrects any zone whose picture differs from what the seat may now see.
"""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from itertools import chain, compress, count, zip_longest
from operator import is_not
from typing import NamedTuple, Self

from cardwright.engines.cards.board import Board, Pile, empty_board
from cardwright.engines.cards.chronicle import Chronicle
from cardwright.engines.cards.display import Groups, group_views
from cardwright.engines.cards.history import (
    Beat,
    Happening,
    History,
    Regrouped,
    Reorder,
    Told,
    Transfer,
    Turned,
)
from cardwright.engines.cards.knowledge import Knowledge
from cardwright.table.events import Arranged, Began, Flight, Grouped, Moved, Shuffled
from cardwright.table.view import CardGroup, CardView, SeatView, ZoneView

_UNSEEN = Flight(None, None, lands_up=False)
_REARRANGING = frozenset({Transfer, Began})
_UNTOLD = (Transfer, Reorder, Turned, Regrouped, Told)


def place_key(zone: str, index: int) -> str:
    return f"{zone}/{index}"


def picture(board: Board, zone: int, viewer: int | None) -> list[int | None]:
    """A zone as the viewer sees it: None for each face-down card."""
    pile, seen = board.piles[zone], board.seen(zone, viewer)
    if not seen:
        return [None] * len(pile)
    if len(seen) == len(pile):
        if not (order := board.sorts.get(zone)):
            return list(pile)
        places = {card: place for place, card in enumerate(order)}
        return sorted(pile, key=lambda card: places.get(card or 0, len(places)))
    return [card if card in seen else None for card in pile]


@lru_cache(maxsize=512)
def _face_down(zone: str, size: int) -> tuple[CardView, ...]:
    return tuple(CardView(place_key(zone, index), None) for index in range(size))


@lru_cache(maxsize=512)
def _unseen_move(source: str, destination: str, size: int) -> Moved:
    return Moved(source, destination, (_UNSEEN,) * size)


def card_views(
    board: Board, zone: int, cards: list[int | None], keys: Mapping[int, str]
) -> tuple[CardView, ...]:
    name, face = board.name(zone), board.furniture.face
    if cards.count(None) == len(cards) and board.furniture.zones[zone].layout != "trick":
        return _face_down(name, len(cards))
    return tuple(
        CardView(place_key(name, index), None, board.origins.get(lying))
        if card is None
        else CardView(keys[card], face(card), board.origins.get(card))
        for index, (card, lying) in enumerate(zip_longest(cards, board.piles[zone][: len(cards)]))
    )


class Drawing(NamedTuple):
    """A seat's view of the zones, with all that it was made from."""

    setting: object
    piles: tuple[Pile, ...]
    keys: Mapping[int, str]
    origins: Mapping[int, int]
    zones: tuple[ZoneView, ...]


class Seating(NamedTuple):
    """A view of the seats, with all that it was made from."""

    parts: tuple[object, ...]
    seats: tuple[SeatView, ...]


class Witness:
    def __init__(self, seat: int | None, eyes: int | None) -> None:
        """It hears what `seat` is told, and sees the faces that the viewer `eyes` does."""
        self.events = Chronicle()
        self.keys: dict[int, str] = {}
        """The key of each card that the seat can see."""
        self.knowledge = Knowledge()
        self.drawn: list[Drawing | None] = [None]
        self.seated: list[Seating | None] = [None]
        """The latest of each, in boxes that copies of this witness share."""
        self.seat, self.eyes = seat, eyes
        self._heard = 0
        self._issued = 0
        self._board = empty_board(0)
        self._pictures: list[list[int | None]] = []
        self._groups: Groups = {}
        self._groups_told: Mapping[int, tuple[CardGroup, ...]] = {}

    def can_follow(self, history: History) -> bool:
        return self._heard >= history.forgotten

    def caught_up(self, history: History, *, thinking: bool = False) -> Self:
        """This witness if it has heard it all, or else a new one: forks share their witnesses.

        Only a seat that is `thinking` pays for keeping its `knowledge` up to date.
        """
        if self._heard == history.length and not (
            thinking and self.knowledge.heard < len(self.events)
        ):
            return self
        twin = self._twin()
        twin.events, twin.keys = self.events.copy(), self.keys.copy()
        twin._pictures = self._pictures[:]
        for beat in history.beats[self._heard - history.forgotten :]:
            twin._hear(beat)
            if twin._groups:
                twin._regroup()
        twin._heard = history.length
        if thinking:
            twin.knowledge = self.knowledge.copy()
            twin.knowledge.catch_up(twin.events.since(self.knowledge.heard))
        return twin

    def remembering(self, events: int) -> Self:
        """A witness that has only its latest events."""
        twin = self._twin()
        twin.events = self.events.ending(events)
        return twin

    def _twin(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def _changed(self, board: Board) -> Sequence[int]:
        """The zones that may look otherwise than they did at the last beat. Most do not."""
        before = self._board
        alike = (
            board.furniture is before.furniture
            and board.visibility is before.visibility
            and board.controllers is before.controllers
            and board.facing is before.facing
            and board.sorts is before.sorts
        )
        if not alike:
            return range(len(board.piles))
        return list(compress(count(), map(is_not, board.piles, before.piles)))

    def _hear(self, beat: Beat) -> None:
        changed = self._changed(beat.board)
        self._board = board = beat.board
        if not changed and _REARRANGING.isdisjoint(map(type, beat.happenings)):
            for happening in beat.happenings:
                self._tell(happening)
            return
        after = self._pictures[:] or [[]] * len(board.piles)
        for zone in changed:
            after[zone] = picture(board, zone, self.eyes)
        visible = set(chain.from_iterable(after)) - {None}
        journeys = _Journeys(beat, self.keys, visible)
        departing = self._departures(journeys)
        for step, happening in enumerate(beat.happenings):
            if type(happening) is Transfer:
                self._move(step, happening, journeys, departing)
            else:
                self._tell(happening)
        for card in self.keys.keys() - visible:
            del self.keys[card]
        if after != self._pictures:
            for zone, cards in enumerate(after):
                self._arrange(zone, cards)

    def _tell(self, happening: Happening) -> None:
        if type(happening) is Told:
            if event := happening.event if self.seat in happening.seats else happening.otherwise:
                self.events.latest.append(event)
        elif type(happening) is Reorder:
            self.events.latest.append(Shuffled(self._board.name(happening.zone)))
        elif type(happening) is Regrouped:
            self._groups = happening.groups
        elif not isinstance(happening, _UNTOLD):
            self.events.latest.append(happening)
            if type(happening) is Began:
                self._pictures = [[None] * size for _, size in happening.counts]

    def _regroup(self) -> None:
        """Groups change with the cards in sight, as well as when the rules say so."""
        for zone in sorted(self._groups):
            if not (any(self._pictures[zone]) or self._groups_told.get(zone)):
                continue
            views = group_views(self._board, zone, self._groups, self.eyes, self.keys)
            if views != self._groups_told.get(zone, ()):
                self._groups_told = {**self._groups_told, zone: views}
                self.events.latest.append(Grouped(self._board.name(zone), views))

    def _departures(self, journeys: "_Journeys") -> dict[int, list[int]]:
        """For each zone, the known cards that are seen leaving it for somewhere out of sight.

        They are told in the order in which they lay, since the order of leaving may be a shuffle's.
        If it is not plain where each went, they are turned over first and leave unseen.
        """
        departing = {}
        for zone, cards in journeys.leaving.items():
            known = [card for card in self._pictures[zone] if card in cards] if self.keys else []
            if zone in journeys.scattered and known:
                self._arrange(zone, [None if c in cards else c for c in self._pictures[zone]])
                self.keys = {card: key for card, key in self.keys.items() if card not in cards}
            else:
                departing[zone] = [card for card in known if card is not None]
        return departing

    def _move(
        self, step: int, transfer: Transfer, journeys: "_Journeys", departing: dict[int, list[int]]
    ) -> None:
        # Copies, since forks share a picture for as long as it does not change.
        for zone in (transfer.source, transfer.destination):
            self._pictures[zone] = self._pictures[zone][:]
        source, destination = self._pictures[transfer.source], self._pictures[transfer.destination]
        names = self._board.name(transfer.source), self._board.name(transfer.destination)
        if not any(source) and journeys.arriving.keys().isdisjoint(transfer.cards):
            # Nothing shows at either end, as in most of a deal.
            del source[-len(transfer.cards) :]
            destination += [None] * len(transfer.cards)
            self.events.latest.append(_unseen_move(*names, len(transfer.cards)))
            return
        face = self._board.furniture.face
        flights = []
        for card in transfer.cards:
            leaves, flight = None, _UNSEEN
            if card in journeys.followed:
                leaves, flight = card, Flight(self.keys[card], face(card), lands_up=True)
            elif journeys.arriving.get(card) == step:
                flight = Flight(self._new_key(card), face(card), lands_up=True)
            elif journeys.first_step[card] == step and departing.get(transfer.source):
                leaves = departing[transfer.source].pop()
                flight = Flight(self.keys.pop(leaves), face(leaves), lands_up=False)
            del source[len(source) - 1 - source[::-1].index(leaves)]
            destination.append(card if flight.lands_up else None)
            flights.append(flight)
        self.events.latest.append(Moved(*names, tuple(flights)))

    def _new_key(self, card: int) -> str:
        self._issued += 1
        key = self.keys[card] = f"k{self._issued}"
        return key

    def _arrange(self, zone: int, cards: list[int | None]) -> None:
        if cards == self._pictures[zone]:
            return
        for card in cards:
            if card is not None and card not in self.keys:
                self._new_key(card)
        self._pictures[zone] = cards
        views = card_views(self._board, zone, cards, self.keys)
        self.events.latest.append(Arranged(self._board.name(zone), views))


class _Journeys:
    """How each card that moved in one beat appears to a seat."""

    __slots__ = ("arriving", "first_step", "followed", "leaving", "scattered")

    def __init__(self, beat: Beat, known: Mapping[int, str], visible: Set[int | None]) -> None:
        ways = beat.ways
        self.first_step = ways.first_step
        self.followed: set[int] = set()
        """Cards that go straight from sight to sight, and keep their key."""
        appearing = set()
        for card, step in ways.last_step.items():
            if card not in visible:
                continue
            if card in known and step == ways.first_step[card]:
                self.followed.add(card)
            else:
                appearing.add(card)

        self.arriving = _arrivals(beat, appearing, known) if appearing else {}
        """The step at which a card comes into sight, unless a shuffle hides which came whence."""

        self.leaving: dict[int, set[int]] = {}
        self.scattered: set[int] = set()
        """Zones whose cards went out of sight in several directions, or after a shuffle."""
        directions: dict[int, int] = {}
        for card, step in ways.first_step.items():
            if card in self.followed or self.arriving.get(card) == step:
                continue
            zone, destination = ways.transfers[step].source, ways.transfers[step].destination
            self.leaving.setdefault(zone, set()).add(card)
            elsewhere = directions.setdefault(zone, destination) != destination
            if elsewhere or ways.first_shuffle.get(zone, step) < step:
                self.scattered.add(zone)


def _arrivals(beat: Beat, appearing: set[int], known: Mapping[int, str]) -> dict[int, int]:
    ways = beat.ways

    def stands_out(card: int, zone: int) -> bool:
        others = (other for other in beat.board.piles[zone] if other != card)
        return zone not in ways.sources and all(c in known and c not in appearing for c in others)

    arriving = {}
    for card in appearing:
        step = ways.last_step[card]
        zone = ways.transfers[step].destination
        if ways.last_shuffle.get(zone, -1) < step or stands_out(card, zone):
            arriving[card] = step
    return arriving
