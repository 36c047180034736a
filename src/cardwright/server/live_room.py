"""A room at work on the server: its lock, its sockets and its bots' threads."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar, cast

from starlette.concurrency import run_in_threadpool

from cardwright.room import BotTask, Effects, ReplayRoom, Room, stops
from cardwright.room.protocol import ClientMessage, ReplayMessage
from cardwright.server.outbox import Outbox
from cardwright.table import Json

log = logging.getLogger(__name__)

Kind = TypeVar("Kind", Room, ReplayRoom)


def encode(message: ReplayMessage) -> str:
    return json.dumps(message.to_json(), separators=(",", ":"))


class LiveRoom(Generic[Kind]):
    """Runs a room's steps one at a time on worker threads, so slow rules hold up no other room."""

    def __init__(self, room: Kind, clock: Callable[[], float]) -> None:
        self.outboxes: set[Outbox] = set()
        self._room: Kind = room
        self._clock = clock
        self._last_seen = clock()
        self._lock = asyncio.Lock()
        self._running: set[asyncio.Task[object]] = set()

    @property
    def idle_seconds(self) -> float:
        """How long it is since anybody was connected."""
        return 0 if self.outboxes else self._clock() - self._last_seen

    def join(self) -> Outbox:
        outbox = Outbox()
        self.outboxes.add(outbox)
        return outbox

    async def receive(self, outbox: Outbox, message: ClientMessage) -> None:
        # A socket that closes cancels its reader, but the lock must outlast the thread's work.
        await asyncio.shield(self._spawn(self._step(lambda: self._room.receive(outbox, message))))

    def leave(self, outbox: Outbox) -> None:
        self.outboxes.discard(outbox)
        self._last_seen = self._clock()
        self._spawn(self._forget(outbox))

    async def _forget(self, outbox: Outbox) -> None:
        async with self._lock:
            self._room.leave(outbox)

    async def _step(self, call: Callable[[], Effects]) -> list[BotTask]:
        async with self._lock:
            frames, tasks = await run_in_threadpool(self._work, call)
            for outbox, frame in frames:
                outbox.put(frame)
        return tasks

    def _work(self, call: Callable[[], Effects]) -> tuple[list[tuple[Outbox, str]], list[BotTask]]:
        try:
            effects = call()
        except Exception:
            log.exception("A room failed and was stopped")
            effects = self._room.halt(stops.BROKEN)
        frames = [(cast(Outbox, to), encode(message)) for to, message in effects.letters]
        return frames, effects.tasks

    def _spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        # The event loop holds its tasks only weakly.
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task


class LiveMatch(LiveRoom[Room]):
    """A room in which a game is being played, so it has bots and will have a record."""

    async def final_record(self) -> Json | None:
        """The record, once its secrets can no longer help a player."""
        async with self._lock:
            return await run_in_threadpool(self._room.record) if self._room.ended else None

    async def _step(self, call: Callable[[], Effects]) -> list[BotTask]:
        tasks = await super()._step(call)
        for task in tasks:
            self._spawn(self._think(task))
        return tasks

    async def _think(self, task: BotTask) -> None:
        try:
            answer = await run_in_threadpool(task.run)
        except Exception:
            log.exception("A bot failed and its room was stopped")
            await self._step(lambda: self._room.halt(stops.BROKEN))
        else:
            await self._step(lambda: self._room.bot_answered(task, answer))
