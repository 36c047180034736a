"""Workers on this machine. Unlike the standard pools, these can be lost, and stopped at once."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Self

from cardwright.playtest.batch import Batch, Played, play_batch
from cardwright.playtest.entrants import BotError
from cardwright.playtest.job import ATTEMPTS, CrewError, deadly

MAX_WORKERS = 1024
# Windows waits for no more handles than this at once.
_MOST_ON_WINDOWS = 60


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,))
        self.batch: Batch | None = None
        self.attempt = 0
        with theirs:
            self.process.start()

    def give(self, batch: Batch, attempt: int) -> None:
        self.batch, self.attempt = batch, attempt
        # If it has died, waiting for its answer shows that.
        with suppress(OSError):
            self.pipe.send(batch)

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Processes:
    """A `Crew`, whose workers start as they are needed and end with the `with`."""

    def __init__(self, count: int) -> None:
        self._count = min(count, _MOST_ON_WINDOWS) if os.name == "nt" else count
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with _uninterrupted():
            for worker in self._workers:
                worker.end()

    def has_room(self) -> bool:
        return sum(worker.batch is not None for worker in self._workers) < self._count

    def send(self, batch: Batch, attempt: int = 1) -> None:
        idle = next((worker for worker in self._workers if worker.batch is None), None)
        (idle or self._hire()).give(batch, attempt)

    def _hire(self) -> _Worker:
        try:
            with _uninterrupted():
                self._workers.append(_Worker())
        except OSError as error:
            raise CrewError(f"a worker cannot be started: {error}; try fewer --workers") from None
        return self._workers[-1]

    def receive(self) -> Played:
        while True:
            busy = [worker for worker in self._workers if worker.batch is not None]
            ready = wait([worker.pipe for worker in busy])
            worker = next(worker for worker in busy if worker.pipe in ready)
            batch, worker.batch = worker.batch, None
            assert batch is not None
            try:
                answer: Played | BotError = worker.pipe.recv()
            except (EOFError, OSError):
                worker.end()
                self._workers.remove(worker)
                if worker.attempt == ATTEMPTS:
                    raise deadly(batch) from None
                self.send(batch, worker.attempt + 1)
                continue
            if isinstance(answer, BotError):
                raise answer
            return answer


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back. A worker started meanwhile inherits that, and so never sees one."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Starting this lets the signal through again, so it must come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: "Connection[Played | BotError, Batch]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into a report on standard output.
    os.dup2(2, 1)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(play_batch(pipe.recv()))
            except BotError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
