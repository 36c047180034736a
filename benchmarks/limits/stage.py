"""A server under a memory cap, at which four bystanders play Hearts while its limits are tried."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import ExitStack, asynccontextmanager, closing
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

from benchmarks.crowd.audit import Faults, audit
from benchmarks.crowd.nodes import Node, processes, usage
from benchmarks.crowd.table import Table
from benchmarks.limits.verdicts import Wrong, require
from benchmarks.limits.visitor import Visitor
from cardwright.store import Store
from cardwright.table import Json

MOST_BYTES = 3 * 2**29
PATIENCE_SECONDS = 300
_SECONDS_A_MOVE = 0.5
_SECONDS_A_SAMPLE = 0.2
_SECONDS_TO_SETTLE = 20

Row: TypeAlias = Callable[["Stage"], Coroutine[Any, Any, None]]


class Stage:
    def __init__(self, node: Node, store: Store, folder: Path) -> None:
        self.node, self.store, self.folder = node, store, folder
        self.bystander = Table([node], Random(0))
        self._numbers, self._opened = count(), ExitStack()
        self._log_read = 0

    def visitor(self) -> Visitor:
        """At an address that nobody has used. Its connections end with the row."""
        high, low = divmod(next(self._numbers), 250)
        return Visitor(f"127.0.{high + 1}.{low + 1}", self.node.port, self._opened.callback)

    def log(self) -> Iterator[Json]:
        """Since the row began."""
        for line in (self.folder / "log").read_bytes()[self._log_read :].splitlines():
            require(line.startswith(b"{"), f"the log has {line[:200]!r}")
            yield json.loads(line)

    def has_logged(self, limit: str) -> bool:
        return any(line.get("limit") == limit for line in self.log())

    async def perform(self, row: Row, patience: float) -> float:
        """The most megabytes that the server and its workers held together. Raises `Wrong`."""
        trying, peak = asyncio.create_task(asyncio.wait_for(row(self), patience)), 0.0
        try:
            with self._opened:
                while not trying.done():
                    await asyncio.wait([trying], timeout=_SECONDS_A_SAMPLE)
                    peak = max(peak, usage(processes([self.node])).megabytes)
            trying.result()
            # What a closing connection logs belongs to this row.
            await asyncio.sleep(_SECONDS_A_MOVE)
            for line in self.log():
                require(line["level"] != "error" and "traceback" not in line, f"logged {line}")
        except TimeoutError:
            raise Wrong("no answer came") from None
        finally:
            self._log_read = (self.folder / "log").stat().st_size
        return peak


@asynccontextmanager
async def staged(scale: float) -> AsyncIterator[Stage]:
    """Leaving raises `Wrong` if the bystanders were refused, cut off, or lost a move."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = f"sqlite:///{folder}/cardwright.db"
        store = stack.enter_context(closing(Store(database)))
        log = stack.enter_context((folder / "log").open("wb"))
        flags = ["--limit-scale", str(scale), "--log-format", "json"]
        node = Node(database, flags, hearts_alone=True, most_bytes=MOST_BYTES, log=log)
        stack.callback(node.close)
        await node.start()
        stage, over = Stage(node, store, folder), asyncio.Event()
        table = stage.bystander
        await table.open({})
        playing = asyncio.create_task(_play(table, over))
        yield stage
        over.set()
        try:
            async with asyncio.timeout(_SECONDS_TO_SETTLE):
                await playing
                await table.settle()
        except TimeoutError:
            raise Wrong("the bystanders' game is stuck") from None
        await table.leave()
        node.kill()
        require(all(move.acknowledged for move in table.attempts), "a bystander was refused")
        require(not any(player.drops for player in table.players), "a bystander was cut off")
        faults = audit(store.rooms.load(table.room), table.testimony())
        require(faults == Faults(), f"the bystanders' log has {faults}")


async def _play(table: Table, over: asyncio.Event) -> None:
    while not over.is_set():
        await asyncio.sleep(_SECONDS_A_MOVE)
        await table.move()
