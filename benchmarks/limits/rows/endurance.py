"""The limits that take minutes to come to."""

import asyncio
import time

from benchmarks.crowd.nodes import processes, usage
from benchmarks.limits.rows.playtests import last_slice, path_of
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, granted, require
from benchmarks.limits.visitor import Line
from cardwright import catalog
from cardwright.table import Json

PATIENCE_SECONDS = 1800
_SECONDS_BETWEEN_SWEEPS = 30


def _workers_seconds(stage: Stage) -> float:
    return usage(processes([stage.node])[1:]).cpu_seconds


async def playtest(stage: Stage) -> None:
    visitor, rules = stage.visitor(), catalog.read_rules(catalog.locate("hearts"))
    options = {"deals": 1}
    path = await path_of(visitor, rules=rules, options=options, games=5000, bots=["search:32"])
    began, before = time.monotonic(), _workers_seconds(stage)
    progress = granted(await last_slice(visitor, path))
    spent, waited = _workers_seconds(stage) - before, time.monotonic() - began
    # The worker's own bookkeeping is not charged.
    require(299 <= spent <= 315, f"it was over after {spent:.0f} s of processor time")
    answer = await visitor.post(f"{path}/report")
    expect(f"The report, after {spent:.0f} s of processor time in {waited:.0f} s", answer, 200)
    reason, games = answer.body["cut_short"], answer.body["report"]["games"]
    require(reason == "time", f"it was cut short by {reason}")
    require(0 < progress["done"] <= games < 5000, f"it is on {games} games, after {progress}")
    print(f"    It is on {games:,} of 5,000 games")


def _was(stage: Stage, event: str, ticket: Json) -> bool:
    lines = (line for line in stage.log() if line["event"] == event)
    return any(ticket["room"].startswith(line["room"]) for line in lines)


async def _look(stage: Stage, ticket: Json) -> tuple[Line, Json]:
    """A new socket, and all that it is told of the game and the chat."""
    line = await stage.visitor().visit(**ticket)
    await line.send(type="ping")
    granted(await line.until("ping"))
    told = {kind: line.latest[kind] for kind in ("update", "chat") if kind in line.latest}
    if retold := line.latest.get("batches"):
        # It ends with the whole state. What comes before tells of the absence too.
        (state,) = retold["batches"][-1]["event_list"]
        told["state"] = state | {"seconds_elapsed": None}
    return line, told


async def _leave_and_return(
    stage: Stage, what: str, ticket: Json, player: Line
) -> tuple[Line, Json, Json]:
    witness, before = await _look(stage, ticket)
    player.close()
    witness.close()
    left = time.monotonic()
    while not _was(stage, "room_released", ticket):
        require(time.monotonic() - left < 305 + _SECONDS_BETWEEN_SWEEPS, f"{what} is in memory")
        await asyncio.sleep(1)
    seconds = time.monotonic() - left
    require(seconds >= 300, f"{what} left memory after {seconds:.0f} s")
    line, after = await _look(stage, ticket)
    require(_was(stage, "room_loaded", ticket), f"{what} was not loaded again")
    expect(f"{what} left memory after {seconds:.0f} s. Coming back", line.greeting, "ok")
    return line, before, after


async def _idle_hearts(stage: Stage) -> None:
    visitor = stage.visitor()
    wanted = {"game": "hearts", "opponents": "friends", "name": "Ann", "level": "easy"}
    ticket = granted(await visitor.post("/api/rooms", options={"passing": False}, **wanted))
    line = await visitor.visit(**ticket)
    granted(await line.ask("say", text="Back soon"))
    await line.send(type="start")
    granted(await line.until("update"))
    for _ in range(5):
        granted(await _play_a_card(line))
    await line.await_turn()
    line, before, after = await _leave_and_return(stage, "Hearts", ticket, line)
    require(after == before, f"Hearts came back as {after}, and was {before}")
    granted(await _play_a_card(line))


async def _play_a_card(line: Line) -> Answer:
    await line.await_turn()
    offers = line.latest["update"]["view"]["offers"]
    (offer,) = (each for each in offers if each["action"] == "play")
    return await line.play("play", offer["cards"][:1])


async def _idle_tabletop(stage: Stage) -> None:
    visitor, draw = stage.visitor(), {"type": "DRAW_CARDS", "number": 7}
    deck = "".join(f"1 Card {number}\n" for number in range(60))
    ticket = granted(await visitor.post("/api/tabletops", name="Ann", max_players=1, deck=deck))
    line = await visitor.visit(**ticket)
    commands = [{"type": "GAME_SAY", "message": "Back soon"}, draw, {"type": "SHUFFLE"}]
    granted(await line.ask("commands", commands=commands))
    line, before, after = await _leave_and_return(stage, "A tabletop", ticket, line)
    require(after == before, f"the tabletop came back as {after}, and was {before}")
    granted(await line.ask("commands", id="next", commands=[draw]))


async def idle_rooms(stage: Stage) -> None:
    await asyncio.gather(_idle_hearts(stage), _idle_tabletop(stage))
    require(not _was(stage, "room_released", {"room": stage.bystander.room}), "one in use left")


ROWS = [playtest, idle_rooms]
