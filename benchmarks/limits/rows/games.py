"""For everyone: how long a game and a room's log may grow."""

import asyncio

from benchmarks.limits import treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Line
from cardwright.room.log import Said
from cardwright.table import Json

_SECONDS_A_MESSAGE = 0.01


async def _walk_until_stopped(line: Line, most: int) -> Answer:
    for _ in range(most):
        granted(await line.play("walk"))
        if stop := await line.await_turn():
            return stop
        await asyncio.sleep(_SECONDS_A_MESSAGE)
    return Answer("ok", f"{most} moves were taken", 0)


async def _sit(stage: Stage, players: int = 1, **constants: int | str) -> Line:
    visitor = stage.visitor()
    return await treadmill.sit(visitor, await treadmill.open_table(visitor, players, **constants))


async def ids(stage: Stage) -> None:
    line = await _sit(stage)
    first = {"id": "first", "decision": line.latest["update"]["decision"]}
    granted(await line.play("walk", **first))
    await _walk_until_stopped(line, 255)
    expect("Sent again after 255", await line.play("walk", **first), "ok")
    await _walk_until_stopped(line, 1)
    expect("After 256", await line.play("walk", **first), "stale", "The table changed")


async def rejected_moves(stage: Stage) -> None:
    line = await _sit(stage)
    for _ in range(200):
        require((await line.play("beg")).code == "rejected", "the rules were not asked")
    expect("The 201st", await line.play("beg"), "not_offered", "Make another move")
    granted(await line.play("walk"))


async def bot_moves(stage: Stage) -> None:
    line = await _sit(stage, 2, botsDither="true")
    expect("Bots", await _walk_until_stopped(line, 1), "stop", "2,000 moves in a row")


async def commands(stage: Stage) -> None:
    stop = await _walk_until_stopped(await _sit(stage, 9), 10_000 // 9 + 1)
    expect("Commands", stop, "stop", "10,000 moves")


async def steps(stage: Stage) -> None:
    stop = await _walk_until_stopped(await _sit(stage, toil=200), 16)
    expect("Steps", stop, "stop", "100,000,000 steps")


async def _padded(stage: Stage, ticket: Json, length: int) -> Line:
    """A copy of the room with chat written into its log, which would take hours to say."""
    rooms, copy = stage.store.rooms, f"{ticket['room'][:-5]}{length}"
    saved, row = rooms.load(ticket["room"]), rooms.find(ticket["room"])
    assert saved and row
    entries = saved.entries + [Said("Ann", "Hello").to_json()] * (length - len(saved.entries))
    await asyncio.to_thread(rooms.create, copy, "nobody", saved.rules, entries, row.listing, ())
    return await stage.visitor().visit(copy, ticket["token"])


async def log(stage: Stage) -> None:
    visitor = stage.visitor()
    wanted = {"rules": treadmill.RULES, "opponents": "friends", "name": "Ann", "players": 1}
    ticket = granted(await visitor.post("/api/rooms", **wanted))
    host = await visitor.visit(**ticket)
    await host.send(type="start")
    granted(await host.until("update"))
    talker = await _padded(stage, ticket, 29_998)
    refusal = await first_refusal(lambda _: talker.ask("say", text="Hello"), 2)
    expect("Chat", refusal, "not_allowed", "Open a new one")
    granted(await talker.play("walk"))
    walker = await _padded(stage, ticket, 49_998)
    granted(await walker.until("update"))
    refusal = await first_refusal(lambda _: walker.play("walk"), 2)
    expect("Moves", refusal, "not_allowed", "Open a new one")


ROWS = [ids, rejected_moves, bot_moves, commands, steps, log]
