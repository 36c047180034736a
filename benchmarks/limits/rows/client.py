"""For each client: the counts and the rates."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.limits import treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Line


async def requests(stage: Stage) -> None:
    visitor = stage.visitor()
    wire = await visitor.wire()

    async def ask(_: int) -> Answer:
        wire.begin("GET", "/api/account")
        return await wire.answer()

    expect("Requests", await first_refusal(ask, 3000, 300), 429, "too many requests")
    require(stage.has_logged("requests"), "the log does not name the limit")
    for _ in range(100):
        lines = await asyncio.gather(*(visitor.visit(stage.bystander.room) for _ in range(20)))
        for line in lines:
            line.close()
        if refused := [line.greeting for line in lines if not line.greeting.granted]:
            return expect("Handshakes", refused[0], 1013, "too many requests")
        await first_refusal(ask, 0, 10**6)
    return require(False, "no handshake was refused")


async def open_requests(stage: Stage) -> None:
    visitor = stage.visitor()
    for _ in range(128):
        (await visitor.wire()).begin("POST", "/api/rooms", 100)
    granted(await visitor.ask("GET", "/api/games"))
    expect("The 129th", await visitor.post("/api/rooms"), 429, "requests under way")


async def large_open_requests(stage: Stage) -> None:
    """Three addresses each begin as many of the largest bodies as they may have requests."""
    filling, last = b" " * (7 * 2**20 - 1), []
    for visitor in [stage.visitor() for _ in range(3)]:
        for _ in range(128):
            wire = await visitor.wire()
            wire.begin("POST", "/api/rooms", len(filling) + 1)
            wire.write(filling)
            await wire.drain()
        last.append(await wire.answer())
    expect("Of one address", last[0], 429, "too many large requests")
    expect("Of all", last[2], 503, "all the large requests")
    expect("A small one meanwhile", await stage.visitor().post("/api/rooms", game="hearts"), 201)


async def sockets(stage: Stage) -> None:
    visitor = stage.visitor()
    rooms = [(await treadmill.open_table(visitor))["room"] for _ in range(5)]

    async def watch(number: int) -> Answer:
        return (await visitor.visit(rooms[number % 5])).greeting

    expect("The 257th", await first_refusal(watch, 256), 1013, "too many tables open")


async def _flood(lines: Sequence[Line], at_once: int, per_second: int) -> Answer:
    began, echoed = time.monotonic(), 0
    while True:
        for line in lines:
            for _ in range(10):
                await line.send(type="ping")
        for line in lines:
            for _ in range(10):
                if not (answer := await line.until("ping", "refusal")).granted:
                    # Each hello was a message too, and other sockets' echoes may be unread.
                    require(echoed >= at_once - 11 * len(lines), f"only {echoed} were taken")
                    return answer
                echoed += 1
        require(echoed <= at_once + per_second * (time.monotonic() - began), f"{echoed} were taken")


async def messages(stage: Stage) -> None:
    visitor = stage.visitor()
    ticket = await treadmill.open_table(visitor)
    line = await visitor.visit(**ticket)
    expect("On one socket", await _flood([line], 400, 100), "too_fast", "Wait a little")
    for _ in range(300):
        await line.send(type="ping")
    expect("Refused too often", await line.until(), 1008, "Too many messages")
    visitor = stage.visitor()
    lines = [await visitor.visit(**ticket) for _ in range(40)]
    expect("On forty sockets", await _flood(lines, 3000, 600), "too_fast", "Wait a little")


async def rooms(stage: Stage) -> None:
    visitor = stage.visitor()
    refusal = await first_refusal(lambda _: visitor.post("/api/tabletops", name="Ann"), 300, 1)
    expect("Rooms", refusal, 429, "opened too many tables")
    author, long = stage.visitor(), treadmill.RULES + "//" * (120 * 1024)
    refusal = await first_refusal(lambda _: author.post("/api/rooms", rules=long), 19, 1 / 8)
    expect("Rooms with 240 KiB of rules", refusal, 429, "opened too many tables")


async def lab_rooms(stage: Stage) -> None:
    visitor, lines = stage.visitor(), []

    async def open_one(_: int) -> Answer:
        if (answer := await visitor.post("/api/lab/rooms", rules=treadmill.RULES)).granted:
            lines.append(await visitor.visit(**answer.body))
        return answer

    expect("The 65th", await first_refusal(open_one, 64), 429, "Close one of its tabs")
    lines[0].close()
    await asyncio.sleep(1)
    expect("With one idle", await open_one(0), 201)


ROWS = [requests, open_requests, large_open_requests, sockets, messages, rooms, lab_rooms]
