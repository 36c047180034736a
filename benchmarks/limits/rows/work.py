"""For each client: processor time. The real allowances would take minutes to use up."""

import asyncio

from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import expect, granted, require
from cardwright import catalog

SCALE = 0.02
_PLAYTESTS = "/api/lab/playtests"
_ORDER = {"rules": catalog.starter(), "games": 5000, "bots": ["search:32"]}


async def of_an_address(stage: Stage) -> None:
    visitor = stage.visitor()
    for _ in range(30):
        if not (answer := await visitor.post(_PLAYTESTS, **_ORDER)).granted:
            break
        granted(await visitor.post(f"{_PLAYTESTS}/{answer.body['playtest']}/slices"))
    expect("In debt", answer, 429, "a lot of work on rules")
    require(stage.has_logged("work"), "the log does not name the limit")


async def of_a_table(stage: Stage) -> None:
    visitor = stage.visitor()
    path = f"{_PLAYTESTS}/{granted(await visitor.post(_PLAYTESTS, **_ORDER))['playtest']}/slices"
    for _ in range(30):
        slicing = asyncio.create_task(visitor.post(path))
        await asyncio.wait([slicing], timeout=3)
        if stage.has_logged("table_work"):
            break
        granted(await slicing)
    require(stage.has_logged("table_work"), "the playtest was not slowed")
    expect("Other work meanwhile", await visitor.post("/api/lab/check", rules=""), 200)
    slicing.cancel()


async def jobs(stage: Stage) -> None:
    """At this scale an address has one job at a time, and three requests."""
    visitor = stage.visitor()
    checks = (visitor.post("/api/lab/check", rules=catalog.starter()) for _ in range(3))
    for answer in await asyncio.gather(*checks):
        expect("Three at once", answer, 200)


ROWS = [of_an_address, of_a_table, jobs]
