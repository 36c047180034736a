"""Rules and compiling are paid for in processor seconds, by the client that asked for them.

A job's cost is known only afterwards, so a client may run into debt, though by few jobs at once.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Self

from cardwright.room.bucket import Bucket
from cardwright.server.clients import Client, asking
from cardwright.server.worker import Report

TABLE_JOBS = 4
_LONGEST_WAIT_SECONDS = 2
_SHARE_IN_DEBT = 0.01
"""Of one processor, for each table of a client in debt. A cheap game hardly notices."""
_RESERVE = 0.5
"""The share of a client's allowance that its bots may not spend on search."""

_OVERSPENT = "Your address has asked for a lot of work on rules. Try again in a moment."


class Unfinished(Exception):
    """A job that ended with no report, after so many seconds."""

    seconds = 0.0


class Meter:
    """For the jobs of a request, which is refused while its client is deep in debt."""

    def __init__(self, client: Client) -> None:
        self._client = client

    @classmethod
    def of_asker(cls) -> Self | None:
        """None for the server's own work."""
        client = asking.get()
        return None if client is None else cls(client)

    async def run(self, submit: Callable[[], Awaitable[Report]]) -> Report:
        """Raises `Exceeded`."""
        client, deadline = self._client, time.monotonic() + _LONGEST_WAIT_SECONDS
        while True:
            # The debt is read once the job has its turn, since those ahead may have added to it.
            async with client.jobs:
                now = time.monotonic()
                if not (wait := client.work.wait(now)):
                    return await self._charged(submit)
            if now + wait > deadline:
                raise client.exceeded("work", _OVERSPENT, wait)
            await asyncio.sleep(wait)

    async def _charged(self, submit: Callable[[], Awaitable[Report]]) -> Report:
        try:
            report = await submit()
        except Unfinished as error:
            self._charge(error.seconds)
            raise
        self._charge(report.seconds)
        return report

    def _charge(self, seconds: float) -> None:
        self._client.work.spend(time.monotonic(), seconds)


class TableMeter(Meter):
    """For a room's jobs, which are slowed and never refused.

    A table has an allowance of its own, so that one cannot use up that of a whole classroom.
    """

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._own = Bucket(client.limits.table_work, time.monotonic())
        self._jobs = asyncio.Semaphore(TABLE_JOBS)
        self._rested_at = 0.0

    @property
    def stretched(self) -> bool:
        client, now = self._client, time.monotonic()
        reserve = client.limits.work.burst * _RESERVE
        return bool(
            client.jobs.locked() or self._own.wait(now, 1) or client.work.wait(now, reserve)
        )

    async def run(self, submit: Callable[[], Awaitable[Report]]) -> Report:
        async with self._jobs:
            while (pause := self._pause()) > 0:
                self._client.report("table_work")
                await asyncio.sleep(pause)
            async with self._client.jobs:
                return await self._charged(submit)

    def _pause(self) -> float:
        now = time.monotonic()
        return max(self._own.wait(now), min(self._client.work.wait(now), self._rested_at - now))

    def _charge(self, seconds: float) -> None:
        now = time.monotonic()
        self._client.work.spend(now, seconds)
        self._own.spend(now, seconds)
        self._rested_at = now + seconds / _SHARE_IN_DEBT
