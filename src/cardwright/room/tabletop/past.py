"""What a member was lately told, so that their page has its log back after a reload."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.engines.tabletop.events import Batch, DeckSelectContext, GameStateChanged

STRETCH = 300
"""Events between snapshots. The last whole stretch is kept, and the one under way."""
_LONGEST_KEPT = 10 * STRETCH


class Past:
    def __init__(self, greeting: Callable[[], Batch]) -> None:
        self._greeting = greeting
        self._earlier: list[Batch] = []
        self._latest = [without_decks(greeting())]
        self._weight = 0

    def add(self, batches: list[Batch]) -> None:
        """They must lead up to the present."""
        self._latest += map(without_decks, batches)
        self._weight += sum(map(weight, batches))
        if self._weight >= STRETCH:
            self._earlier = self._latest if self._weight <= _LONGEST_KEPT else []
            self._latest, self._weight = [without_decks(self._greeting())], 0

    def retold(self) -> tuple[Batch, ...]:
        return (*self._earlier, *self._latest, self._greeting())


def weight(batch: Batch) -> int:
    """Its events, and the cards in them."""
    total = 0
    for event in batch.event_list:
        total += 1 + len(getattr(event, "cards", None) or ())
        if isinstance(event, GameStateChanged):
            zones = (zone for player in event.player_list for zone in player.zone_list)
            total += sum(len(zone.card_list) for zone in zones)
    return total


def without_decks(batch: Batch) -> Batch:
    """A deck list may be megabytes long, and the last snapshot has those that still matter."""
    if isinstance(batch.context, DeckSelectContext):
        return replace(batch, context=replace(batch.context, deck_list=None))
    if not any(isinstance(event, GameStateChanged) for event in batch.event_list):
        return batch
    events = (
        replace(event, player_list=tuple(replace(p, deck_list=None) for p in event.player_list))
        if isinstance(event, GameStateChanged)
        else event
        for event in batch.event_list
    )
    return replace(batch, event_list=tuple(events))
