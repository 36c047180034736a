"""What a person is told in a page: the lab's import, and the refusals of requests and sockets."""

import asyncio
import json
from functools import partial

from benchmarks.limits import swollen, treadmill
from benchmarks.limits.rows.pictures import TOO_LARGE, record_with
from benchmarks.limits.stage import Stage
from benchmarks.limits.tab import tab
from benchmarks.limits.verdicts import first_refusal, granted
from tests.sheets import woods


async def _import(stage: Stage, files: dict[str, tuple[bytes, str]]) -> None:
    def bring() -> None:
        with tab(stage, stage.visitor().address) as lab:
            for name, (content, words) in files.items():
                lab.open("/lab")
                lab.page.locator(".table").wait_for()
                lab.expect(name, lab.choose(name, content), words)

    await asyncio.to_thread(bring)


async def zips(stage: Stage) -> None:
    def make() -> dict[str, tuple[bytes, str]]:
        many = {f"{number}.csv": b"" for number in range(1001)}
        return {
            "long.zip": (bytes(2**26 + 1), "too large"),
            "swells.zip": (swollen.archive({"a.csv": bytes(2**26 + 1)}), "more than 64 MiB"),
            "many.zip": (swollen.archive(many), "the limit is 1,000"),
            "lies-once.zip": (swollen.understated(1, 4000), "is damaged"),
            "lies-often.zip": (swollen.understated(100, 40), "is damaged"),
        }

    await _import(stage, await asyncio.to_thread(make))


async def pictures(stage: Stage) -> None:
    small = swollen.pictures()
    game = {"a.ges": woods.RULES.encode(), "huge.png": swollen.png(padding=2**22)}
    files = {name: (content, TOO_LARGE) for name, content in small.items()}
    files["photograph.png"] = swollen.png(padding=2**18), "20,000 by 20,000 pixels"
    files["photograph.zip"] = swollen.archive(game), "20,000 by 20,000 pixels"
    unused = record_with(b"") | {
        "files": woods.FILES | {"a.svg": woods.url("svg+xml", small["inner.svg"])}
    }
    files["record.json"] = json.dumps(unused).encode(), TOO_LARGE
    await _import(stage, files)


async def _visit(stage: Stage, address: str, paths: dict[str, str], words: str) -> None:
    def look() -> None:
        with tab(stage, address) as visitor:
            for what, path in paths.items():
                visitor.expect(what, partial(visitor.open, path), words)

    await asyncio.to_thread(look)


async def crowded_tables(stage: Stage) -> None:
    visitor, paths = stage.visitor(), {}
    for what, path, wanted in (
        ("A table for friends", "/api/rooms", {"game": "hearts", "opponents": "friends"}),
        ("A tabletop", "/api/tabletops", {}),
    ):
        room = granted(await visitor.post(path, name="Ann", **wanted))["room"]
        paths[what] = f"/tables/{room}"
        for _ in range(64):
            await visitor.visit(room)
    await _visit(stage, stage.visitor().address, paths, "too crowded")


async def too_many_sockets(stage: Stage) -> None:
    visitor = stage.visitor()
    rooms = [(await treadmill.open_table(visitor))["room"] for _ in range(4)]
    for number in range(256):
        await visitor.visit(rooms[number % 4])
    paths = {"A game against bots": "/games/hearts", "The lab": "/lab"}
    await _visit(stage, visitor.address, paths, "too many tables open")


async def too_many_rooms(stage: Stage) -> None:
    """Long rules leave the address in debt for some seconds."""
    visitor, long = stage.visitor(), treadmill.RULES + "//" * (120 * 1024)
    await first_refusal(lambda _: visitor.post("/api/tabletops", name="Ann"), 300, 1)
    await asyncio.sleep(1.5)
    granted(await visitor.post("/api/rooms", rules=long))
    paths = {"A game against bots": "/games/hearts"}
    await _visit(stage, visitor.address, paths, "opened too many tables")


ROWS = [zips, pictures, crowded_tables, too_many_sockets, too_many_rooms]
