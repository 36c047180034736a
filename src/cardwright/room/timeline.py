"""A room's match, and the way back to any earlier moment of it.

A fork costs memory in proportion to the length of the match, so one is kept only now and then.
Winding plays the commands since the nearest again, on a fork of that fork.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cardwright.errors import Refused, RulesError
from cardwright.table import Choice, Json, Match
from cardwright.table.record import Command

_STRIDE = 32


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    seat: int
    choice: Choice
    rejected: bool
    undoable: bool
    """A person's decision, and so a place to go back to."""
    work: int
    """The steps that the rules have taken over all the commands up to this one."""
    outside: Json | None


def advance(match: Match, commands: Iterable[Step | Command]) -> Match:
    """A fork, after commands that have been played from here before."""
    match = match.fork()
    for command in commands:
        with suppress(Refused, RulesError):
            match.repeat(command.seat, command.choice, command.outside)
    return match


class Timeline:
    def __init__(self, match: Match, forks: int = 2) -> None:
        """It keeps the start, and so many of the latest `forks`."""
        self.match = match
        self.steps: list[Step] = []
        self.position = 0
        """How many of the steps the match has taken."""
        self._start = match.fork()
        self._forks: dict[int, Match] = {}
        self._most_forks = forks
        self._commands: defaultdict[int, list[int]] = defaultdict(list)
        """For each seat, where its steps are. They are asked for at every move."""
        self._decisions: defaultdict[int, list[int]] = defaultdict(list)
        """The same, of those that can be undone."""

    @property
    def wound_back(self) -> bool:
        return self.position < len(self.steps)

    @property
    def work(self) -> int:
        return self.steps[self.position - 1].work if self.position else 0

    def commands_by(self, seat: int) -> int:
        return bisect_left(self._commands[seat], self.position)

    def last_decision(self, seats: Collection[int]) -> int | None:
        """The position just before a person last decided for one of these seats."""
        each = (self._decisions[seat] for seat in seats)
        latest = (own[made - 1] for own in each if (made := bisect_left(own, self.position)))
        return max(latest, default=None)

    def play(self, seat: int, choice: Choice, *, undoable: bool) -> None:
        """As `Match.play`. A command that reaches the rules replaces any later steps."""
        self._take(partial(self.match.play, seat, choice), seat, choice, undoable)

    def repeat(self, seat: int, choice: Choice, outside: Json | None, *, undoable: bool) -> None:
        """As `Match.repeat`."""
        self._take(partial(self.match.repeat, seat, choice, outside), seat, choice, undoable)

    def _take(self, command: Callable[[], None], seat: int, choice: Choice, undoable: bool) -> None:
        try:
            command()
        except Refused as refused:
            if refused.code == "rejected":
                self._note(seat, choice, rejected=True, undoable=False)
            raise
        except RulesError:
            self._note(seat, choice, rejected=False, undoable=undoable)
            raise
        self._note(seat, choice, rejected=False, undoable=undoable)

    def at(self, position: int) -> Match:
        """A fork of the match after so many steps."""
        forks = {0: self._start, **self._forks, self.position: self.match}
        nearest = max(at for at in forks if at <= position)
        return advance(forks[nearest], self.steps[nearest:position])

    def wind(self, position: int) -> None:
        self.match, self.position = self.at(position), position

    def forget(self, keep: int) -> None:
        for match in (self.match, *self._forks.values()):
            match.forget(keep)

    def cut(self) -> None:
        """Forget the steps after this position."""
        del self.steps[self.position :]
        for own in (*self._commands.values(), *self._decisions.values()):
            del own[bisect_left(own, self.position) :]
        self._forks = {at: fork for at, fork in self._forks.items() if at <= self.position}

    def _note(self, seat: int, choice: Choice, *, rejected: bool, undoable: bool) -> None:
        if self.wound_back:
            self.cut()
        work = self.work + self.match.work
        self.steps.append(Step(seat, choice, rejected, undoable, work, self.match.outside))
        self._commands[seat].append(self.position)
        if undoable:
            self._decisions[seat].append(self.position)
        self.position += 1
        if self.position % _STRIDE == 0:
            self._forks[self.position] = self.match.fork()
            if len(self._forks) > self._most_forks:
                del self._forks[min(self._forks)]
