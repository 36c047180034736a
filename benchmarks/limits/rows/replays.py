"""Uploading records, and the replays that are held."""

import asyncio
import json
from collections.abc import Sequence
from itertools import count

from benchmarks.limits import treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Visitor
from cardwright.table import Json

_REPLAYS = "/api/replays"
_blanks = count(1)


async def sizes(stage: Stage) -> None:
    short = treadmill.record(1)
    cases: dict[str, tuple[Json | bytes, int, str]] = {
        "The file": (b" " * (8 * 2**20 + 1), 413, "at most 8 MiB"),
        "Its JSON": (b"[" * 201 + b"]" * 201, 422, "nested too deeply"),
        "Its rules": (short | {"rules": " " * (2**18 + 1)}, 422, "256 KiB"),
        "Its commands": (short | {"commands": short["commands"] * 5001}, 422, "limit is 5,000"),
        "Its work": (treadmill.record(5, toil=200), 422, "30,000,000 steps"),
    }
    for what, (body, status, words) in cases.items():
        expect(what, await stage.visitor().ask("POST", _REPLAYS, body), status, words)


async def uploads(stage: Stage) -> None:
    record, visitors, wires = treadmill.record(1), [stage.visitor() for _ in range(4)], []

    async def stall(visitor: Visitor) -> None:
        for _ in range(2):
            wires.append(await visitor.wire())
            wires[-1].begin("POST", _REPLAYS, 8 * 2**20)
            wires[-1].write(b" " * (8 * 2**20 - 1))
            await wires[-1].drain()

    await stall(visitors[0])
    third = asyncio.create_task(visitors[0].ask("POST", _REPLAYS, record))
    for visitor in visitors[1:]:
        await stall(visitor)
    expect("The ninth", await stage.visitor().ask("POST", _REPLAYS, record), 503, "Try again")
    require(not third.done(), "an address's third upload did not wait")
    wires[0].close()
    granted(await third)
    print("    An address's third waited for its first")


async def _watch_until_refused(visitors: Sequence[Visitor], record: Json, most: int) -> Answer:
    async def watch(number: int) -> Answer:
        # The same bytes would be the same room.
        visitor, data = visitors[number % len(visitors)], json.dumps(record) + " " * next(_blanks)
        if (answer := await visitor.ask("POST", _REPLAYS, data.encode())).granted:
            await visitor.visit(**answer.body)
        return answer

    return await first_refusal(watch, most)


async def held_by_an_address(stage: Stage) -> None:
    refusal = await _watch_until_refused([stage.visitor()], treadmill.record(1), 32)
    expect("The 33rd", refusal, 429, "Close one of their tabs")
    refusal = await _watch_until_refused([stage.visitor()], treadmill.record(4, toil=200), 3)
    expect("The 4th of 26 million", refusal, 429, "Close one of their tabs")


async def held_by_the_server(stage: Stage) -> None:
    """The last row's are no longer watched, and must make way."""
    visitors = [stage.visitor() for _ in range(5)]
    refusal = await _watch_until_refused(visitors, treadmill.record(4, toil=200), 6)
    expect("The 7th of 26 million", refusal, 503, "Too many replays")
    refusal = await _watch_until_refused(visitors, treadmill.record(1), 128 - 6)
    expect("The 129th", refusal, 503, "Too many replays")


ROWS = [sizes, uploads, held_by_an_address, held_by_the_server]
