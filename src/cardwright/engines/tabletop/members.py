"""The people at a table, and what a player has in front of them during a game."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.engines.tabletop.commands import SideboardMove
from cardwright.engines.tabletop.decks import Deck, deck_hash, parse_deck, to_cod
from cardwright.engines.tabletop.grid import Grid
from cardwright.engines.tabletop.pieces import Piece, Pointer
from cardwright.engines.tabletop.records import Counter, Player, Properties, UserInfo
from cardwright.engines.tabletop.replies import NOT_FOUND, Declined
from cardwright.engines.tabletop.zones import ZONE_TYPES, Area, Heap


@dataclass(frozen=True, slots=True)
class ChosenDeck:
    deck: Deck
    text: str
    """As it was sent."""
    cod: str
    hash: str

    @staticmethod
    def read(text: str) -> "ChosenDeck":
        """Without the plan that a .cod file may bring. Raises `ValueError`."""
        deck = parse_deck(text)
        deck = replace(deck, plans=tuple(plan for plan in deck.plans if plan.name))
        return ChosenDeck(deck, text, to_cod(deck), deck_hash(deck))


class Side:
    """One player's zones, counters and arrows. It is thrown away when they stop playing."""

    def __init__(self, player: int) -> None:
        self.player = player
        self.table = Grid(player)
        heaps: dict[str, Heap] = {
            name: Heap(player, name) for name in ZONE_TYPES if name != "table"
        }
        self.deck, self.sideboard, self.hand = heaps["deck"], heaps["sb"], heaps["hand"]
        self.zones: dict[str, Area] = {name: heaps.get(name, self.table) for name in ZONE_TYPES}
        self.counters: dict[int, Counter] = {}
        self.arrows: dict[int, Pointer] = {}
        self.drawn: OrderedDict[Piece, None] = OrderedDict()
        """The draws that can be undone, oldest first."""
        self.next_id = 0

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def cards(self) -> Iterator[Piece]:
        for zone in self.zones.values():
            yield from zone.cards


@dataclass(eq=False, slots=True)
class Member:
    """A player or a spectator."""

    id: int
    user: UserInfo
    spectator: bool
    judge: bool
    connected: bool = True
    deck: ChosenDeck | None = None
    plan: tuple[SideboardMove, ...] = ()
    locked: bool = True
    ready: bool = False
    conceded: bool = False
    side: Side | None = None

    def zone(self, name: str) -> Area:
        """Raises `Declined`."""
        if self.side is None or name not in self.side.zones:
            raise Declined(NOT_FOUND, f"{self.user.name} has no zone named {name!r}")
        return self.side.zones[name]

    @property
    def properties(self) -> Properties:
        return Properties(
            player_id=self.id,
            user_info=self.user,
            spectator=self.spectator,
            judge=self.judge,
            conceded=self.conceded,
            ready_start=self.ready,
            deck_hash=self.deck.hash if self.deck else "",
            sideboard_locked=self.locked,
            ping_seconds=0 if self.connected else -1,
        )

    def described(self) -> Player:
        """With all that anybody may see, which is never the cards of a hidden zone."""
        deck_list, side = self.deck.cod if self.deck else None, self.side
        if side is None:
            return Player(self.properties, deck_list, (), (), ())
        return Player(
            self.properties,
            deck_list,
            tuple(
                zone.described(() if zone.hidden else zone.cards) for zone in side.zones.values()
            ),
            tuple(side.counters.values()),
            tuple(arrow.described() for arrow in side.arrows.values()),
        )
