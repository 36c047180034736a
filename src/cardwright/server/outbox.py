"""The frames waiting to be written to one WebSocket."""

import asyncio

MAX_BACKLOG_BYTES = 8 * 1024 * 1024


class Outbox:
    """A queue that never makes the room wait. It overflows instead, and its reader is dropped."""

    def __init__(self) -> None:
        self.overflowed = asyncio.Event()
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0

    def put(self, frame: str) -> None:
        # The frame itself is not counted yet: one large view does not make a reader slow.
        if self._backlog > MAX_BACKLOG_BYTES:
            self.overflowed.set()
        if not self.overflowed.is_set():
            self._backlog += len(frame)
            self._frames.put_nowait(frame)

    def close(self) -> None:
        """Hang up once the frames so far are written."""
        self._frames.put_nowait(None)

    async def get(self) -> str | None:
        frame = await self._frames.get()
        self._backlog -= len(frame or "")
        return frame
