"""The frames waiting to be written to one WebSocket."""

import asyncio
from typing import ClassVar

MAX_BACKLOG_BYTES = 8 * 2**20
MAX_TOTAL_BYTES = 128 * 2**20
"""Beyond this in all outboxes together, each may hold only `ASSURED_BYTES`."""
ASSURED_BYTES = 64 * 2**10


class Outbox:
    """A queue that never makes the room wait. It overflows instead, and its reader is dropped."""

    total: ClassVar[int] = 0

    def __init__(self) -> None:
        self.overflowed = asyncio.Event()
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0

    def put(self, frame: str) -> None:
        # The frame itself is not counted yet: one large view does not make a reader slow.
        if self._backlog > (ASSURED_BYTES if Outbox.total > MAX_TOTAL_BYTES else MAX_BACKLOG_BYTES):
            self.discard()
        if not self.overflowed.is_set():
            self._count(len(frame))
            self._frames.put_nowait(frame)

    def close(self) -> None:
        """Hang up once the frames so far are written."""
        self._frames.put_nowait(None)

    def discard(self) -> None:
        """Forget the frames so far, and take no more."""
        self.overflowed.set()
        while not self._frames.empty():
            self._frames.get_nowait()
        self._count(-self._backlog)

    async def get(self) -> str | None:
        frame = await self._frames.get()
        self._count(-len(frame or ""))
        return frame

    def _count(self, size: int) -> None:
        self._backlog += size
        Outbox.total += size
