"""Playtests in the lab."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.limits import swollen, treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Visitor
from cardwright import catalog
from tests.sheets import woods

_PLAYTESTS = "/api/lab/playtests"
_QUAGMIRE = (Path(__file__).parents[1] / "quagmire.ges").read_text("utf-8")


async def _begin(visitor: Visitor, _: int = 0, games: int = 5000) -> Answer:
    return await visitor.post(_PLAYTESTS, rules=catalog.starter(), games=games)


async def path_of(visitor: Visitor, **order: Any) -> str:
    """Of a new playtest."""
    return f"{_PLAYTESTS}/{granted(await visitor.post(_PLAYTESTS, **order))['playtest']}"


async def last_slice(visitor: Visitor, path: str) -> Answer:
    """That which is refused, or says that the playtest is over."""
    while (answer := await visitor.post(f"{path}/slices")).granted and not answer.body["over"]:
        pass
    return answer


async def games(stage: Stage) -> None:
    expect("5,001", await _begin(stage.visitor(), games=5001), 400, "1 to 5,000 games")


async def at_once(stage: Stage) -> None:
    first, second, third = (stage.visitor() for _ in range(3))
    forgotten = granted(await _begin(first))["playtest"]
    expect("The 33rd", await first_refusal(partial(_begin, first), 31), 429, "Stop one")
    await first_refusal(partial(_begin, second), 32)
    expect("The 65th", await _begin(third), 503, "all the playtests that it can")
    await asyncio.sleep(121)
    late = await first.post(f"{_PLAYTESTS}/{forgotten}/slices")
    expect("After two minutes", late, 404, "Run it again")
    granted(await _begin(third))


async def jobs_of_a_table(stage: Stage) -> None:
    """A playtest is metered as a table is. Dropping it spares the jobs that have begun."""
    visitor = stage.visitor()
    path = await path_of(visitor, rules=catalog.starter(), games=5000, bots=["search:32"])
    slices = await asyncio.gather(*(visitor.post(f"{path}/slices") for _ in range(5)))
    expect("The last of five at once", max(slices, key=lambda each: each.seconds), 200)
    asking = [asyncio.create_task(visitor.post(f"{path}/slices")) for _ in range(12)]
    await asyncio.sleep(0.25)
    granted(await visitor.ask("DELETE", path))
    ended = sum(each.done() for each in asking)
    begun = sum(answer.granted for answer in await asyncio.gather(*asking))
    require(4 <= begun <= 4 + ended, f"{begun} of 12 had begun when {ended} had ended")
    print(f"    Of twelve at once, {begun} had begun when {ended} had ended")


async def slow_jobs(stage: Stage) -> None:
    for what, constants in (("One move", {"snares": 9}), ("One trace", {"buttons": 250})):
        visitor = stage.visitor()
        path = await path_of(visitor, rules=treadmill.rules(_QUAGMIRE, **constants), games=1)
        expect(what, await last_slice(visitor, path), 422, "more than 30 seconds", after=30)
        # The playtest is forgotten once its worker has ended.
        await asyncio.sleep(1)
        expect("Its report", await visitor.post(f"{path}/report"), 404, "Run it again")
    path = await path_of(visitor, rules=_QUAGMIRE, games=1)
    granted(await last_slice(visitor, path))
    expect("The next playtest", await visitor.post(f"{path}/report"), 200)


async def _report_on_faults(visitor: Visitor, lines: int, snares: int = 0) -> Answer:
    """Each cause has a record in the report, and each record has 3 MB of pictures."""
    fault = "if lot = {} {{ :board.draw(source: #nowhere, destination: #pile) }}"
    snare = """if lot = {0} {{ emit Action(spec: [action: #snare{0}, label: 'Snare', area: #table,
        optional: false, priority: 1, handler: Snare(action, player)]) }}"""
    ways = [*map(fault.format, range(lines)), *map(snare.format, range(lines, lines + snares))]
    start = "on BeginTurn(player) {"
    rules = woods.RULES.replace(
        start, "\n".join([start, f"let lot be random from 0 to {len(ways) - 1}", *ways])
    )
    rules += "on Snare(action, player) { emit Reject(action: action, reason: 'No.') }"
    path = await path_of(visitor, rules=rules, files=swollen.album(), games=200, skill=False)
    granted(await last_slice(visitor, path))
    return await visitor.post(f"{path}/report")


async def report(stage: Stage) -> None:
    within = await _report_on_faults(stage.visitor(), 3)
    expect(f"{int(within.headers['content-length']) / 2**20:.0f} MiB", within, 200)
    for what, causes in (("One more fault", (4,)), ("Twelve, and twelve dead ends", (12, 12))):
        expect(what, await _report_on_faults(stage.visitor(), *causes), 422, "over 32 MiB")


ROWS = [games, jobs_of_a_table, slow_jobs, report, at_once]
