"""Zones and the cards in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from operator import itemgetter
from typing import Any, Self, TypeAlias

from cardwright.engines.cards import arguments
from cardwright.engines.cards.arguments import ROOMY
from cardwright.errors import did_you_mean
from cardwright.ges.export import natural_data
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.printing import key_text, literal
from cardwright.ges.runtime.values import SCALARS, Map, Tag, Value
from cardwright.table.view import Face, Layout, PlayerLayout, Position, Visibility

Pile: TypeAlias = tuple[int, ...]
"""Card ids, bottom first."""
EVERY_SEAT = -1
"""The viewer of a replay who sees what any seat does."""
EVERY_CARD = -2
"""The author of the rules, with all the cards turned face up."""


_LARGEST_SHARED_FACE = 200


@lru_cache(maxsize=1024)
def _shared_face(texts: tuple[tuple[str, str], ...]) -> Face:
    """Most matches have the same few decks."""
    return Face(dict(texts))


@dataclass(frozen=True, slots=True, eq=False)
class Zone:
    tag: Tag
    label: str
    owner: int | None
    position: Position
    row: int
    layout: Layout
    emblem: str
    why: str


Ways: TypeAlias = Mapping[tuple[Tag, Tag], tuple[int, int, int | None]]
"""From one zone to another; and if the second is a trick, the seat that plays to it."""
Sweeps: TypeAlias = Mapping[tuple[Tag, Tag], tuple[int, int]]


@lru_cache(maxsize=32)
def _chart(zones: tuple[Zone, ...]) -> tuple[dict[Tag, int], Ways, Sweeps]:
    """Each zone's index, the ways out of those that are not tricks, and those out of tricks."""
    indexes = {zone.tag: index for index, zone in enumerate(zones)}
    ways = {
        (a.tag, b.tag): (indexes[a.tag], indexes[b.tag], a.owner if b.layout == "trick" else None)
        for a, b in permutations(zones, 2)
        if a.layout != "trick"
    }
    sweeps = {
        (a.tag, b.tag): (indexes[a.tag], indexes[b.tag])
        for a, b in permutations(zones, 2)
        if a.layout == "trick" != b.layout
    }
    return indexes, ways, sweeps


@dataclass(slots=True, eq=False)
class Furniture:
    """What `:board.create` fixes for the whole match. Forks share it."""

    zones: tuple[Zone, ...] = ()
    cards: dict[int, Map] = field(default_factory=dict)
    """Each card's snapshot, `[id, properties]`, built once."""
    player_layout: PlayerLayout = "aroundTable"
    teams: tuple[tuple[int, ...], ...] = ()
    indexes: dict[Tag, int] = field(init=False)
    team_numbers: dict[int, int] = field(init=False)
    """By seat."""
    ways: Ways = field(init=False)
    sweeps: Sweeps = field(init=False)
    _natural: dict[int, dict[str, Any]] = field(init=False, default_factory=dict)
    _faces: dict[int, Face] = field(init=False, default_factory=dict)
    _descriptions: dict[int, str] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.indexes, self.ways, self.sweeps = _chart(self.zones)
        self.team_numbers = {seat: n for n, team in enumerate(self.teams) for seat in team}

    def properties(self, card: int) -> dict[str, Any]:
        """As plain Python data, which is the caller's to keep."""
        if card in self._natural:
            return self._natural[card].copy()
        given = self.cards[card]["properties"]
        natural: dict[str, Any] = natural_data(Budget(ROOMY), given)
        if SCALARS.issuperset(map(type, given.values())):
            self._natural[card] = natural.copy()
        return natural

    def face(self, card: int) -> Face:
        face = self._faces.get(card)
        if face is None:
            budget, properties = Budget(ROOMY), self.cards[card]["properties"]
            texts = tuple((name, key_text(budget, value)) for name, value in properties.items())
            small = sum(len(name) + len(text) for name, text in texts) <= _LARGEST_SHARED_FACE
            face = self._faces[card] = _shared_face(texts) if small else Face(dict(texts))
        return face

    def description(self, card: int) -> str:
        """A text that is the same for exactly those cards that have the same properties."""
        if card not in self._descriptions:
            self._descriptions[card] = literal(Budget(ROOMY), self.cards[card]["properties"])
        return self._descriptions[card]


