"""A playtest of a visitor's rules. It lives in a worker, and moves on only when it is asked to."""

import threading
import time
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field

from cardwright.engines.cards.game import CardGame
from cardwright.playtest import Job, Plan, page
from cardwright.playtest.batch import Played, playing
from cardwright.room.seeds import read_seed
from cardwright.table import Scalar
from cardwright.table.plain import Plain, json_text

MAX_GAMES = 5_000
MAX_SECONDS = 300
"""Of processor time, in all."""
MAX_REPORT_BYTES = 32 * 2**20
SLICE_SECONDS = 0.5
BOTS = ("random", "quick", "search:32")
"""A visitor's Python is never loaded. A longer search might get its worker killed over one move."""

_WINDING_UP_SECONDS = 2
# A browser tells its worker only the time of day.
_processor_time = getattr(time, "thread_time", time.monotonic)


@dataclass(frozen=True, slots=True)
class PlaytestOrder:
    rules: str
    name: str = "untitled"
    games: int = 200
    players: int | None = None
    bots: tuple[str, ...] = ()
    seed: int | str = 0
    options: Mapping[str, Scalar] = field(default_factory=dict)
    vary: str | None = None
    values: tuple[Scalar, ...] = ()
    skill: bool = True
    files: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Progress(Plain):
    """In deals, of which the first `games` are those asked for and the rest measure skill."""

    done: int
    total: int
    games: int
    over: bool


class Playtest:
    def __init__(self, order: PlaytestOrder, seconds: float = MAX_SECONDS) -> None:
        """Raises `RulesError` and `ValueError`."""
        if not 1 <= order.games <= MAX_GAMES:
            raise ValueError(f"the lab plays from 1 to {MAX_GAMES:,} games, not {order.games:,}")
        for name in order.bots:
            if name not in BOTS:
                raise ValueError(f"the lab's bots are {', '.join(BOTS)}, not {name[:40]!r}")
        plan = Plan(
            CardGame(order.rules, order.name[:80], "<rules>", order.options, order.files),
            games=order.games,
            players=order.players,
            bots=order.bots,
            seed=read_seed(order.seed) or 0,
            vary=order.vary,
            values=order.values,
            skill_games=None if order.skill else 0,
        )
        self._job, self._games = Job(plan), plan.whole_cycles(plan.games)
        self._batch: Generator[None, None, Played] | None = None
        self._seconds_left = seconds
        # A worker runs its jobs on several threads.
        self._busy = threading.Lock()

    def progress(self) -> Progress:
        job = self._job
        over = job.done == job.total or self._seconds_left <= 0
        return Progress(job.done, job.total, self._games, over)

    def advance(self) -> Progress:
        with self._busy:
            if self._seconds_left > 0:
                self._play(SLICE_SECONDS)
            return self.progress()

    def conclude(self) -> bytes:
        """The report on the games so far, as the route's JSON. Raises `ValueError`."""
        with self._busy:
            job = self._job
            cut, out_of_time = job.done < job.total, self._seconds_left <= 0
            if cut and job.done < self._games:
                # So that each bot has had each seat as often, if that can be had quickly.
                job.wind_up()
                self._play(_WINDING_UP_SECONDS)
            if not job.done:
                raise ValueError("no game had ended yet, so there is nothing to report")
            report = job.report()
        # Each record is there as JSON and again in the page. Writing them all may take gigabytes.
        examples = (each for trouble in report.evidence.troubles for each in trouble.examples)
        _check_report_size(2 * sum(each.least_size for each in examples))
        answer = {
            "cut_short": ("time" if out_of_time else "stop") if cut else None,
            "report": report.to_json(),
            "body": page.body(report, downloads=False),
            "page": page.render_html(report),
        }
        data = json_text(answer).encode()
        _check_report_size(len(data))
        return data

    def _play(self, seconds: float) -> None:
        began, deadline = _processor_time(), time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self._batch is None:
                if (batch := self._job.take()) is None:
                    break
                self._batch = playing(batch)
            try:
                next(self._batch)
            except StopIteration as end:
                self._job.add(end.value)
                self._batch = None
        self._seconds_left -= _processor_time() - began


def _check_report_size(size: int) -> None:
    if size > MAX_REPORT_BYTES:
        limit = f"{MAX_REPORT_BYTES // 2**20} MiB"
        raise ValueError(f"the report is over {limit}; make it with `cardwright playtest`")
