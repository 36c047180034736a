"""Tables and records of treadmill.ges."""

import re
from pathlib import Path

import cardwright
from benchmarks.limits.verdicts import granted
from benchmarks.limits.visitor import Line, Visitor
from cardwright.table import Json

RULES = Path(__file__).with_suffix(".ges").read_text("utf-8")


def rules(text: str = RULES, /, **constants: int | str) -> str:
    for name, value in constants.items():
        text = re.sub(rf"(constant \${name} be ).*", rf"\g<1>{value}", text)
    return text


def record(moves: int, **constants: int | str) -> Json:
    match = cardwright.load_source(rules(**constants)).start(players=1, seed=0)
    for _ in range(moves):
        match.play(0, cardwright.Choice("walk"))
    return match.record()


async def open_table(visitor: Visitor, players: int = 1, **constants: int | str) -> Json:
    wanted = {"rules": rules(**constants), "players": players, "level": "easy"}
    ticket: Json = granted(await visitor.post("/api/rooms", **wanted))
    return ticket


async def sit(visitor: Visitor, ticket: Json) -> Line:
    line = await visitor.visit(**ticket)
    granted(await line.until("update"))
    return line
