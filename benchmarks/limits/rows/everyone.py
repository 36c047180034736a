"""For everyone: requests, frames and sockets."""

import asyncio
import time

from benchmarks.limits import swollen, treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Line
from cardwright.table.plain import json_text
from tests.sheets import woods

_LOOKS_A_MEBIBYTE = 12
"""About, at a table with 512 cards face up."""


async def dawdling(stage: Stage) -> None:
    visitor = stage.visitor()
    headers, body, record = [await visitor.wire() for _ in range(3)]
    headers.write(b"GET / HTTP/1.1\r\n")
    body.begin("POST", "/api/rooms", 100)
    record.begin("POST", "/api/replays", 100)
    silent = await visitor.dial(stage.bystander.room)
    answers = await asyncio.gather(headers.answer(), silent.until(), body.answer(), record.answer())
    expect("Headers", answers[0], "dropped", after=10)
    expect("Hello", answers[1], 1008, "No hello", after=10)
    expect("A body", answers[2], 408, "over 60 seconds", after=60)
    expect("A record", answers[3], 408, "over 60 seconds", after=60)


async def sizes(stage: Stage) -> None:
    visitor = stage.visitor()
    for path, most in (("/api/tabletops", 2**14), ("/api/rooms", 7 * 2**20)):
        expect(path, await visitor.ask("POST", path, b" " * (most + 1)), 413, "larger than")
    expect("Values", await visitor.post("/api/rooms", seed=[0] * 200_000), 400, "200,000 values")
    line = await treadmill.sit(visitor, await treadmill.open_table(visitor))
    expect("A message", await line.play("x" * 2**14), "malformed", "larger than")
    expect("An id", await line.play("walk", id="x" * 65), "malformed", "64 characters")
    expect("A frame", await line.play("x" * 2**16), 1009)


async def _stop_reading(stage: Stage, mebibytes: int) -> Line:
    visitor = stage.visitor()
    line = await treadmill.sit(visitor, await treadmill.open_table(visitor, cards=512))
    for _ in range(mebibytes * _LOOKS_A_MEBIBYTE):
        await line.send(type="look", seat=0)
    await line.send(type="ping")
    return line


async def _hung_up(stage: Stage, event: str) -> float:
    began = time.monotonic()
    while not any(each["event"] == event for each in stage.log()):
        await asyncio.sleep(0.5)
    return time.monotonic() - began


async def unread_frames(stage: Stage) -> None:
    line = await _stop_reading(stage, 20)
    await _hung_up(stage, "socket")
    answer = await line.until("ping")
    require(not answer.granted, "all of 20 MiB was kept for a socket that did not read")
    print(f"    20 MiB unread: {answer.code}")


async def unread_for_long(stage: Stage) -> None:
    line = await _stop_reading(stage, 8)
    seconds = await _hung_up(stage, "stuck")
    require(25 <= seconds <= 45, f"it was dropped after {seconds:.0f} s")
    require(not (await line.until("ping")).granted, "the connection outlived its dropping")
    print(f"    Nothing read: dropped after {seconds:.0f} s")


async def unread_by_many(stage: Stage) -> None:
    visitor = stage.visitor()
    ticket = await treadmill.open_table(visitor, cards=512)
    idlers = [await visitor.visit(ticket["room"]) for _ in range(60)]
    player = await treadmill.sit(stage.visitor(), ticket)
    for idler in idlers:
        idler.stop_reading()
    sent = 0
    while not any(each["event"] == "socket" for each in stage.log()):
        granted(await player.play("walk"))
        sent += len(json_text(player.latest["update"]))
        require(sent < 8 * 2**20, "none was dropped before it came to its own limit")
    granted(await player.play("walk"))
    print(f"    Of 60 who read nothing, the first was dropped at {sent / 2**20:.1f} MiB each")


async def unread_answers(stage: Stage) -> None:
    """A game's pictures come in one answer, or in one frame, which is past any outbox."""
    wanted = {"rules": woods.RULES, "files": swollen.album()}
    ticket = granted(await stage.visitor().post("/api/rooms", **wanted))
    visitor, path = stage.visitor(), f"/api/rooms/{ticket['room']}/rules"
    for _ in range(600):
        (await visitor.wire()).begin("GET", path)
    granted(await visitor.ask("GET", path))
    require(any(each["event"] == "stuck" for each in stage.log()), "none was dropped")
    print("    Of 600 answers of 4 MB that were not read, some were dropped")
    for _ in range(120):
        line = await visitor.dial(ticket["room"])
        line.stop_reading()
        await line.send(type="hello", token=ticket["token"])
    granted((await stage.visitor().visit(**ticket)).greeting)
    print("    After 120 sockets that read no welcome, a player got one")


async def sockets_in_a_room(stage: Stage) -> None:
    visitor = stage.visitor()
    ticket = await treadmill.open_table(visitor)

    async def come(token: str | None) -> Answer:
        return (await visitor.visit(ticket["room"], token)).greeting

    expect("Onlookers", await first_refusal(lambda _: come(None), 64), 1013, "crowded")
    expect("The seated", await first_refusal(lambda _: come(ticket["token"]), 64), 1013, "crowded")


ROWS = [
    dawdling,
    sizes,
    unread_frames,
    unread_for_long,
    unread_by_many,
    unread_answers,
    sockets_in_a_room,
]