@dataclass(slots=True, eq=False)
class Board:
    """Zones are known by their index. Only `piles` and `held` are changed in place."""

    furniture: Furniture
    piles: list[Pile]
    visibility: tuple[Visibility, ...]
    controllers: tuple[int, ...]
    ordered: frozenset[int] = frozenset()
    sorts: Mapping[int, Pile] = field(default_factory=dict)
    """For some zones, the order in which cards are shown there."""
    facing: Mapping[int, bool] = field(default_factory=dict)
    """Cards turned up or down against their zone's visibility, until they move."""
    origins: dict[int, int] = field(default_factory=dict)
    """For cards in a trick, the seat that each came from."""
    held: dict[Tag, tuple[Map, ...]] = field(init=False, default_factory=dict)
    """The snapshots of the zones that the rules have read. A copy starts with none."""

    def copy(self) -> Self:
        return type(self)(
            self.furniture, self.piles[:], self.visibility, self.controllers,
            self.ordered, self.sorts, self.facing, self.origins,
        )  # fmt: skip

    def snapshots(self, cards: Pile) -> tuple[Map, ...]:
        if len(cards) > 1:
            found: tuple[Map, ...] = itemgetter(*cards)(self.furniture.cards)
            return found
        return (self.furniture.cards[cards[0]],) if cards else ()

    def transfer(self, source: int, destination: int, cards: Pile, left: Pile) -> tuple[Map, ...]:
        """Put cards on top of a zone, and give their snapshots. `left` stays in the source."""
        was_empty = not self.piles[destination]
        self.piles[source] = left
        self.piles[destination] += cards
        furniture, held = self.furniture, self.held
        start, end = furniture.zones[source], furniture.zones[destination]
        moved = itemgetter(*cards)(furniture.cards) if len(cards) > 1 else self.snapshots(cards)
        if not left:
            held[start.tag] = ()
        elif start.tag in held:
            del held[start.tag]
        if was_empty:
            held[end.tag] = moved
        elif end.tag in held:
            held[end.tag] += moved
        if self.facing:
            self.facing = {card: up for card, up in self.facing.items() if card not in cards}
        if start.layout == "trick":
            origins = self.origins = {**self.origins}
            for card in cards:
                origins.pop(card, None)
        if end.layout == "trick" and start.owner is not None:
            origins = self.origins = {**self.origins}
            for card in cards:
                origins[card] = start.owner
        return moved

    def deal(self, source: int, destinations: list[int], count: int) -> None:
        """So many cards to each of some different zones in turn, from the top of another."""
        pile, hands = self.piles[source], len(destinations)
        rest = len(pile) - count * hands
        dealt, left = pile[rest:][::-1], pile[:rest]
        for place, zone in enumerate(destinations):
            self.transfer(source, zone, dealt[place::hands], left)

    def reorder(self, zone: int, cards: Pile) -> None:
        self.piles[zone] = cards
        self.ordered |= {zone}
        self.held.pop(self.furniture.zones[zone].tag, None)

    def zone(self, tag: Value, what: str = "zone") -> int:
        index = self.furniture.indexes.get(tag) if type(tag) is Tag else None
        if index is None:
            name = repr(arguments.tag(tag, what))[: arguments.MAX_TAG_LENGTH]
            hint = did_you_mean(name, map(repr, self.furniture.indexes))
            raise arguments.invalid(f"there is no zone {name}{hint}")
        return index

    def card_ids(self, value: Value, what: str = "cards") -> Pile:
        """A list of distinct cards that exist."""
        known = self.furniture.cards
        if type(value) is tuple:
            for card in value:
                if type(card) is not int or card not in known:
                    break
            else:
                if len({*value}) == len(value):
                    return value
        for card in arguments.items(value, what):
            if type(card) is not int:
                hint = "; use its .id" if type(card) is dict and "id" in card else ""
                raise arguments.invalid(
                    f"{what} must hold card ids, not {arguments.describe(card)}{hint}"
                )
            if card not in known:
                raise arguments.invalid(f"there is no card {card}")
        raise arguments.invalid(f"{what} names a card twice")

    def name(self, zone: int) -> str:
        return self.furniture.zones[zone].tag.name

    def seen(self, zone: int, viewer: int | None) -> Pile:
        """The cards of a zone whose faces the viewer may see. All secrecy rests on this."""
        pile, visibility = self.piles[zone], self.visibility[zone]
        owner = self.furniture.zones[zone].owner
        if viewer == EVERY_CARD or (
            visibility == "owner"
            and owner is not None
            and viewer in (owner, self.controllers[owner], EVERY_SEAT)
        ):
            return pile
        seen = pile if visibility == "public" else pile[-1:] if visibility == "top" else ()
        if self.facing:
            return tuple(card for card in pile if self.facing.get(card, card in seen))
        return seen


def empty_board(players: int) -> Board:
    return Board(_NO_FURNITURE, [], (), tuple(range(players)))


_NO_FURNITURE = Furniture()
