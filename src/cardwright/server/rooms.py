"""The rooms that this server holds in memory, and when it lets them go."""

import secrets
import time
from collections.abc import Callable

from cardwright.room import Room
from cardwright.server.live_room import LiveMatch

MAX_ROOMS = 1000
IDLE_SECONDS = 24 * 60 * 60
IDLE_SECONDS_WHEN_FULL = 10 * 60


class Rooms:
    def __init__(self, limit: int = MAX_ROOMS, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._clock = clock
        self._by_id: dict[str, LiveMatch] = {}

    def add(self, room: Room) -> str | None:
        """The room's unguessable id, or None if no place can be made for it."""
        self._evict()
        if len(self._by_id) >= self._limit:
            return None
        room_id = secrets.token_urlsafe(16)
        self._by_id[room_id] = LiveMatch(room, self._clock)
        return room_id

    def find(self, room_id: str) -> LiveMatch | None:
        return self._by_id.get(room_id)

    def _evict(self) -> None:
        idle = {room_id: live.idle_seconds for room_id, live in self._by_id.items()}
        for room_id in sorted(idle, key=idle.__getitem__, reverse=True):
            full = len(self._by_id) >= self._limit
            if idle[room_id] < (IDLE_SECONDS_WHEN_FULL if full else IDLE_SECONDS):
                break
            del self._by_id[room_id]
