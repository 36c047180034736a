"""The places where cards lie. The table has coordinates, and is in `grid`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.records import Zone, ZoneName, ZoneType
from cardwright.engines.tabletop.replies import NOT_FOUND, Declined

ZONE_TYPES: dict[ZoneName, ZoneType] = {
    "deck": "HiddenZone",
    "sb": "HiddenZone",
    "table": "PublicZone",
    "hand": "PrivateZone",
    "stack": "PublicZone",
    "grave": "PublicZone",
    "rfg": "PublicZone",
}


class Area(ABC):
    """One zone of one player."""

    def __init__(self, player: int, name: ZoneName) -> None:
        self.player = player
        self.name = name
        self.public = ZONE_TYPES[name] == "PublicZone"
        self.hidden = ZONE_TYPES[name] == "HiddenZone"
        self.reveals_top = False
        self.looks_at_top = False
        self.seen: set[Piece] = set()
        """The cards that its player is looking at."""
        self.writers: set[int | None] = set()
        """Who may take cards from it. None stands for everyone."""

    @property
    @abstractmethod
    def cards(self) -> Sequence[Piece]:
        """From the top."""

    @property
    @abstractmethod
    def count(self) -> int: ...

    @property
    @abstractmethod
    def top(self) -> Piece | None: ...

    @abstractmethod
    def remove(self, card: Piece) -> None: ...

    def locate(self, card_ids: Iterable[int]) -> list[tuple[int, Piece]]:
        """The position and card that each id means, without repeats. Raises `Declined`."""
        cards = self.cards
        positions = None if self.hidden else {card.id: n for n, card in enumerate(cards)}
        found = []
        for card_id in dict.fromkeys(card_ids):
            position = card_id if positions is None else positions.get(card_id, -1)
            if not 0 <= position < len(cards):
                raise self._lacks(card_id)
            found.append((position, cards[position]))
        return found

    def card(self, card_id: int) -> Piece:
        """Raises `Declined`."""
        return self.locate([card_id])[0][1]

    def _lacks(self, card_id: int) -> Declined:
        return Declined(NOT_FOUND, f"there is no card {card_id} in the zone {self.name}")

    def described(self, cards: Iterable[Piece]) -> Zone:
        return Zone(
            name=self.name,
            type=ZONE_TYPES[self.name],
            with_coords=self.name == "table",
            card_count=self.count,
            card_list=tuple(card.described() for card in cards),
            always_reveal_top_card=self.reveals_top,
            always_look_at_top_card=self.looks_at_top,
        )


class Heap(Area):
    """A zone in which a card's place is its index."""

    def __init__(self, player: int, name: ZoneName) -> None:
        super().__init__(player, name)
        self.order: list[Piece] = []

    @property
    def cards(self) -> Sequence[Piece]:
        return self.order

    @property
    def count(self) -> int:
        return len(self.order)

    @property
    def top(self) -> Piece | None:
        return self.order[0] if self.order else None

    def remove(self, card: Piece) -> None:
        self.order.remove(card)


class Splice:
    """Cards that leave a zone one by one, and land together in a heap, perhaps the same one.

    Events give each card's indexes as the lists stand at that moment. Working those out, and
    rewriting the lists once at the end, keeps a move of a whole deck linear.
    """

    def __init__(
        self, source: Area, target: Area, leaving: set[Piece], x: int, from_bottom: bool
    ) -> None:
        self._source = source
        self._target = target
        self._leaving = leaving
        self._taken: list[int] = []
        self.landed: list[Piece] = []
        order = target.order if isinstance(target, Heap) else []
        staying = [n for n, card in enumerate(order) if card not in leaving]
        fits = 0 <= x <= len(staying)
        self._upwards = from_bottom and fits
        self._index = (len(staying) - x if from_bottom else x) if fits else len(staying)
        # The cards go in just before the one that had this index to begin with.
        self._gap = staying[self._index] if self._index < len(staying) else len(order)
        self._above_gap = self._gap

    def take(self, original: int) -> int:
        """Where that card is by now. Cards are taken in rising or in falling order."""
        position = original
        if self._taken and self._taken[0] < original:
            position -= len(self._taken)
        self._taken.append(original)
        if self._source is self._target:
            if original < self._gap:
                self._above_gap -= 1
            else:
                position += len(self.landed)
        return position

    def put(self, card: Piece) -> int:
        """The index at which it goes in."""
        self.landed.append(card)
        return self._above_gap + (0 if self._upwards else len(self.landed) - 1)

    def finish(self) -> None:
        if isinstance(self._source, Heap):
            self._source.order = [c for c in self._source.order if c not in self._leaving]
        if isinstance(self._target, Heap):
            block = self.landed[::-1] if self._upwards else self.landed
            self._target.order[self._index : self._index] = block
