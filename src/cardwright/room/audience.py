"""A room's connections, and what each has been told.

Everything that a client learns of a running match is made here, from nothing but one seat's view
and events.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from cardwright.room.protocol import Stop, Update
from cardwright.table import Event, Match, View

PAST_EVENTS = 300


@dataclass(frozen=True, slots=True)
class Scene:
    """Where the room stands."""

    match: Match
    decisions: Sequence[int]
    can_undo: Callable[[tuple[int, ...]], bool]
    stop: Stop | None
    _views: dict[int | None, View] = field(default_factory=dict)

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]


class Viewer:
    """A connection that has said hello."""

    def __init__(self, seats: tuple[int, ...], looking_from: int | None) -> None:
        self.seats = seats
        self.looking_from = looking_from
        self._events_sent = 0
        self._shown: Update | None = None

    def reset(self, scene: Scene, *, from_start: bool = False) -> Update:
        self._events_sent = scene.match.witnessed(self.looking_from)
        start = 0 if from_start else max(self._events_sent - PAST_EVENTS, 0)
        events = scene.match.events(self.looking_from, start)
        self._shown = self._picture(scene)
        if from_start:
            return replace(self._shown, reset=True, events=tuple(events))
        return replace(self._shown, reset=True, past=recent(events))

    def news(self, scene: Scene, *, notices: bool = True) -> Update | None:
        events = scene.match.events(self.looking_from, self._events_sent)
        self._events_sent += len(events)
        told = tuple(events) if notices else _without_notices(events)
        before, self._shown = self._shown, self._picture(scene, told)
        quiet = not told and before is not None and self._shown == replace(before, events=())
        return None if quiet else self._shown

    def aside(self, scene: Scene, notices: tuple[Event, ...]) -> Update:
        """Notices that are no part of the match."""
        self._shown = self._picture(scene, notices)
        return self._shown

    def _picture(self, scene: Scene, events: tuple[Event, ...] = ()) -> Update:
        seat = self.looking_from
        decision = 0 if seat is None else scene.decisions[seat]
        can_undo = scene.can_undo(self.seats)
        return Update(False, (), events, scene.view(seat), decision, can_undo, scene.stop)


def recent(events: Sequence[Event]) -> tuple[Event, ...]:
    """A reset's `past`. A notice was for its moment, and perhaps for one connection."""
    return _without_notices(events[-PAST_EVENTS:])


def _without_notices(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if event.kind != "notice")
