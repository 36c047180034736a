"""Accounts."""

import asyncio

from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Visitor

_TOO_MANY = "too many wrong passwords. Try again in"


async def _guess(visitor: Visitor, name: str) -> Answer:
    """Granted if it was so much as looked at."""
    answer = await visitor.enter("sign-in", name, "not the password")
    return Answer("ok", "", answer.seconds) if answer.code == 401 else answer


async def wrong_passwords(stage: Stage) -> None:
    owner, stranger = stage.visitor(), stage.visitor()
    granted(await owner.enter("sign-up", "Ann"))
    refusal = await first_refusal(lambda _: _guess(stranger, "Ann"), 5, 1 / 60)
    expect("One name, one address", refusal, 429, _TOO_MANY)
    refusal = await first_refusal(lambda _: _guess(stage.visitor(), "Ann"), 20 - 5, 1 / 20)
    expect("One name, many addresses", refusal, 429, _TOO_MANY)
    expect("Its owner meanwhile", await owner.enter("sign-in", "Ann"), 200)
    stranger = stage.visitor()
    refusal = await first_refusal(lambda number: _guess(stranger, f"Bo {number}"), 30, 1 / 10)
    expect("Many names, one address", refusal, 429, _TOO_MANY)


async def sign_ups(stage: Stage) -> None:
    visitor = stage.visitor()
    refusal = await first_refusal(lambda number: visitor.enter("sign-up", f"Cy {number}"), 30)
    expect("The 31st", refusal, 429, "Try again in 5 minutes")


async def sessions(stage: Stage) -> None:
    devices = [stage.visitor() for _ in range(21)]
    for device in devices:
        granted(await device.enter("sign-up" if device is devices[0] else "sign-in", "Di"))
    known = [bool(granted(await each.ask("GET", "/api/account"))["account"]) for each in devices]
    require(known == [False] + [True] * 20, f"the sessions that last are {known}")
    print("    The 21st ended the oldest, and no other")


async def hashing(stage: Stage) -> None:
    answers = await asyncio.gather(*(_guess(stage.visitor(), f"Ed {n}") for n in range(60)))
    refused = [answer for answer in answers if not answer.granted]
    require(0 < len(refused) <= 60 - 32, f"{len(refused)} of 60 were refused")
    expect("Sixty at once", refused[0], 503, "Try again in a few seconds")


ROWS = [wrong_passwords, sign_ups, sessions, hashing]
