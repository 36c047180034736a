"""Uploaded records, as rooms that can be watched. Few are kept: their owners have the files."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from cardwright.room import ReplayRoom, reel
from cardwright.room.tabletop.screening import Screening
from cardwright.server.clients import Client, asking
from cardwright.server.hosted import Hosted
from cardwright.server.hosted_replay import open_replay
from cardwright.server.live_room import LiveRoom
from cardwright.server.venues import Venues
from cardwright.service.failures import Failure

MAX_REPLAYS = 128
MAX_HELD_WORK = 6 * reel.MAX_WORK
MAX_UPLOADS = 8


class _Held(NamedTuple):
    live: LiveRoom[ReplayRoom | Screening]
    work: int
    owner: Client | None


class Replays:
    def __init__(
        self, venues: Venues, limit: int = MAX_REPLAYS, work_limit: int = MAX_HELD_WORK
    ) -> None:
        self._venues = venues
        self._limit, self._work_limit = limit, work_limit
        self._key = secrets.token_bytes(16)
        self._uploads = asyncio.Semaphore(MAX_UPLOADS)
        self._winding = asyncio.Lock()
        self._by_id: dict[str, _Held] = {}

    @asynccontextmanager
    async def uploading(self) -> AsyncIterator[None]:
        """For as long as a request has a file in memory. One client's wait for each other."""
        client = asking.get()
        async with client.replay_uploads if client else nullcontext():
            if self._uploads.locked():
                words = "The server is busy opening other records. Try again in a moment."
                raise Failure(503, words)
            async with self._uploads:
                yield

    async def add(self, data: bytes) -> str | None:
        """The replay's id, or None if no place can be made. Raises `RecordError` or `Exceeded`."""
        # The same file is the same room, so reloading a replay's page costs nothing.
        room_id = hashlib.blake2b(data, key=self._key, digest_size=16).hexdigest()
        # One at a time, so that uploads cannot take all the workers that games are played in.
        async with self._winding:
            if self.find(room_id) is None:
                build = partial(Hosted, partial(open_replay, data))
                live = LiveRoom[ReplayRoom | Screening](
                    await self._venues.for_visitors().house(build)
                )
                new = _Held(live, await live.ask(attrgetter("work")), asking.get())
                self._keep_to_share(new)
                if not self._make_place(new, self._by_id.copy(), self._limit, self._work_limit):
                    live.close()
                    return None
                self._by_id[room_id] = new
        return room_id

    def find(self, room_id: str) -> LiveRoom[ReplayRoom | Screening] | None:
        held = self._by_id.get(room_id)
        return None if held is None or held.live.closed else held.live

    def _keep_to_share(self, new: _Held) -> None:
        if client := new.owner:
            own = {key: held for key, held in self._by_id.items() if held.owner is client}
            if not self._make_place(new, own, client.limits.replays, client.limits.replay_work):
                new.live.close()
                words = "Your address is watching too many replays. Close one of their tabs."
                raise client.exceeded("replays", words, 10)

    def _make_place(self, new: _Held, among: dict[str, _Held], limit: int, work: int) -> bool:
        idle = {
            key: held.live.idle_seconds for key, held in among.items() if not held.live.outboxes
        }
        while len(among) >= limit or sum(held.work for held in (new, *among.values())) > work:
            if not idle:
                return False
            longest = max(idle, key=idle.__getitem__)
            del idle[longest], among[longest]
            self._by_id.pop(longest).live.close()
        return True
