"""Uploaded records, as rooms that can be watched. Few are kept: their owners have the files."""

import asyncio
import hashlib
import secrets
from functools import partial
from operator import attrgetter

from cardwright import api
from cardwright.room import ReplayRoom, reel
from cardwright.room.record_file import read_record
from cardwright.server.hosted import Hosted
from cardwright.server.live_room import LiveRoom
from cardwright.server.venues import Venues

MAX_REPLAYS = 32
MAX_HELD_WORK = 3 * reel.MAX_WORK
MAX_UPLOADS = 8


def open_replay(data: bytes) -> ReplayRoom:
    """Raises `RecordError`."""
    record = read_record(data, reel.MAX_RECORD_BYTES)
    reel.check_size(record)
    game = api.recorded_game(record)
    return ReplayRoom(game, reel.Reel(record, api.retrace(game, record)))


class Replays:
    def __init__(
        self, venues: Venues, limit: int = MAX_REPLAYS, work_limit: int = MAX_HELD_WORK
    ) -> None:
        self.uploads = asyncio.Semaphore(MAX_UPLOADS)
        """Held by a request for as long as it has a file in memory."""
        self._venues = venues
        self._limit, self._work_limit = limit, work_limit
        self._key = secrets.token_bytes(16)
        self._winding = asyncio.Lock()
        self._by_id: dict[str, LiveRoom[ReplayRoom]] = {}
        self._work: dict[str, int] = {}

    async def add(self, data: bytes) -> str | None:
        """The replay's id, or None if no place can be made for it. Raises `RecordError`."""
        # The same file is the same room, so reloading a replay's page costs nothing.
        room_id = hashlib.blake2b(data, key=self._key, digest_size=16).hexdigest()
        # One at a time, so that uploads cannot take all the workers that games are played in.
        async with self._winding:
            if self.find(room_id) is None:
                build = partial(Hosted, partial(open_replay, data))
                live = LiveRoom[ReplayRoom](await self._venues.for_visitors().house(build))
                work = await live.ask(attrgetter("work"))
                if not self._make_place(work):
                    live.close()
                    return None
                self._by_id[room_id], self._work[room_id] = live, work
        return room_id

    def find(self, room_id: str) -> LiveRoom[ReplayRoom] | None:
        live = self._by_id.get(room_id)
        return None if live is None or live.closed else live

    def _make_place(self, work: int) -> bool:
        idle = {key: live.idle_seconds for key, live in self._by_id.items() if not live.outboxes}
        while len(self._by_id) >= self._limit or sum(self._work.values(), work) > self._work_limit:
            if not idle:
                return False
            longest = max(idle, key=idle.__getitem__)
            del idle[longest], self._work[longest]
            self._by_id.pop(longest).close()
        return True
