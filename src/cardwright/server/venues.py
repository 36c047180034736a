"""Where work is done off the event loop: on this process's threads, or in a worker process.

The operator's own games run on threads, and on a busy server also in workers of their own, to use
more processors. Visitors' rules run in other workers, which have a memory cap and can be killed, so
the worst of them costs the other tables a reconnection. Own games whose bots search have workers
apart, since a search competes for its interpreter's lock for most of a second. Wherever it is done,
work is charged to the client that is `asking`, and a resident's to the one that had it housed.
"""

import asyncio
import logging
import os
import pickle
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from cardwright.server import worker
from cardwright.server.metering import Meter, TableMeter, Unfinished
from cardwright.server.worker import Job, Report

log = logging.getLogger(__name__)

MAX_JOB_SECONDS = 30
ROOMS_ON_THREADS = 64
_ROOMS_THAT_MERIT_ANOTHER_WORKER = 128
_THREADS = 32
_PIPE_BUFFER_BYTES = 2**22
_MOST_WORKERS = 8

Given = ParamSpec("Given")
Result = TypeVar("Result")
Held = TypeVar("Held")


class Lost(Unfinished):
    """The worker has ended, and all that it held is gone."""


class Overdue(Lost):
    """The worker was killed because this very job took too long."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds


class Venue(ABC):
    def __init__(self) -> None:
        self.residents: dict[int, Resident[Any]] = {}
        self._keys = count()

    async def run(self, work: Callable[[], Result]) -> Result:
        """`work` and its result must survive pickling. Raises as it does, `Lost` or `Exceeded`."""
        result: Result = await self.perform(Job("run", 0, work), Meter.of_asker())
        return result

    async def house(self, build: Callable[[], Held]) -> "Resident[Held]":
        """Make an object that stays there."""
        key = next(self._keys)
        resident = self.residents[key] = Resident[Held](self, key, TableMeter.of_asker())
        try:
            await self.perform(Job("house", key, build), Meter.of_asker())
        except BaseException:
            resident.release()
            raise
        return resident

    async def perform(self, job: Job, meter: Meter | None) -> Any:
        report = await (meter.run(partial(self.submit, job)) if meter else self.submit(job))
        if report.error is not None:
            raise report.error
        return report.result

    @abstractmethod
    def submit(self, job: Job) -> "asyncio.Future[Report]": ...

    @abstractmethod
    async def close(self) -> None: ...


class Resident(Generic[Held]):
    """An object that lives in a venue."""

    def __init__(self, venue: Venue, key: int, meter: TableMeter | None) -> None:
        self._venue, self._key, self._meter = venue, key, meter
        self.on_lost: Callable[[], None] = lambda: None

    @property
    def stretched(self) -> bool:
        """Whether its next job would have to wait, or keep its client's other tables waiting."""
        return self._meter is not None and self._meter.stretched

    async def do(
        self,
        method: Callable[Concatenate[Held, Given], Result],
        /,
        *arguments: Given.args,
        **named: Given.kwargs,
    ) -> Result:
        result: Result = await self.visit(worker.Visit(method, arguments, named))
        return result

    async def visit(self, visit: worker.Visit, *, brief: bool = False) -> Any:
        if self._key not in self._venue.residents:
            raise Lost
        try:
            return await self._venue.perform(Job("visit", self._key, visit, brief), self._meter)
        except KeyError:
            if self._key in self._venue.residents:
                raise
            raise Lost from None

    def release(self) -> None:
        if self._venue.residents.pop(self._key, None):
            leaving = self._venue.submit(Job("release", self._key, None))
            leaving.add_done_callback(lambda done: done.cancelled() or done.exception())


class Threads(Venue):
    def __init__(self) -> None:
        super().__init__()
        self._objects: dict[int, Any] = {}
        self._closed = False
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="table")

    def submit(self, job: Job) -> "asyncio.Future[Report]":
        loop = asyncio.get_running_loop()
        if self._closed:
            (lost := loop.create_future()).set_exception(Lost())
            return lost
        if job.brief:
            (done := loop.create_future()).set_result(worker.perform(self._objects, job))
            return done
        return loop.run_in_executor(self._pool, worker.perform, self._objects, job)

    async def close(self) -> None:
        self._closed = True
        self.residents.clear()
        self._pool.shutdown(wait=False, cancel_futures=True)


