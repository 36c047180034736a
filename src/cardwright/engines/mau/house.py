"""The house rules of a match: which stand, and running them one after another.

Whether a script finishes in time is no part of the seed. Each failure is therefore noted for the
record, by the number of its run within the command, and a repeated command skips that run.
"""

import hashlib
import struct
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import count, takewhile
from typing import Self

from cardwright.engines.mau.outside import Outside
from cardwright.engines.mau.rule import Rule
from cardwright.engines.mau.scripting import (
    COMMAND_SECONDS,
    MATCH_SECONDS,
    PATIENCE,
    RUN_SECONDS,
    USUAL_RUN_SECONDS,
    Failure,
    Job,
    Ran,
    Runner,
)
from cardwright.errors import RecordError
from cardwright.table import Json

MAX_RULES = 24
MAX_TEXT_LENGTH = 64 * 2**10
"""Of all the rules in force. Past either limit, a new rule repeals the oldest."""

_OVER_BUDGET = Failure(f"its runs for one move took over {COMMAND_SECONDS * 1000:g} ms", None)
_ALWAYS_SLOW = Failure(f"it takes well over {USUAL_RUN_SECONDS * 1000:g} ms a run", None)


@dataclass(frozen=True, slots=True)
class Adopted:
    """`number` is what the table calls it. It counts from 1, and again after a reset."""

    rule: Rule
    number: int
    seat: int | None
    starts: bool
    suspension: Failure | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """How a rule has fared. A run `changed` something if it touched more than `memory`."""

    rule: Rule
    runs: int
    changed: int
    suspension: Failure | None


class House:
    def __init__(self, runner: Runner, secret: str) -> None:
        """Scripts' random numbers come from `secret`, and tell nothing of it."""
        self.rules: tuple[Adopted, ...] = ()
        self.repealed: tuple[Adopted, ...] = ()
        self.secret = secret
        self.total_runs = 0
        self._runner = runner
        self._runs: Counter[int] = Counter()
        self._changed: Counter[int] = Counter()
        self._spent: dict[int, float] = {}
        self.begin(None)

    def fork(self) -> Self:
        twin = copy(self)
        twin._runs, twin._changed = self._runs.copy(), self._changed.copy()
        twin._spent = self._spent.copy()
        return twin

    def begin(self, earlier: Outside | None) -> None:
        """A command begins. One that is being repeated goes as it did `earlier`."""
        self.earlier = earlier
        self.outside = Outside()
        self.seconds = 0.0
        self._spent_before = self._spent.copy()
        self.newly_suspended: list[Adopted] = []
        self._first_run = self.total_runs

    @property
    def tallies(self) -> list[Tally]:
        return [
            Tally(each.rule, self._runs[each.number], self._changed[each.number], each.suspension)
            for each in self.rules
        ]

    def chance(self, occasion: str) -> bytes:
        return hashlib.sha256(f"{self.secret}/{occasion}".encode()).digest()

    def adopt(self, rule: Rule, seat: int | None) -> tuple[Adopted, ...]:
        """Returns the rules that made room for it."""
        number = self.rules[-1].number + 1 if self.rules else 1
        rules = (*self.rules, Adopted(rule, number, seat, rule.starts))
        gone = max(len(rules) - MAX_RULES, 0)
        while sum(len(each.rule.text) for each in rules[gone:]) > MAX_TEXT_LENGTH:
            gone += 1
        self.rules = rules[gone:]
        self.repealed = (*self.repealed, *rules[:gone])[-MAX_RULES:]
        return rules[:gone]

    def reset(self) -> None:
        self.repealed, self.rules = (*self.repealed, *self.rules)[-MAX_RULES:], ()
        self._runs, self._changed, self._spent, self._spent_before = Counter(), Counter(), {}, {}

    def in_force(self, *, starts: bool) -> Iterator[int]:
        for index, each in enumerate(self.rules):
            if each.starts == starts and each.suspension is None:
                yield index

    def suspend(self, index: int, failure: Failure) -> None:
        suspended = replace(self.rules[index], suspension=failure)
        self.rules = (*self.rules[:index], suspended, *self.rules[index + 1 :])
        self.newly_suspended.append(suspended)

    def run(self, state: Json, *, starts: bool) -> Iterator[Json]:
        """What each rule changes, which the caller puts into `state` before it asks for more.

        A rule that fails changes nothing, and is suspended.
        """
        waiting, patience = list(self.in_force(starts=starts)), PATIENCE if self.earlier else 1
        foretold = self.earlier.failures if self.earlier else {}
        while waiting:
            first = self.total_runs - self._first_run
            sound = takewhile(lambda run: run not in foretold, count(first))
            jobs = list(map(self._job, waiting, sound))
            if not jobs:
                self._note(waiting.pop(0), {}, foretold[first])
                continue
            for ran in self._runner(jobs, state, RUN_SECONDS * patience):
                index = waiting.pop(0)
                failure = self._judge(self.rules[index], ran, patience)
                self._note(index, ran.changes, failure)
                if failure is not None:
                    # Any later ones have run on changes that do not stand.
                    break
                yield ran.changes

    def _job(self, index: int, run: int) -> Job:
        seed = struct.unpack_from("<4i", self.chance(f"run {self._first_run + run + 1}"))
        return self.rules[index].rule.text, {"rulenumber": index, "seed": seed}

    def _note(self, index: int, changes: Json, failure: Failure | None) -> None:
        number, run = self.rules[index].number, self.total_runs - self._first_run
        self.total_runs += 1
        self._runs[number] += 1
        if failure is None:
            self._changed[number] += bool(changes.keys() - {"memory"})
        else:
            failure = self.outside.failures[run] = replace(failure, column=None)
            self.suspend(index, failure)

    def _judge(self, adopted: Adopted, ran: Ran, patience: int) -> Failure | None:
        self.seconds += ran.seconds + ran.overhead
        self._spent[adopted.number] = self._spent.get(adopted.number, 0) + ran.seconds
        failure = ran.failure or self._overspent(adopted.number, patience)
        if failure is not None and self.earlier:
            cause = f"rule {adopted.number} fails where it did not before: {failure.message}"
            raise RecordError(f"the replay diverges: {cause}")
        return failure

    def _overspent(self, number: int, patience: int) -> Failure | None:
        spent = self._spent[number]
        if spent - self._spent_before.get(number, 0) > COMMAND_SECONDS * patience:
            return _OVER_BUDGET
        allowed = MATCH_SECONDS + USUAL_RUN_SECONDS * (self._runs[number] + 1)
        return _ALWAYS_SLOW if spent > allowed * patience else None
