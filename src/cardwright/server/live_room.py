"""A room at work on the server: its lock, its sockets and its bots."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from itertools import count
from operator import methodcaller
from typing import Any, Generic, TypeVar

from cardwright.room import Effects
from cardwright.room.protocol import ClientMessage
from cardwright.server.hosted import Hosted, Outcome, step
from cardwright.server.outbox import Outbox
from cardwright.server.venues import Lost, Resident
from cardwright.server.worker import Visit
from cardwright.table.plain import Plain

log = logging.getLogger(__name__)

_LAST_WORD_SECONDS = 0.05

Kind = TypeVar("Kind")
Result = TypeVar("Result")


class LiveRoom(Generic[Kind]):
    """Has a room's steps taken one at a time in its venue, so slow rules hold up no other room."""

    def __init__(
        self,
        resident: Resident[Hosted[Kind]],
        messages: Any = ClientMessage,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.messages = messages
        """The kinds that its clients may send."""
        self.outboxes: dict[int, Outbox] = {}
        self.closed = False
        self._resident = resident
        self._clock = clock
        self._last_seen = clock()
        self._numbers = count()
        self._lock = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        resident.on_lost = self.close

    @property
    def idle_seconds(self) -> float:
        """How long it is since anybody was connected."""
        return 0 if self.outboxes else self._clock() - self._last_seen

    def join(self) -> tuple[int, Outbox]:
        connection, outbox = next(self._numbers), Outbox()
        self.outboxes[connection] = outbox
        if self.closed:
            outbox.close()
        return connection, outbox

    async def receive(self, connection: int, message: Plain, account: int | None = None) -> None:
        """Only a stored room cares whose `account` the connection came with."""
        with suppress(Lost):
            await self.step(methodcaller("receive", connection, message))

    def leave(self, connection: int) -> None:
        self.outboxes.pop(connection).discard()
        self._last_seen = self._clock()
        self._step_later(methodcaller("leave", connection))

    async def step(
        self, call: Callable[[Kind], Effects], *expected: type[Exception], brief: bool = False
    ) -> None:
        """Raises `Lost`, and the `expected`."""
        # A socket that closes cancels its reader, but the lock must outlast the venue's work.
        await asyncio.shield(self._spawn(self._in_turn(step, call, *expected, brief=brief)))

    async def ask(self, question: Callable[[Kind], Result]) -> Result:
        """Raises `Lost`."""
        async with self._lock:
            return await self._resident.do(Hosted.ask, question)

    def close(self) -> None:
        """Forget the room and hang up on its clients, who will come again and find out."""
        self.closed = True
        self._wake_after(None)
        self._resident.release()
        for outbox in self.outboxes.values():
            # Not at once, so that whoever caused this can still be told why.
            asyncio.get_running_loop().call_later(_LAST_WORD_SECONDS, outbox.close)

    async def _in_turn(
        self, method: Callable[..., Outcome], *arguments: Any, brief: bool = False
    ) -> None:
        async with self._lock:
            outcome = await self._take(Visit(method, arguments, {}), brief)
            self._wake_after(outcome.wake_after)
            if outcome.failure:
                log.error("A room failed and was stopped\n%s", outcome.failure)
            for connection, frame in outcome.frames:
                if outbox := self.outboxes.get(connection):
                    outbox.put(frame)
        for task in outcome.tasks:
            self._spawn(_unattended(self._think(task)))

    async def _take(self, visit: Visit, brief: bool) -> Outcome:
        outcome: Outcome = await self._resident.visit(visit, brief=brief)
        return outcome

    def _wake_after(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if seconds is not None and not self.closed:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(seconds, self._step_later, methodcaller("wake"))

    def _step_later(self, call: Callable[[Kind], Effects]) -> None:
        self._spawn(_unattended(self._in_turn(step, call)))

    async def _think(self, task: int) -> None:
        await self._resident.do(Hosted.think, task, self._resident.stretched)
        await self._in_turn(Hosted.answer, task)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> Awaitable[None]:
        # The event loop holds its tasks only weakly.
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            # It was for a caller who has been told, or has gone.
            task.exception()


async def _unattended(work: Awaitable[None]) -> None:
    try:
        await work
    except Lost:
        pass
    except Exception:
        log.exception("A room's work failed")
