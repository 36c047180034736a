import asyncio
from functools import partial

import pytest

from cardwright.room.bucket import Rate
from cardwright.server.clients import Client, Exceeded, Limits, asking
from cardwright.server.metering import Meter, TableMeter
from cardwright.server.venues import Overdue, Threads
from cardwright.server.worker import Report


async def costing(seconds):
    await asyncio.sleep(0)
    return Report(None, None, seconds)


async def is_held_back(meter):
    job = asyncio.create_task(meter.run(partial(costing, 0)))
    for _ in range(10):
        await asyncio.sleep(0)
    return job.cancel()


def test_a_table_that_overspends_waits_and_its_clients_other_tables_do_not():
    async def scenario():
        client = Client("class", Limits())
        greedy, modest = TableMeter(client), TableMeter(client)
        await greedy.run(partial(costing, 2 * client.limits.table_work.burst))
        assert await is_held_back(greedy)
        assert not await is_held_back(modest)
        assert not await is_held_back(Meter(client))

    asyncio.run(scenario())


def test_bots_give_up_searching_before_their_client_is_in_debt():
    async def scenario():
        client = Client("class", Limits())
        table = TableMeter(client)
        assert not table.stretched
        await Meter(client).run(partial(costing, 0.7 * client.limits.work.burst))
        assert table.stretched
        assert not await is_held_back(table)

    asyncio.run(scenario())


def test_many_tables_do_not_multiply_a_clients_allowance():
    async def scenario():
        client = Client("many", Limits())
        tables = [TableMeter(client) for _ in range(10)]
        for table in tables:
            await table.run(partial(costing, client.limits.table_work.burst - 1))
        assert all([await is_held_back(table) for table in tables])

    asyncio.run(scenario())


def test_jobs_sent_all_at_once_overdraw_by_only_a_few():
    async def scenario():
        client = Client("burst", Limits(jobs=2))
        jobs = [Meter(client).run(partial(costing, 1000)) for _ in range(20)]
        results = await asyncio.gather(*jobs, return_exceptions=True)
        assert [type(each) for each in results] == [Report] * 2 + [Exceeded] * 18

    asyncio.run(scenario())


def test_a_job_that_had_to_be_killed_is_paid_for():
    async def overrun():
        raise Overdue(30)

    async def scenario():
        meter = Meter(Client("killer", Limits(work=Rate(10, 1))))
        with pytest.raises(Overdue):
            await meter.run(overrun)
        with pytest.raises(Exceeded):
            await meter.run(overrun)

    asyncio.run(scenario())


def test_a_resident_goes_on_charging_whoever_had_it_housed():
    async def scenario():
        threads, owner = Threads(), Client("owner", Limits(work=Rate(0.005, 1e-6)))
        asking.set(owner)
        resident = await threads.house(partial(range, 2_000_000))
        asking.set(Client("guest", owner.limits))
        await resident.do(sum)
        await threads.run(int)
        asking.set(owner)
        with pytest.raises(Exceeded):
            await threads.run(int)
        await threads.close()

    asyncio.run(scenario())
