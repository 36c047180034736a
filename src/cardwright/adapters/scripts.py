"""Runs Mau's scripts in QuickJS, in worker processes that can be killed.

A caller has a process to itself for one call, so any number of threads may call at once.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.engines.mau.scripting import RUN_SECONDS, Failure, Job, Ran
from cardwright.errors import Diagnostic, source_line
from cardwright.table import Json

MAX_PROCESSES = 16
GRACE_SECONDS = 5
"""Of wall time, beyond a run's limit. A system that counts processor time ends it sooner."""

_HOST = Path(__file__).with_name("sandbox") / "host.py"
_KEPT_IDLE = 4
_WATCH_SECONDS = 0.25
# What Python needs in order to start and find QuickJS. The rest may hold the server's secrets.
_PASSED_ON = ("PYTHON", "PATH", "HOME", "APPDATA", "SYSTEMROOT", "LD_", "DYLD_", "VIRTUAL_ENV")
_KILLED = Failure("it ran for too long, or broke the engine that runs it", None)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Process:
    def __init__(self) -> None:
        """Raises `OSError`."""
        self.deadline: float | None = None
        self._child = subprocess.Popen(
            [sys.executable, "-P", str(_HOST)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in os.environ if name.startswith(_PASSED_ON)},
            # That keeps Ctrl-C from it. It ends when its input does.
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        if not (greeting := self._output.readline()).startswith(b"ready"):
            self.close()
            raise OSError(f"the process for Mau's scripts did not start: {greeting.decode()}")

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, jobs: Sequence[Job], state: Json | None, seconds: float) -> list[Ran]:
        """If it dies, the last is the run that it died in."""
        results: list[Ran] = []
        try:
            self._allow(seconds)
            with suppress(OSError):
                self._input.write(f"{_encode([seconds, jobs, state])}\n".encode())
                self._input.flush()
            while (answer := self._output.readline()).endswith(b"\n"):
                self._allow(seconds)
                spent, overhead, last, reply = json.loads(answer)
                failure = Failure(**reply.pop("failure")) if "failure" in reply else None
                results.append(Ran(reply, failure, spent - overhead, overhead))
                if last:
                    return results
            return [*results, Ran({}, _KILLED, 2 * seconds)]
        finally:
            self.deadline = None

    def _allow(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds + GRACE_SECONDS

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        for pipe in (self._input, self._output):
            with suppress(OSError):
                pipe.close()
        self._child.wait()


class _Pool:
    def __init__(self) -> None:
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self._places = threading.Semaphore(MAX_PROCESSES)
        self._lock = threading.Lock()
        self._watched = False

    def ask(self, jobs: Sequence[Job], state: Json | None, seconds: float) -> list[Ran]:
        with self._places:
            process, sound = self._borrow(), False
            try:
                results = process.ask(jobs, state, seconds)
                sound = results[-1].failure is not _KILLED
            finally:
                self._give_back(process, sound=sound)
        return results

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for process in idle:
            process.close()

    def _borrow(self) -> _Process:
        with self._lock:
            # The latest, since it has the most rules ready to run.
            process = self._idle.pop() if self._idle else None
        if process is not None and not process.alive:
            process.close()
            return self._borrow()
        process = process or _Process()
        with self._lock:
            self._busy.add(process)
            if not self._watched:
                self._watched = True
                threading.Thread(target=self._watch, name="scripts", daemon=True).start()
        return process

    def _give_back(self, process: _Process, *, sound: bool) -> None:
        with self._lock:
            self._busy.discard(process)
            if sound:
                self._idle.append(process)
        if not sound:
            process.close()

    def _watch(self) -> None:
        """Kills what is overdue. Once all is quiet, it ends the spare processes, and itself."""
        while True:
            time.sleep(_WATCH_SECONDS)
            with self._lock:
                for process in self._busy:
                    if (deadline := process.deadline) and time.monotonic() > deadline:
                        process.kill()
                if not self._busy:
                    self._watched = False
                    spare, self._idle = self._idle[:-_KEPT_IDLE], self._idle[-_KEPT_IDLE:]
                    break
        for process in spare:
            process.close()


_pool = _Pool()
_accounts = threading.local()


def run(jobs: Sequence[Job], state: Json | None, seconds: float) -> list[Ran]:
    """A `scripting.Runner`. With no state it only compiles. Raises `OSError` with no process."""
    results = _pool.ask(jobs, state, seconds)
    _accounts.seconds = seconds_spent() + sum(ran.seconds + ran.overhead for ran in results)
    return results


def check(text: str) -> Diagnostic | None:
    """Why a script does not compile. None of it is run."""
    failure = run([(text, {})], None, 4 * RUN_SECONDS)[0].failure
    if failure is None:
        return None
    line = failure.line or 1
    # QuickJS counts columns in bytes.
    before = source_line(text, line).encode(errors="replace")[: (failure.column or 1) - 1]
    return Diagnostic(line, len(before.decode(errors="ignore")) + 1, "syntax", failure.message)


def seconds_spent() -> float:
    """The processor time of all the scripts that this thread has had run."""
    return getattr(_accounts, "seconds", 0.0)


def _start_afresh() -> None:
    global _pool
    _pool = _Pool()


atexit.register(lambda: _pool.close())
if hasattr(os, "register_at_fork"):
    # A forked process must not talk to its parent's workers.
    os.register_at_fork(after_in_child=_start_afresh)
