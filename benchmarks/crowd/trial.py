"""One run: open the tables, play to a schedule, kill and restart, then audit.

Play comes in stretches, which add up to the plan's seconds. Between two is an outage, which lasts
from a kill until every player is back at their own node.
"""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median

from sqlalchemy import func, select, update

from benchmarks.crowd.audit import Faults, Testimony, audit
from benchmarks.crowd.nodes import Node, Stalled, processes, usage
from benchmarks.crowd.player import Attempt
from benchmarks.crowd.table import Table
from cardwright.store import Store
from cardwright.store import tables as schema
from cardwright.table import Scalar

MOVES_IN_A_DEAL = 56

_PATIENCE_SECONDS = 120
_OPENED_AT_ONCE = 8
_BASELINE_ROUNDS = 101
# The whole crowd comes from one address.
_LIMIT_SCALE = 10**6


@dataclass(frozen=True, slots=True)
class Plan:
    tables: int
    seconds: float
    kills: int = 0
    nodes: int = 1
    interval: float = 2.0
    seed: int = 0
    lead_in: int = MOVES_IN_A_DEAL
    """Each table first makes up to so many moves, so that they are not all at the same trick."""
    options: Mapping[str, Scalar] = field(default_factory=dict)
    lease_seconds: float | None = None
    hearts_alone: bool = False
    """Servers compile no other game, and so start in half the time."""


@dataclass(frozen=True, slots=True)
class Outage:
    began: float
    ended: float
    in_flight: int
    """Moves that had been sent and not answered."""
    taken_over: int
    """Rooms that another node held, and had played on in, before the dead one was restarted."""


@dataclass(slots=True)
class Findings:
    testimonies: list[Testimony] = field(default_factory=list)
    outages: list[Outage] = field(default_factory=list)
    faults: Faults = field(default_factory=Faults)
    ended: float = 0.0
    never_made: int = 0
    """Moves that were due before the end, at tables too far behind to make them."""
    drops: int = 0
    """Connections lost outside an outage."""
    rematches: int = 0
    seconds: float = 0.0
    """This and the processor's times are of the stretches alone."""
    server_cpu: float = 0.0
    generator_cpu: float = 0.0
    idle_megabytes: float = 0.0
    peak_megabytes: float = 0.0
    round_trip: float = 0.0
    commit: float = 0.0

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for each in self.testimonies for attempt in each.attempts]


def run(plan: Plan, database: str) -> Findings:
    """Raises `Stalled`, and `StoreError`."""
    flags = ["--limit-scale", str(_LIMIT_SCALE), "--log-level", "warning"]
    if plan.lease_seconds:
        flags += ["--lease-seconds", str(plan.lease_seconds)]
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(database)))
        nodes = [Node(database, flags, hearts_alone=plan.hearts_alone) for _ in range(plan.nodes)]
        for node in nodes:
            stack.callback(node.close)
        trial = _Trial(plan, nodes, store)
        asyncio.run(trial.play())
        # Killed, not stopped: they get no chance to write what they had only promised.
        for node in nodes:
            node.kill()
        return trial.audited()


