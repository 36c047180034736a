"""A player's table: three rows of piles, each with three slots. `x` is 3 × pile + slot."""

from bisect import bisect_left, insort
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cardwright.engines.tabletop.limits import MAX_X, clamp
from cardwright.engines.tabletop.pieces import ATTACHED, Piece
from cardwright.engines.tabletop.zones import Area

ROWS = 3
SLOTS = 3
WITH_ITS_LIKE = -1
BY_ITSELF = -2


@dataclass(slots=True)
class _Pile:
    slots: list[Piece | None] = field(default_factory=lambda: [None] * SLOTS)
    welcomes: str | None = None
    """The name under which its row lists it as having room."""

    @property
    def cards(self) -> list[Piece]:
        return [card for card in self.slots if card]

    @property
    def has_room(self) -> bool:
        return None in self.slots and not any(card.attachments for card in self.cards)


class _Row:
    """Piles by number, with indexes so that finding a place never walks along the row."""

    def __init__(self) -> None:
        self.piles: dict[int, _Pile] = {}
        self._numbers: list[int] = []
        self._welcoming: dict[str, list[int]] = {}

    def empty_from(self, number: int) -> int:
        numbers = self._numbers
        first = bisect_left(numbers, number)
        # Along an unbroken run of piles, a pile's number less its index stays the same.
        end = bisect_left(
            range(len(numbers)), True, first, key=lambda n: numbers[n] - n > number - first
        )
        return number + end - first

    def welcoming(self, name: str) -> int | None:
        return self._welcoming[name][0] if name in self._welcoming else None

    def pile(self, number: int) -> _Pile:
        if number not in self.piles:
            self.piles[number] = _Pile()
            insort(self._numbers, number)
        return self.piles[number]

    def reindex(self, number: int) -> None:
        pile = self.piles[number]
        cards = pile.cards
        name = cards[0].name if cards and pile.has_room and not cards[0].face_down else None
        if name != pile.welcomes:
            if pile.welcomes is not None:
                listed = self._welcoming[pile.welcomes]
                del listed[bisect_left(listed, number)]
                if not listed:
                    del self._welcoming[pile.welcomes]
            if name is not None:
                insort(self._welcoming.setdefault(name, []), number)
            pile.welcomes = name
        if not cards:
            del self.piles[number]
            del self._numbers[bisect_left(self._numbers, number)]


class Grid(Area):
    def __init__(self, player: int) -> None:
        super().__init__(player, "table")
        # A plain dictionary finds its first entry slowly after many deletions.
        self._by_id: OrderedDict[int, Piece] = OrderedDict()
        self._rows = [_Row() for _ in range(ROWS)]
        self._gapped: set[tuple[int, int]] = set()

    @property
    def cards(self) -> Sequence[Piece]:
        return list(self._by_id.values())

    @property
    def count(self) -> int:
        return len(self._by_id)

    @property
    def top(self) -> Piece | None:
        return next(iter(self._by_id.values()), None)

    def card(self, card_id: int) -> Piece:
        if card_id not in self._by_id:
            raise self._lacks(card_id)
        return self._by_id[card_id]

    def pile_size(self, x: int, y: int) -> int:
        pile = self._rows[clamp(y, 0, ROWS - 1)].piles.get(min(x, MAX_X) // SLOTS)
        return len(pile.cards) if pile else 0

    def place(self, card: Piece, x: int, y: int) -> None:
        """Put down a card that is in no pile, as near as can be to where it was asked for."""
        y = clamp(y, 0, ROWS - 1)
        row = self._rows[y]
        number = self._pile_for(card, min(x, MAX_X), row)
        self.put(card, number * SLOTS + row.pile(number).slots.index(None), y)

    def _pile_for(self, card: Piece, x: int, row: _Row) -> int:
        if x >= 0:
            pile = row.piles.get(x // SLOTS)
            if pile and pile.has_room and not card.attachments:
                return x // SLOTS
            return row.empty_from(x // SLOTS)
        if x == WITH_ITS_LIKE and not card.face_down and not card.attachments:
            like = row.welcoming(card.name)
            if like is not None:
                return like
        return row.empty_from(0)

    def put(self, card: Piece, x: int, y: int) -> None:
        """Put a card in exactly this slot, which is free, or in none if it is attached."""
        card.x, card.y = x, y
        self._by_id[card.id] = card
        if x != ATTACHED:
            self._rows[y].pile(x // SLOTS).slots[x % SLOTS] = card
            self.reindex(card)

    def lift(self, card: Piece) -> None:
        """Take a card out of its pile, but not out of the zone."""
        if card.x != ATTACHED:
            self._rows[card.y].piles[card.x // SLOTS].slots[card.x % SLOTS] = None
            self.reindex(card)
            self._gapped.add((card.y, card.x // SLOTS))
            card.x = ATTACHED

    def remove(self, card: Piece) -> None:
        self.lift(card)
        del self._by_id[card.id]

    def reindex(self, card: Piece) -> None:
        """To be called when a card has turned over, or has gained or lost an attachment."""
        if card.x != ATTACHED:
            self._rows[card.y].reindex(card.x // SLOTS)

    def slide(self) -> Iterator[Piece]:
        """Close the gaps that cards have left in piles. Yields each card that has moved."""
        gapped, self._gapped = sorted(self._gapped), set()
        for y, number in gapped:
            pile = self._rows[y].piles.get(number)
            if pile:
                cards = pile.cards
                pile.slots = [*cards, *[None] * (SLOTS - len(cards))]
                for x, card in enumerate(cards, number * SLOTS):
                    if card.x != x:
                        card.x = x
                        yield card
