"""What the rule editor asks of the server, and is told."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from cardwright.table.plain import Plain

Tone = Literal["good", "warning", "error"]


@dataclass(frozen=True, slots=True)
class Script:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class PracticeOrder:
    """A table against bots, with these rules adopted in this order, and open."""

    rules: tuple[Script, ...]
    players: int | None = None
    seed: int | str | None = None


@dataclass(frozen=True, slots=True)
class CheckOrder:
    text: str


@dataclass(frozen=True, slots=True)
class TrialOrder:
    text: str
    players: int | None = None


@dataclass(frozen=True, slots=True)
class TrialError:
    """Why the rule was suspended, and in how many rounds. Not every failure has a line."""

    line: int | None
    message: str
    rounds: int


@dataclass(frozen=True, slots=True)
class TrialFigures:
    """Each of the `rounds` is counted once: in a seat's `wins`, in `voids` or in `errors`.

    `voids` are by their cause. The rule changed something in `changes` of its `runs`, and so in
    `rounds_changed` rounds. `turns` is the mean over the rounds that were won.
    """

    rounds: int
    wins: tuple[int, ...]
    voids: Mapping[str, int]
    runs: int
    changes: int
    rounds_changed: int
    turns: float | None
    errors: tuple[TrialError, ...]


@dataclass(frozen=True, slots=True)
class TrialPoint:
    """One thing that a trial shows: in a few words, and then in a sentence or two."""

    topic: Literal["Errors", "Effect", "Length", "Winning"]
    tone: Tone
    headline: str
    words: str


@dataclass(frozen=True, slots=True)
class TrialReport(Plain):
    """`summary` says what was played, and why if that was fewer rounds than `planned`."""

    planned: int
    players: int
    rule: TrialFigures
    standard: TrialFigures
    summary: str
    points: tuple[TrialPoint, ...]