@asynccontextmanager
async def _patiently(what: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield
    except TimeoutError:
        raise Stalled(f"waited {_PATIENCE_SECONDS} s for {what}") from None


async def _all(what: str, work: Iterable[Awaitable[object]]) -> None:
    async with _patiently(what):
        await asyncio.gather(*work)


async def _typical_seconds(work: Callable[[], Awaitable[object]]) -> float:
    moments = [time.monotonic()]
    for _ in range(_BASELINE_ROUNDS):
        await work()
        moments.append(time.monotonic())
    return median(later - earlier for earlier, later in pairwise(moments))


class _Trial:
    def __init__(self, plan: Plan, nodes: list[Node], store: Store) -> None:
        self._plan, self._nodes, self._store = plan, nodes, store
        self._first, *self._tables = (
            Table(nodes, Random(f"{plan.seed}/{number}")) for number in range(plan.tables + 1)
        )
        self._found = Findings()
        self._calm_since: float | None = 0.0
        """None during an outage."""

    async def play(self) -> None:
        await _all("the servers to start", (node.start() for node in self._nodes))
        async with _patiently("the first table"):
            await self._warm_up()
        places = asyncio.Semaphore(_OPENED_AT_ONCE)
        await asyncio.gather(*(self._open(table, places) for table in self._tables))
        # A full collection here would be timed as if it were the server's.
        gc.freeze()
        try:
            await self._play_to_schedule()
        finally:
            gc.unfreeze()
        await _all("the last updates", (table.settle() for table in self._tables))
        await asyncio.gather(*(table.leave() for table in self._tables))

    def audited(self) -> Findings:
        found = self._found
        for table in (self._first, *self._tables):
            saved, testimony = self._store.rooms.load(table.room), table.testimony()
            found.faults += audit(saved, testimony)
            found.testimonies.append(testimony)
            if saved:
                found.rematches += sum(entry["kind"] == "started" for entry in saved.entries) - 1
        return found

    async def _warm_up(self) -> None:
        """One table has the server load all that it needs, and then gives the baselines."""
        table, found = self._first, self._found
        await table.open(self._plan.options)
        for _ in range(self._plan.lead_in + 1):
            await table.move()
        await table.settle()
        found.round_trip = await _typical_seconds(table.players[0].line.ping)
        found.commit = await _typical_seconds(self._commit)
        await table.leave()
        found.idle_megabytes = usage(processes(self._nodes)).megabytes

    async def _commit(self) -> None:
        touch = update(schema.rooms).where(schema.rooms.c.room == self._first.room)
        with self._store.transaction() as connection:
            connection.execute(touch.values(touched=time.time()))

    async def _open(self, table: Table, places: asyncio.Semaphore) -> None:
        async with places, _patiently("a table to open"):
            await table.open(self._plan.options)
            for _ in range(table.rng.randint(0, self._plan.lead_in)):
                await table.move()

    async def _play_to_schedule(self) -> None:
        plan, rng, began = self._plan, Random(self._plan.seed), time.monotonic()
        playing = [
            asyncio.create_task(self._keep_time(table, began + rng.uniform(0, plan.interval)))
            for table in self._tables
        ]
        # One kill in each equal share of the time, so that none comes before play has resumed.
        kills = [(n + rng.uniform(0.25, 1)) * plan.seconds / plan.kills for n in range(plan.kills)]
        for number, (start, end) in enumerate(pairwise([0, *kills, plan.seconds])):
            await self._stretch(end - start, then_kill=number < plan.kills)
        self._found.ended = time.monotonic()
        await _all("the last answers", playing)

    async def _keep_time(self, table: Table, due: float) -> None:
        interval, found = self._plan.interval, self._found
        while True:
            await asyncio.sleep(due - time.monotonic())
            if found.ended:
                found.never_made += max(0, int((found.ended - due) // interval) + 1)
                return
            await table.move(due)
            due += interval
            # Nobody makes up for the turns that an outage cost. A slow server gets no such relief.
            excused = time.monotonic() if self._calm_since is None else self._calm_since
            if due < excused:
                due += ((excused - due) // interval + 1) * interval

    async def _stretch(self, seconds: float, *, then_kill: bool) -> None:
        found, victim, pids = self._found, self._holder(), processes(self._nodes)
        drops, server, own = self._drops(), usage(pids).cpu_seconds, time.process_time()
        began = time.monotonic()
        await asyncio.sleep(seconds)
        # Looking for new workers would hold up the players, and the kill find the server idle.
        used = usage(pids if then_kill else processes(self._nodes))
        found.seconds += time.monotonic() - began
        found.generator_cpu += time.process_time() - own
        found.server_cpu += used.cpu_seconds - server
        found.peak_megabytes = max(found.peak_megabytes, used.megabytes)
        found.drops += self._drops() - drops
        if then_kill:
            await self._kill(victim)

    async def _kill(self, victim: Node) -> None:
        tables, began, self._calm_since = self._tables, time.monotonic(), None
        lines = [player.line for table in tables for player in table.players if player.line]
        victim.kill()
        # Answers that left before the kill still arrive, and those moves were not cut off.
        await _all("the sockets to close", (e.closed.wait() for e in lines if e.node is victim))
        in_flight, taken_over = sum(table.cut_off(began) for table in tables), 0
        if len(self._nodes) > 1:
            await _all("the other node to take over", (table.played_on() for table in tables))
            held = self._rooms_held()
            taken_over = sum(held.get(node.address, 0) for node in self._nodes if node.up)
        await _all("the server to start again", [victim.start()])
        for table in tables:
            table.send_home()
        await _all("the players to return", (table.gathered() for table in tables))
        self._calm_since = time.monotonic()
        self._found.outages.append(Outage(began, self._calm_since, in_flight, taken_over))

    def _drops(self) -> int:
        return sum(player.drops for table in self._tables for player in table.players)

    def _holder(self) -> Node:
        held = self._rooms_held()
        return max(self._nodes, key=lambda node: held.get(node.address, 0))

    def _rooms_held(self) -> dict[str, int]:
        """By each node's address."""
        rooms, nodes = schema.rooms, schema.nodes
        counts = (
            select(nodes.c.address, func.count())
            .join_from(rooms, nodes, rooms.c.node == nodes.c.node)
            .where(rooms.c.room.in_([table.room for table in self._tables]))
            .group_by(nodes.c.address)
        )
        with self._store.reading() as connection:
            return dict(connection.execute(counts).all())
