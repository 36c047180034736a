import asyncio
import os
import time
from functools import partial

import pytest

from cardwright.server.venues import Lost, Overdue, Venues, Worker
from cardwright.server.worker import MAX_MEMORY_BYTES


def test_a_worker_keeps_objects_passes_errors_on_and_has_a_memory_cap():
    async def scenario():
        worker = Worker()
        assert await worker.run(os.getpid) != os.getpid()
        cards = await worker.house(list)
        await cards.do(list.append, "ace")
        assert await cards.do(list.pop) == "ace"
        with pytest.raises(IndexError):
            await cards.do(list.pop)
        with pytest.raises(MemoryError):
            await worker.run(partial(bytearray, MAX_MEMORY_BYTES))
        cards.release()
        with pytest.raises(Lost):
            await cards.do(len)
        await worker.close()

    asyncio.run(scenario())


def test_a_job_that_never_ends_costs_its_worker_and_a_new_one_takes_over():
    async def scenario():
        venues, mourned = Venues(patience=3), asyncio.Event()
        worker = venues.for_checks()
        bystander = await worker.house(list)
        bystander.on_lost = mourned.set
        first = await worker.run(os.getpid)
        with pytest.raises(Overdue):
            await worker.run(partial(time.sleep, 600))
        await mourned.wait()
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        with pytest.raises(Lost):
            await bystander.do(len)
        assert await venues.for_checks().run(os.getpid) != first
        await venues.aclose()

    asyncio.run(scenario())
