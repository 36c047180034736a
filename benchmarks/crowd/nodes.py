"""Real `cardwright serve` processes on loopback, and what they cost. It reads Linux's /proc."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

HOST = "127.0.0.1"

# PR_SET_PDEATHSIG: the server ends with us, even if we get no chance to end it.
_TIED = "import ctypes; ctypes.CDLL(None).prctl(1, 9)"
_HEARTS_ALONE = "from cardwright import catalog; catalog.showcase = lambda: ['hearts']"
_CAPPED = "import resource; resource.setrlimit(resource.RLIMIT_DATA, ({0}, {0}))"
_MAIN = "from cardwright.cli import main; main()"


class Stalled(Exception):
    """The run cannot go on."""


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float


class Node:
    """It keeps its port over a restart, which is how the database knows that the old one died."""

    def __init__(
        self,
        database: str,
        flags: Sequence[str],
        *,
        hearts_alone: bool,
        most_bytes: int | None = None,
        log: IO[bytes] | None = None,
    ) -> None:
        """`most_bytes` caps its memory, and that of each of its workers."""
        self.up = False
        self._database, self._flags, self._log = database, flags, log
        steps = [_TIED, most_bytes and _CAPPED.format(most_bytes), hearts_alone and _HEARTS_ALONE]
        self._launch = "; ".join([*filter(None, steps), _MAIN])
        self._process: subprocess.Popen[bytes] | None = None
        # Bound but not listening, so that nobody else is given the port while the node is down.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind((HOST, 0))
        self.port: int = self._reservation.getsockname()[1]
        self.address = f"http://{HOST}:{self.port}"

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def start(self) -> None:
        where = ["--host", HOST, "--port", str(self.port), "--no-browser"]
        self._process = subprocess.Popen(
            [sys.executable, "-c", self._launch, "serve", *where, *self._flags],
            env=os.environ | {"CARDWRIGHT_DATABASE": self._database},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        output = asyncio.StreamReader()
        pipe, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(output), self._process.stdout
        )
        try:
            if self.address.encode() not in await output.readline():
                raise Stalled("the server did not start")
        finally:
            pipe.close()
        self.up = True

    def kill(self) -> None:
        """SIGKILL, to its workers too."""
        self.up = False
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    def close(self) -> None:
        self.kill()
        self._reservation.close()


def processes(nodes: Collection[Node]) -> list[int]:
    """The nodes' own, and all that they have started."""
    return [pid for node in nodes if node.pid for pid in (node.pid, *descendants(node.pid))]


def descendants(ancestor: int) -> list[int]:
    """By parent, since a worker has a process group of its own."""
    pids = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    parents = {pid: int(fields[1]) for pid in pids if (fields := _status(pid))}
    family = [ancestor]
    for member in family:
        family += (pid for pid, parent in parents.items() if parent == member)
    return family[1:]


def usage(pids: Collection[int]) -> Usage:
    statuses = list(filter(None, map(_status, pids)))
    ticks = sum(int(count) for fields in statuses for count in fields[11:15])
    pages = sum(int(fields[21]) for fields in statuses)
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


def _status(pid: int) -> list[bytes]:
    """The fields that proc(5) numbers from 3; none if the process has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return []
