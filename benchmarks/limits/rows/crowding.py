"""For everyone: the rooms that a server holds."""

import asyncio

from benchmarks.limits import treadmill
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal
from benchmarks.limits.visitor import Line


class _Crowd:
    """Each room that it opens is kept in use. No address comes to a limit of its own."""

    def __init__(self, stage: Stage, path: str, **wanted: str) -> None:
        self.lines: list[Line] = []
        self._visitors = [stage.visitor() for _ in range(10)]
        self._path, self._wanted = path, wanted

    async def open_room(self, number: int) -> Answer:
        visitor = self._visitors[number % 10]
        if (answer := await visitor.post(self._path, **self._wanted)).granted:
            self.lines.append(await visitor.visit(**answer.body))
        return answer


async def stored_rooms(stage: Stage) -> None:
    crowd = _Crowd(stage, "/api/rooms", game="hearts", opponents="friends", name="Ann")
    # The bystanders have one.
    expect("The 2,001st", await first_refusal(crowd.open_room, 1999), 503, "Every table")
    crowd.lines[0].close()
    await asyncio.sleep(11)
    expect("With one empty for 10 s", await crowd.open_room(0), 201)


async def lab_rooms(stage: Stage) -> None:
    crowd = _Crowd(stage, "/api/lab/rooms", rules=treadmill.RULES)
    expect("The 251st", await first_refusal(crowd.open_room, 250), 503, "Every table in the lab")
    crowd.lines[0].close()
    await asyncio.sleep(121)
    expect("With one empty for 2 minutes", await crowd.open_room(0), 201)


ROWS = [stored_rooms, lab_rooms]
