"""Tables for friends."""

import asyncio

from benchmarks.limits.stage import Stage
from benchmarks.limits.tab import tab
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Line
from cardwright.table import Json


async def _open(stage: Stage) -> Json:
    wanted = {"game": "hearts", "opponents": "friends", "name": "Ann"}
    ticket: Json = granted(await stage.visitor().post("/api/rooms", **wanted))
    return ticket


async def _arrive(stage: Stage, room: str, token: str | None = None) -> Line:
    line = await stage.visitor().visit(room, token)
    granted(await line.until("chat"))
    return line


async def _join(line: Line, name: str, *, sit: bool = False) -> Answer:
    await line.send(type="join", name=name, sit=sit)
    await line.send(type="ping")
    answer = await line.until("refusal", "ping")
    if not answer.granted:
        await line.until("ping")
    return answer


async def names(stage: Stage) -> None:
    line = await _arrive(stage, (await _open(stage))["room"])
    expect("Too long", await _join(line, "x" * 25), "not_allowed", "1 to 24 characters")
    expect("Like another", await _join(line, "ANN"), "not_allowed", "already called")


async def chat(stage: Stage) -> None:
    ticket = await _open(stage)
    host = await _arrive(stage, **ticket)
    expect("Too long", await host.ask("say", text="x" * 501), "not_allowed", "1 to 500 characters")
    refusal = await first_refusal(lambda _: host.ask("say", text="x" * 500), 4, 0.5)
    expect("Too often", refusal, "too_fast", "Wait a little")
    gallery = [await _arrive(stage, ticket["room"]) for _ in range(8)]
    for number, line in enumerate(gallery):
        granted(await _join(line, f"Bo {number}"))
    refusal = await first_refusal(lambda n: gallery[n % 8].ask("say", text="Hello"), 5, 0.5)
    expect("Spectators", refusal, "too_fast", "Wait a little")


async def chat_kept(stage: Stage) -> None:
    """A page watches five people say 110 lines, and is then loaded again."""
    ticket, loop = await _open(stage), asyncio.get_running_loop()
    speakers = [await _arrive(stage, **ticket)]
    for number in range(4):
        speakers.append(await _arrive(stage, ticket["room"]))
        granted(await _join(speakers[-1], f"Bo {number}", sit=number < 3))
    said = [f"Line {number}." for number in range(110)]

    async def talk() -> None:
        for number, text in enumerate(said):
            granted(await speakers[number % 5].ask("say", text=text))
            await asyncio.sleep(0.4)

    def watch() -> None:
        with tab(stage, stage.visitor().address) as onlooker:
            page = onlooker.page
            onlooker.open(f"/tables/{ticket['room']}")
            page.locator(".remarks").wait_for()
            asyncio.run_coroutine_threadsafe(talk(), loop).result()
            for what in ("As they were said", "After a reload"):
                page.get_by_text(said[-1]).wait_for()
                shown = [
                    line.partition("Line")[2]
                    for line in page.locator(".remarks p").all_text_contents()
                ]
                wanted = [line.removeprefix("Line") for line in said[-100:]]
                require(shown == wanted, f"{len(shown)} lines are shown, from {shown[0]!r}")
                print(f"    {what}: the latest 100 of 110 lines")
                page.reload()

    await asyncio.to_thread(watch)
    sent = (await _arrive(stage, ticket["room"])).latest["chat"]["remarks"]
    require([each["text"] for each in sent] == said[-100:], f"a newcomer was sent {len(sent)}")


async def joining(stage: Stage) -> None:
    room = (await _open(stage))["room"]
    stranger = await _arrive(stage, room)

    async def ask(line: Line) -> Answer:
        answer = await _join(line, "Ann")
        return Answer("ok", "", 0) if answer.code == "not_allowed" else answer

    expect("One address", await first_refusal(lambda _: ask(stranger), 30, 1 / 4), "too_fast")
    expect("A friend meanwhile", await _join(await _arrive(stage, room), "Bo", sit=True), "ok")


ROWS = [names, chat, chat_kept, joining]
