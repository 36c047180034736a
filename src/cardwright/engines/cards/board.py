"""Zones and the cards in them."""

from dataclasses import dataclass, field
from typing import Self, TypeAlias

from cardwright.engines.cards import arguments
from cardwright.errors import did_you_mean
from cardwright.ges.runtime.budget import Budget, Limits
from cardwright.ges.runtime.printing import key_text
from cardwright.ges.runtime.values import Map, Tag, Value
from cardwright.table.view import Face, Layout, PlayerLayout, Position, Visibility

Pile: TypeAlias = tuple[int, ...]
"""Card ids, bottom first."""

# For values that were admitted when they were stored, and so are known to be of bounded size.
UNLIMITED = Limits(steps=2**62, text_length=2**62)


@dataclass(frozen=True, slots=True)
class Zone:
    tag: Tag
    label: str
    owner: int | None
    position: Position
    row: int
    layout: Layout


@dataclass(slots=True, eq=False)
class Furniture:
    """What `:board.create` fixes for the whole match. Forks share it."""

    zones: tuple[Zone, ...] = ()
    cards: dict[int, Map] = field(default_factory=dict)
    """Each card's snapshot, `[id, properties]`, built once."""
    player_layout: PlayerLayout = "aroundTable"
    indexes: dict[Tag, int] = field(init=False)
    _faces: dict[int, Face] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.indexes = {zone.tag: index for index, zone in enumerate(self.zones)}

    def face(self, card: int) -> Face:
        face = self._faces.get(card)
        if face is None:
            budget, properties = Budget(UNLIMITED), self.cards[card]["properties"]
            face = Face({name: key_text(budget, value) for name, value in properties.items()})
            self._faces[card] = face
        return face


@dataclass(slots=True, eq=False)
class Board:
    """Zones are known by their index. Only `piles` is changed in place."""

    furniture: Furniture
    piles: list[Pile]
    visibility: tuple[Visibility, ...]
    ordered: frozenset[int] = frozenset()

    def copy(self) -> Self:
        return type(self)(self.furniture, self.piles[:], self.visibility, self.ordered)

    def zone(self, tag: Value, what: str = "zone") -> int:
        index = self.furniture.indexes.get(tag) if type(tag) is Tag else None
        if index is None:
            name = repr(arguments.tag(tag, what))[: arguments.MAX_TAG_LENGTH]
            hint = did_you_mean(name, map(repr, self.furniture.indexes))
            raise arguments.invalid(f"there is no zone {name}{hint}")
        return index

    def card_ids(self, value: Value, what: str = "cards") -> Pile:
        """A list of distinct cards that exist."""
        cards, known = arguments.items(value, what), self.furniture.cards
        for card in cards:
            if type(card) is not int:
                hint = "; use its .id" if type(card) is dict and "id" in card else ""
                raise arguments.invalid(
                    f"{what} must hold card ids, not {arguments.describe(card)}{hint}"
                )
            if card not in known:
                raise arguments.invalid(f"there is no card {card}")
        if len(set(cards)) != len(cards):
            raise arguments.invalid(f"{what} names a card twice")
        return cards

    def name(self, zone: int) -> str:
        return self.furniture.zones[zone].tag.name

    def seen(self, zone: int, viewer: int | None) -> Pile:
        """The cards of a zone whose faces the viewer may see. All secrecy rests on this."""
        pile, visibility = self.piles[zone], self.visibility[zone]
        if visibility == "public":
            return pile
        if visibility == "top":
            return pile[-1:]
        owner = self.furniture.zones[zone].owner
        return pile if visibility == "owner" and owner is not None and owner == viewer else ()


def empty_board() -> Board:
    return Board(_NO_FURNITURE, [], ())


_NO_FURNITURE = Furniture()
