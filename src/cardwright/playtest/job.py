"""Handing out batches, and gathering what comes back."""

from collections.abc import Callable
from typing import Literal, Protocol

from cardwright.playtest.batch import Batch, Played, play_batch
from cardwright.playtest.failures import Failure
from cardwright.playtest.plan import Plan
from cardwright.playtest.report import Report, report
from cardwright.playtest.skill_sample import PILOT_DEALS, usual_deals
from cardwright.playtest.tally import Tally

ATTEMPTS = 4
"""A batch that has lost this many workers is taken to be what kills them."""

_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 250


class CrewError(Exception):
    """The workers cannot do the job. The message is complete."""


class Crew(Protocol):
    """Workers. A batch whose worker is lost is played again by another."""

    def has_room(self) -> bool: ...

    def send(self, batch: Batch) -> None: ...

    def receive(self) -> Played:
        """Wait for any batch. Raises `BotError` or `CrewError`."""


def deadly(batch: Batch) -> CrewError:
    return CrewError(
        f"{ATTEMPTS} workers in a row died in or soon after game {batch.numbers.start + 1:,}; "
        "a bot may be ending its process, or running out of memory"
    )


class Job:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.tally = Tally()
        self.done = 0
        self._wanted: dict[Literal["game", "skill"], int] = {
            "game": plan.whole_cycles(plan.games),
            "skill": usual_deals(plan) if plan.skill_games is None else plan.skill_games,
        }
        self._piloting = plan.skill_games is None
        self._taken = dict.fromkeys(self._wanted, 0)
        self._sizes = dict.fromkeys(self._wanted, 1)

    @property
    def total(self) -> int:
        """Deals, the skill sample's included. It falls if that proves costly."""
        return sum(self._wanted.values())

    def take(self) -> Batch | None:
        """None if all are out, or the rest must wait for those that are."""
        for sample, wanted in self._wanted.items():
            if sample == "skill" and self._piloting:
                wanted = min(wanted, PILOT_DEALS)
            if (start := self._taken[sample]) < wanted:
                self._taken[sample] = min(start + self._sizes[sample], wanted)
                return Batch(self.plan, sample, range(start, self._taken[sample]))
        return None

    def add(self, played: Played) -> None:
        self.tally.merge(played.tally)
        self.done += played.games
        if self._piloting and self.tally.skill_deals == PILOT_DEALS:
            affordable = usual_deals(self.plan, self.tally.skill_effort)
            self._wanted["skill"], self._piloting = min(self._wanted["skill"], affordable), False
        fitting = int(played.games * _BATCH_SECONDS / max(played.seconds, 1e-6))
        self._sizes[played.sample] = max(1, min(fitting, 4 * played.games, _LARGEST_BATCH))

    def wind_up(self) -> None:
        """Hand out no more than completes the cycle of seats."""
        games = self.plan.whole_cycles(max(self._taken["game"], 1))
        self._wanted = {"game": games, "skill": self._taken["skill"]}

    def report(self) -> Report:
        return report(self.plan, self.tally)


class _ThisProcess:
    def __init__(self) -> None:
        self._batches: list[Batch] = []

    def has_room(self) -> bool:
        return not self._batches

    def send(self, batch: Batch) -> None:
        self._batches.append(batch)

    def receive(self) -> Played:
        return play_batch(self._batches.pop())


def run(
    plan: Plan,
    crew: Crew | None = None,
    *,
    progress: Callable[[int, int], object] = lambda done, total: None,
    on_failure: Callable[[Failure], object] = lambda failure: None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Report:
    """Play the plan, in this process unless given a crew. Raises `BotError` or `CrewError`."""
    job, crew = Job(plan), crew or _ThisProcess()
    while job.done < job.total:
        progress(job.done, job.total)
        while crew.has_room() and (batch := job.take()):
            crew.send(batch)
        played = crew.receive()
        job.add(played)
        for failure in played.failures:
            on_failure(failure)
        if out_of_time():
            job.wind_up()
    progress(job.done, job.total)
    return job.report()
