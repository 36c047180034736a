"""What the server answered, and whether that is what the manual promises."""

import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

QUICK_SECONDS = 10
"""Enough to start a worker on a busy machine."""
_GRANTED = (200, 201, 204, "ok", "accepted", "RespOk")


class Wrong(Exception):
    """The product does not do what the manual says."""


@dataclass(frozen=True, slots=True)
class Answer:
    """`code` is an HTTP status, a socket's close code, or the code of a refusal or a reply."""

    code: int | str
    words: str
    seconds: float
    body: Any = None
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def granted(self) -> bool:
        return self.code in _GRANTED


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Wrong(fault)


def granted(answer: Answer) -> Any:
    """Its body."""
    require(answer.granted, f"refused within the limit: {answer.code} {answer.words}")
    return answer.body


def expect(what: str, answer: Answer, code: int | str, words: str = "", after: float = 0) -> None:
    """It must come quickly, or for a time limit, quickly `after` so many seconds."""
    told = f"{what}: {answer.code} in {answer.seconds * 1000:,.0f} ms. {answer.words[:200]}"
    require(answer.code == code and words in answer.words, f"wanted {code} {words!r}; {told}")
    require(after - 1 <= answer.seconds <= after + QUICK_SECONDS, f"not in time; {told}")
    require(code != 429 or "retry-after" in answer.headers, f"no Retry-After; {told}")
    print(f"    {told}", flush=True)


async def first_refusal(
    attempt: Callable[[int], Awaitable[Answer]], at_once: int, per_second: float = 0
) -> Answer:
    """Repeats the attempt, which is given its number, and checks how many were granted."""
    began, done = time.monotonic(), 0
    while (answer := await attempt(done)).granted:
        done += 1
        most = at_once + per_second * (time.monotonic() - began)
        require(done <= most, f"{done} were granted, and the limit is {at_once}")
    require(done >= at_once, f"only {done} of {at_once} were granted: {answer.code} {answer.words}")
    return answer
