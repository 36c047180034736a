"""A worker process: jobs come in on its standard input, and reports go out on its output."""

import os
import pickle
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from cardwright.adapters import scripts
from cardwright.server.garbage import Collector

MAX_MEMORY_BYTES = 2 * 2**30
HEADER = struct.Struct("!Q")
READY = b"\0"

SWITCH_SECONDS = 0.001
"""A thread that wants to run waits this long for each that is busy. Python's own is 0.005."""

_THREADS = 32


class Visit(NamedTuple):
    method: Callable[..., Any]
    arguments: tuple[Any, ...]
    named: dict[str, Any]


class Job(NamedTuple):
    kind: Literal["run", "house", "visit", "release"]
    key: int
    work: Any
    brief: bool = False
    """Sure to take less time than handing it to a thread would."""


class Report(NamedTuple):
    result: Any
    error: Exception | None
    seconds: float


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data


def perform(objects: dict[int, Any], job: Job) -> Report:
    began, result, failure = _seconds_spent(), None, None
    try:
        match job.kind:
            case "run":
                result = job.work()
            case "house":
                objects[job.key] = job.work()
            case "visit":
                method, arguments, named = job.work
                result = method(objects[job.key], *arguments, **named)
            case "release":
                objects.pop(job.key, None)
    except Exception as error:
        failure = error
    return Report(result, failure, _seconds_spent() - began)


def _seconds_spent() -> float:
    return time.thread_time() + scripts.seconds_spent()


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses, and so does a system whose own limit is lower.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main() -> None:
    _limit_memory()
    sys.setswitchinterval(SWITCH_SECONDS)
    objects: dict[int, Any] = {}
    jobs, reports, writing = sys.stdin.buffer, sys.stdout.buffer, threading.Lock()

    def answer(number: int, job: bytes) -> None:
        report = perform(objects, pickle.loads(job))
        if report.error is not None:
            # A traceback does not survive pickling.
            report.error.add_note("".join(traceback.format_tb(report.error.__traceback__)))
        data = framed((number, report))
        with writing:
            reports.write(data)
            reports.flush()

    pool, collector = ThreadPoolExecutor(_THREADS), Collector()
    reports.write(READY)
    reports.flush()
    while header := jobs.read(HEADER.size):
        # The job is unpickled where it runs, since unpickling a game may compile it.
        number, brief, job = pickle.loads(jobs.read(*HEADER.unpack(header)))
        if brief:
            answer(number, job)
        else:
            pool.submit(answer, number, job)
        collector.tend()
    # The server has gone, so nobody is waiting for what is still running.
    os._exit(0)


if __name__ == "__main__":
    # Under its own name, so that the server can unpickle the reports.
    from cardwright.server import worker

    worker.main()
