"""Playtests in the lab."""

import asyncio
from functools import partial

from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted
from benchmarks.limits.visitor import Visitor
from cardwright import catalog

_PLAYTESTS = "/api/lab/playtests"


async def _begin(visitor: Visitor, _: int = 0, games: int = 5000) -> Answer:
    return await visitor.post(_PLAYTESTS, rules=catalog.starter(), games=games)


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


ROWS = [games, at_once]