class Worker(Venue):
    """One process, for as long as it lives."""

    def __init__(self, patience: float = MAX_JOB_SECONDS) -> None:
        super().__init__()
        self.alive = True
        self.patience = patience
        self._numbers = count()
        self._deadlines: dict[int, asyncio.TimerHandle] = {}
        self._awaited: dict[int, asyncio.Future[Report]] = {}
        self._outgoing: asyncio.Queue[tuple[int, bytes]] = asyncio.Queue()
        self._life = asyncio.create_task(self._live())

    def submit(self, job: Job) -> "asyncio.Future[Report]":
        loop = asyncio.get_running_loop()
        number, future = next(self._numbers), loop.create_future()
        if not self.alive:
            future.set_exception(Lost())
            return future
        self._outgoing.put_nowait((number, worker.framed((number, job.brief, pickle.dumps(job)))))
        self._awaited[number] = future
        return future

    async def close(self) -> None:
        self._life.cancel()
        await asyncio.wait([self._life])

    def _give_up_on(self, number: int) -> None:
        if (future := self._awaited.pop(number, None)) and self.alive:
            facts = {"event": "worker_killed", "seconds": self.patience}
            log.warning("A worker was killed because one job took too long", extra=facts)
            self.alive = False
            if not future.done():
                future.set_exception(Overdue(self.patience))
            self._life.cancel()

    async def _live(self) -> None:
        try:
            # A session of its own keeps Ctrl-C from it. It ends when its input does.
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", worker.__name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                start_new_session=True,
                limit=_PIPE_BUFFER_BYTES,
            )
            await self._converse(process)
        except (OSError, asyncio.IncompleteReadError) as error:
            log.error("A worker has ended: %r", error)
        finally:
            self._mourn()

    async def _converse(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        writing = None
        try:
            # On a busy machine it is slow to start, which is no fault of the first job's.
            await process.stdout.readexactly(len(worker.READY))
            writing = asyncio.create_task(self._write(process.stdin))
            while True:
                (size,) = worker.HEADER.unpack(await process.stdout.readexactly(worker.HEADER.size))
                number, report = pickle.loads(await process.stdout.readexactly(size))
                self._deadlines.pop(number).cancel()
                if (future := self._awaited.pop(number, None)) and not future.done():
                    future.set_result(report)
        finally:
            self.alive = False
            if writing:
                writing.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            process.stdin.close()
            await process.communicate()

    async def _write(self, pipe: asyncio.StreamWriter) -> None:
        while True:
            number, data = await self._outgoing.get()
            pipe.write(data)
            loop = asyncio.get_running_loop()
            self._deadlines[number] = loop.call_later(self.patience, self._give_up_on, number)

    def _mourn(self) -> None:
        self.alive = False
        for future in self._awaited.values():
            if not future.done():
                future.set_exception(Lost())
        self._awaited.clear()
        while self.residents:
            self.residents.popitem()[1].on_lost()


class Venues:
    """A server's threads and workers. A worker starts when it is first needed, or needed again."""

    def __init__(self, patience: float = MAX_JOB_SECONDS) -> None:
        self.threads = Threads()
        self._patience = patience
        self._workers: dict[int, Worker] = {}
        each_kind = min(max(os.cpu_count() or 1, 2), _MOST_WORKERS)
        self._visitors_slots = range(1, 1 + each_kind)
        self._own_slots = range(1 + each_kind, 1 + 2 * each_kind)
        # One processor is left for everything else.
        self._searchers_slots = range(1 + 2 * each_kind, 3 * each_kind)

    def for_checks(self) -> Worker:
        """Always the same, which remembers what it has read, and never one that is compiling."""
        return self._worker(0)

    def for_visitors(self) -> Worker:
        return self._worker(min(self._visitors_slots, key=self._crowd))

    def for_searchers(self) -> Worker:
        return self._worker(min(self._searchers_slots, key=self._crowd))

    def for_own_games(self) -> Venue:
        if len(self.threads.residents) < ROOMS_ON_THREADS:
            return self.threads
        roomy = (s for s in self._own_slots if self._crowd(s) < _ROOMS_THAT_MERIT_ANOTHER_WORKER)
        return self._worker(next(roomy, None) or min(self._own_slots, key=self._crowd))

    async def aclose(self) -> None:
        await asyncio.gather(*(each.close() for each in (self.threads, *self._workers.values())))

    def _crowd(self, slot: int) -> int:
        return len(self._workers[slot].residents) if slot in self._workers else 0

    def _worker(self, slot: int) -> Worker:
        if slot not in self._workers or not self._workers[slot].alive:
            self._workers[slot] = Worker(self._patience)
        return self._workers[slot]
