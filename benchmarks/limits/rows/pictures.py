"""Small pictures that declare huge sizes: by the command line, the API and a record."""

import asyncio
import base64
import json
import resource
import sys
import time
from pathlib import Path

from benchmarks.limits import swollen
from benchmarks.limits.stage import MOST_BYTES, Stage
from benchmarks.limits.verdicts import Answer, expect, require
from cardwright.table import Json
from tests.sheets import woods

TOO_LARGE = "20,000 by 20,000 pixels, and the limit is 4,096"


def record_with(picture: bytes) -> Json:
    record: Json = woods.woods().start(players=2, seed=0).record()
    url = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return record | {"files": record["files"] | {"fox.png": url}}


async def _command(*arguments: str | Path) -> Answer:
    began = time.monotonic()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "cardwright", *arguments),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    words = " ".join((await process.communicate())[0].decode().split())
    require("Traceback" not in words, words)
    return Answer(f"exit {process.returncode}", words, time.monotonic() - began)


async def commands(stage: Stage) -> None:
    rules, record = woods.lay_out(stage.folder / "woods"), stage.folder / "record.json"
    picture = swollen.pictures()["inner.svg"]
    rules.with_name("fox.png").write_bytes(picture)
    expect("check", await _command("check", rules), "exit 1", TOO_LARGE)
    record.write_text(json.dumps(record_with(picture)))
    exported = await _command("export", rules, "--out", stage.folder / "site")
    expect("export", exported, "exit 1", TOO_LARGE)
    expect("replay", await _command("replay", record), "exit 1", TOO_LARGE)


async def routes(stage: Stage) -> None:
    visitor = stage.visitor()
    for name, picture in swollen.pictures().items():
        record = record_with(picture)
        answers = {
            "the lab": await visitor.ask("POST", f"/api/lab/file?name={name}", picture),
            "a room": await visitor.post("/api/rooms", rules=woods.RULES, files=record["files"]),
            "a record": await visitor.ask("POST", "/api/replays", record),
        }
        for route, answer in answers.items():
            expect(f"{name} for {route}", answer, 422, TOO_LARGE)


ROWS = [commands, routes]
