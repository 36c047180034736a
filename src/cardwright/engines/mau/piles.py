"""Where the cards lie, and every way in which they move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Self

from cardwright.engines.mau.cards import DECK, DRAW, MAX_CARDS, STACKS, Card, hand
from cardwright.engines.mau.telling import Happening, Relaid, Transfer
from cardwright.ges.runtime.stream import Stream
from cardwright.table.events import Began, Shuffled


class Piles:
    def __init__(self, players: int, stream: Stream, tell: Callable[[Happening], None]) -> None:
        self.hands = tuple(map(hand, range(players)))
        self.zones: dict[str, tuple[Card, ...]] = dict.fromkeys((*self.hands, *STACKS), ())
        """Bottom first. A hand is in the order in which it was drawn."""
        self.zones[DRAW] = DECK
        self.top = 0
        """The stack that a card was last put on."""
        self.stream, self._tell = stream, tell
        self._last_id = len(DECK)
        self._keys: dict[int | None, int] = {}
        tell(Began(tuple((zone, len(cards)) for zone, cards in self.zones.items())))

    def fork(self, tell: Callable[[Happening], None]) -> Self:
        twin = copy(self)
        twin.zones, twin._keys = self.zones.copy(), self._keys.copy()
        twin.stream, twin._tell = Stream(self.stream.state), tell
        return twin

    def held(self, seat: int) -> tuple[Card, ...]:
        return self.zones[self.hands[seat]]

    @property
    def counts(self) -> list[int]:
        return [len(self.zones[zone]) for zone in self.hands]

    @property
    def spare(self) -> int:
        """How many more cards the rules may make."""
        return MAX_CARDS - sum(map(len, self.zones.values()))

    @property
    def exhausted(self) -> bool:
        return not self.zones[DRAW] and all(len(self.zones[stack]) < 2 for stack in STACKS)

    def deal(self, counts: Sequence[int], stacked: Mapping[str, list[Card]]) -> None:
        """From a whole deck, whatever the last round's rules made or destroyed.

        Raises `ValueError` if more cards are `stacked` for a zone than it is dealt.
        """
        for zone in (*self.hands, *STACKS):
            self._bury(zone, self.zones[zone])
        if len(self.zones[DRAW]) != len(DECK):
            self._tell(Relaid(DRAW, DECK))
        self.zones[DRAW] = self._shuffled_deck(counts, stacked)
        self._tell(Shuffled(DRAW))
        for seat, count in enumerate(counts):
            self.draw(seat, count)
        opening = self.zones[DRAW][-1]
        self._move(DRAW, STACKS[0], [(opening, opening._replace(key=self._key(None)))])
        self.top = 0

    def draw(self, seat: int, count: int) -> int:
        """Returns how many there were to draw."""
        drawn = 0
        while drawn < count and not self.exhausted:
            if not self.zones[DRAW]:
                self._refill()
            cards = self.zones[DRAW][::-1][: count - drawn]
            held = [card._replace(holder=seat, holders_key=self._key(seat)) for card in cards]
            self._move(DRAW, self.hands[seat], list(zip(cards, held, strict=True)))
            drawn += len(cards)
        return drawn

    def discard(self, seat: int, count: int) -> int:
        """Random cards go under the draw pile. Returns how many."""
        lost = self.stream.shuffled(self.held(seat))[:count]
        self._bury(self.hands[seat], lost)
        return len(lost)

    def play(self, seat: int, card: Card, stack: int, turn: int) -> None:
        played = card._replace(player=seat, playerround=turn, key=self._key(None))
        self._move(self.hands[seat], STACKS[stack], [(card, played)])
        self.top = stack

    def rows(self, stack: int) -> list[tuple[int, ...]]:
        """A stack as scripts are given it."""
        cards = self.zones[STACKS[stack]]
        return [(c.color, c.number, stack, c.player, c.playerround, c.id) for c in cards]

    def restack(self, stacks: Sequence[Sequence[Sequence[int]]], top: int) -> None:
        """Make the stacks as a script has left their `rows`. A new card's has no id."""
        for zone, rows in zip(STACKS, stacks, strict=True):
            lying = {card.id: card for card in self.zones[zone]}
            cards = tuple(lying.get(row[-1]) or self._make(row) for row in rows)
            if cards != self.zones[zone]:
                self.zones[zone] = cards
                self._tell(Relaid(zone, cards))
        self.top = top

    def _make(self, row: Sequence[int]) -> Card:
        color, number, _, player, playerround, _ = row
        self._last_id += 1
        return Card(self._last_id, color, number, player, playerround, self._key(None))

    def _shuffled_deck(
        self, counts: Sequence[int], stacked: Mapping[str, list[Card]]
    ) -> tuple[Card, ...]:
        named = {card for cards in stacked.values() for card in cards}
        rest = [card for card in self.stream.shuffled(DECK) if card not in named]
        sizes = {**dict(zip(self.hands, counts, strict=True)), STACKS[0]: 1}
        sizes[DRAW] = len(DECK) - sum(sizes.values())
        from_top: list[Card] = []
        for zone, size in sizes.items():
            cards = stacked.get(zone, [])
            if len(cards) > size:
                raise ValueError(f"deal: {zone} is dealt {size} cards, not {len(cards)}")
            from_top += cards[::-1] if zone == DRAW else cards
            from_top += [rest.pop() for _ in range(min(size - len(cards), len(rest)))]
        return tuple(reversed(from_top))

    def _refill(self) -> None:
        for stack in STACKS:
            self._bury(stack, self.zones[stack][:-1])
        self.zones[DRAW] = tuple(self.stream.shuffled(self.zones[DRAW]))
        self._tell(Shuffled(DRAW))

    def _bury(self, zone: str, cards: Iterable[Card]) -> None:
        if pairs := [(card, card.bare()) for card in cards]:
            self._move(zone, DRAW, pairs)

    def _move(self, source: str, destination: str, cards: list[tuple[Card, Card]]) -> None:
        """Cards go on top of a zone, but under the draw pile."""
        leaving, arriving = {card.id for card, _ in cards}, tuple(card for _, card in cards)
        self.zones[source] = tuple(card for card in self.zones[source] if card.id not in leaving)
        there = self.zones[destination]
        self.zones[destination] = arriving + there if destination == DRAW else there + arriving
        self._tell(Transfer(source, destination, tuple(cards)))

    def _key(self, holder: int | None) -> str:
        count = self._keys[holder] = self._keys.get(holder, 0) + 1
        return f"s{count}" if holder is None else f"h{holder}-{count}"
