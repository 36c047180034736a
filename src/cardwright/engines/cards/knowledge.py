"""What a seat with a perfect memory knows about face-down cards, from its own events alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from cardwright.table import Event
from cardwright.table.events import Arranged, Began, Moved, Revealed, Shuffled
from cardwright.table.view import Face


class Slot(NamedTuple):
    """A card in a zone. With a key it is face up; without, `face` is what is known to lie there."""

    key: str | None = None
    face: Face | None = None


_UNKNOWN = Slot()
_MAX_PLAYED = 200


@dataclass(slots=True)
class Knowledge:
    heard: int = 0
    zones: dict[str, list[Slot]] = field(default_factory=dict)
    whereabouts: list[tuple[Face, frozenset[str]]] = field(default_factory=list)
    """For each face-down card that has been seen, the zones that it can be in."""
    stirred: frozenset[str] = frozenset()
    """Zones whose face-up cards may not be where they were last seen."""
    played: tuple[tuple[str, Face], ...] = ()
    """The cards that have left a zone face up since the last shuffle, each with that zone."""

    def copy(self) -> Self:
        zones = {zone: slots[:] for zone, slots in self.zones.items()}
        return type(self)(self.heard, zones, self.whereabouts[:], self.stirred, self.played)

    def catch_up(self, events: Sequence[Event]) -> None:
        """`events` are those that it has not `heard`."""
        for event in events:
            match event:
                case Moved():
                    self._moved(event)
                case Arranged():
                    self._arranged(event)
                case Shuffled():
                    self._lose_places(event.zone)
                    self.stirred |= {event.zone}
                    self.played = ()
                case Revealed():
                    self._revealed(event)
                case Began():
                    self.zones = {zone: [_UNKNOWN] * count for zone, count in event.counts}
        self.heard += len(events)

    def _moved(self, event: Moved) -> None:
        source, destination = self.zones[event.source], self.zones[event.destination]
        for flight in event.cards:
            slot = _UNKNOWN if flight.face is None else Slot(flight.key, flight.face)
            if flight.key is not None and slot in source:
                source.remove(slot)
            else:
                self._lose_places(event.source)
                del source[len(source) - 1 - source[::-1].index(_UNKNOWN)]
                if flight.face is not None:
                    self._surfaced(flight.face, event.source)
            if flight.face is not None and not flight.lands_up:
                self.whereabouts.append((flight.face, frozenset([event.destination])))
                # The order of several cards going out of sight is not told truly.
                slot = Slot(None, flight.face) if len(event.cards) == 1 else _UNKNOWN
            elif flight.face is not None:
                self.played = (*self.played[1 - _MAX_PLAYED :], (event.source, flight.face))
            destination.append(slot)
        if any(flight.face is None for flight in event.cards):
            self.whereabouts = [
                (face, zones | {event.destination} if event.source in zones else zones)
                for face, zones in self.whereabouts
            ]
        self._rule_out(event.source)

    def _arranged(self, event: Arranged) -> None:
        before = self.zones[event.zone]
        keys_before = {slot.key for slot in before}
        keys_after = {card.key for card in event.cards}
        for card in event.cards:
            if card.face is not None and card.key not in keys_before:
                self._surfaced(card.face, event.zone)
        turned_down = [slot for slot in before if slot.key and slot.key not in keys_after]
        self.whereabouts += [(s.face, frozenset([event.zone])) for s in turned_down if s.face]
        after = self.zones[event.zone] = []
        undisturbed = event.zone not in self.stirred
        self.stirred -= {event.zone}
        for slot, card in zip(before, event.cards, strict=True):
            if card.face is None:
                after.append(Slot(None, slot.face))
                undisturbed &= slot.key is None or slot in turned_down
            else:
                after.append(Slot(card.key, card.face))
                undisturbed &= slot.face in (None, card.face)
        if not undisturbed:
            self._lose_places(event.zone)
        self._rule_out(event.zone)

    def _revealed(self, event: Revealed) -> None:
        face_up = [slot.face for slot in self.zones[event.zone] if slot.key is not None]
        hidden = [face for face in event.faces if face not in face_up]
        for face in hidden:
            self._surfaced(face, event.zone)
        self.whereabouts += [(face, frozenset([event.zone])) for face in hidden]

    def _surfaced(self, face: Face, zone: str) -> None:
        """A face-down card of this zone has shown this face."""
        twins = [each for each in self.whereabouts if zone in each[1] and each[0] == face]
        for twin in twins:
            self.whereabouts.remove(twin)
        # Among equal cards there is no telling which it was, so the rest share their doubts.
        doubt = frozenset[str]().union(*(zones for _, zones in twins))
        self.whereabouts += [(face, doubt)] * (len(twins) - 1)

    def _lose_places(self, zone: str) -> None:
        slots = self.zones[zone]
        slots[:] = [slot if slot.key else _UNKNOWN for slot in slots]

    def _rule_out(self, zone: str) -> None:
        if all(slot.key for slot in self.zones[zone]):
            narrowed = ((face, z - {zone} if zone in z else z) for face, z in self.whereabouts)
            self.whereabouts = [(face, zones) for face, zones in narrowed if zones]
