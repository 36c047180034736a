"""A read-only room for a record. It speaks a room's protocol, so the same table draws it.

Each connection winds the match for itself with `Seek`. One step forward is an ordinary update,
which the table animates; any other seek is a reset.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardwright.room import sitters, stops
from cardwright.room.audience import recent
from cardwright.room.effects import Connection, Effects, refuse, reply
from cardwright.room.protocol import (
    ClientMessage,
    Hello,
    Position,
    Refusal,
    Seek,
    Stop,
    Update,
)
from cardwright.room.reel import Reel
from cardwright.table import Event, Game, Match, View


@dataclass(frozen=True, slots=True)
class _Shown:
    seek: Seek
    events: int


class ReplayRoom:
    def __init__(self, game: Game, reel: Reel) -> None:
        self.work = reel.work + sum(map(len, game.files.values()))
        self._game, self._reel = game, reel
        self._shown: dict[Connection, _Shown | None] = {}

    def receive(self, connection: Connection, message: ClientMessage) -> Effects:
        if isinstance(message, Hello):
            return self._greet(connection)
        if connection not in self._shown:
            return refuse(connection, message, "malformed", "Say hello first.")
        if not isinstance(message, Seek):
            return refuse(connection, message, "over", "A replay can only be watched.")
        length, players = self._reel.length, self._reel.players
        if not (0 <= message.position <= length and 0 <= message.seat < players):
            reason = f"This replay has positions 0 to {length} and seats 0 to {players - 1}."
            return reply(connection, Refusal(None, "malformed", reason))
        return self._seek(connection, message)

    def halt(self, stop: Stop) -> Effects:
        return Effects([(to, Refusal(None, "stopped", stop.reason)) for to in self._shown])

    def leave(self, connection: Connection) -> Effects:
        self._shown.pop(connection, None)
        return Effects()

    def _greet(self, connection: Connection) -> Effects:
        if connection in self._shown:
            return reply(connection, Refusal(None, "malformed", "Say hello only once."))
        self._shown[connection] = None
        people = sitters.numbered(tuple(range(self._reel.players)))
        welcome = sitters.welcome(self._game, self._reel.players, people, ())
        return reply(connection, replace(welcome, hints=False))

    def _seek(self, connection: Connection, seek: Seek) -> Effects:
        match = self._reel.at(seek.position)
        view, events = _sight(match, seek)
        stop = stops.stop_of(match, self._game.source)
        last = self._shown[connection]
        self._shown[connection] = _Shown(seek, len(events))
        if last is not None and last.seek == replace(seek, position=seek.position - 1):
            update = Update(False, (), tuple(events[last.events :]), view, 0, False, stop)
        else:
            update = Update(True, recent(events), (), view, 0, False, stop)
        position = Position(seek.position, self._reel.length, seek.seat, seek.all_hands)
        return reply(connection, update, position)


def _sight(match: Match, seek: Seek) -> tuple[View, Sequence[Event]]:
    seat = seek.seat
    view, events = match.exposed() if seek.all_hands else (match.view(seat), match.events(seat))
    return replace(view, seat=seat, offers=()), events
