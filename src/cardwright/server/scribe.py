"""Group commit: all that the rooms append while one transaction is written goes in the next."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from cardwright.store import Append, Store, StoreError

log = logging.getLogger(__name__)

# A transaction costs the processor several times what an entry does, however fast the disk is.
_SECONDS_BETWEEN_COMMITS = 0.02


class _Waiting(NamedTuple):
    node: str
    append: Append
    written: asyncio.Future[bool]


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None
        self._busy, self._last_began = False, 0.0
        self._last_rooms: set[str] = set()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="scribe")

    async def write(self, node: str, append: Append) -> bool:
        """True once it is durable; False if the room is not that node's. Raises `StoreError`."""
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(node, append, written))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._drain())
        return await written

    async def close(self) -> None:
        if self._writing is not None:
            await self._writing
        self._thread.shutdown(wait=False)

    async def _drain(self) -> None:
        while self._waiting:
            if self._busy:
                await asyncio.sleep(self._last_began + _SECONDS_BETWEEN_COMMITS - time.monotonic())
            batch = self._next_batch()
            rooms = {each.append.room for each in batch}
            # One room alone, whose bots answer each other at once, has nobody to wait for.
            self._busy, self._last_rooms = rooms != self._last_rooms, rooms
            self._last_began = time.monotonic()
            appends = [each.append for each in batch]
            try:
                work = self._thread.submit(self._store.rooms.append, batch[0].node, appends)
                refused = await asyncio.wrap_future(work)
            except Exception as error:
                expected = isinstance(error, StoreError)
                log.error("Moves could not be saved: %s", error, exc_info=not expected)
                for each in batch:
                    if not each.written.done():
                        each.written.set_exception(StoreError(str(error)))
            else:
                for each in batch:
                    if not each.written.done():
                        each.written.set_result(each.append.room not in refused)

    def _next_batch(self) -> list[_Waiting]:
        """Just after a room or the lease has been lost, some entries may be from before that."""
        node, later = self._waiting[0].node, []
        batch: dict[str, _Waiting] = {}
        for each in self._waiting:
            if each.node != node or batch.setdefault(each.append.room, each) is not each:
                later.append(each)
        self._waiting = later
        return list(batch.values())
