"""The lab's rooms, which live only in memory, and when the server lets them go."""

import secrets
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from cardwright.server.clients import Client, asking
from cardwright.server.live_room import LiveRoom

MAX_ROOMS = 250
IDLE_SECONDS = 30 * 60
IDLE_SECONDS_WHEN_FULL = 2 * 60

Kind = TypeVar("Kind")


class Rooms(Generic[Kind]):
    def __init__(self, limit: int = MAX_ROOMS) -> None:
        self._limit = limit
        self._by_id: dict[str, LiveRoom[Kind]] = {}
        self._owners: WeakKeyDictionary[LiveRoom[Kind], Client] = WeakKeyDictionary()

    def add(self, live: LiveRoom[Kind]) -> str | None:
        """The room's unguessable id, or None if no place can be made for it. Raises `Exceeded`."""
        if client := asking.get():
            self._keep_to_share(client, live)
        self._evict()
        if len(self._by_id) >= self._limit:
            live.close()
            return None
        room_id = secrets.token_urlsafe(16)
        self._by_id[room_id] = live
        return room_id

    def find(self, room_id: str) -> LiveRoom[Kind] | None:
        live = self._by_id.get(room_id)
        return None if live is None or live.closed else live

    def _keep_to_share(self, client: Client, new: LiveRoom[Kind]) -> None:
        held = (live for live in self._by_id.values() if not live.closed)
        own = [live for live in held if self._owners.get(live) is client]
        if len(own) >= client.limits.lab_rooms:
            longest_idle = max(own, key=lambda live: live.idle_seconds)
            if longest_idle.outboxes:
                new.close()
                words = "Your address has too many tables open in the lab. Close one of its tabs."
                raise client.exceeded("lab_rooms", words, 10)
            longest_idle.close()
        self._owners[new] = client

    def _evict(self) -> None:
        self._by_id = {room_id: live for room_id, live in self._by_id.items() if not live.closed}
        idle = {room_id: live.idle_seconds for room_id, live in self._by_id.items()}
        for room_id in sorted(idle, key=idle.__getitem__, reverse=True):
            full = len(self._by_id) >= self._limit
            if idle[room_id] < (IDLE_SECONDS_WHEN_FULL if full else IDLE_SECONDS):
                break
            self._by_id.pop(room_id).close()
