"""A room's match, and the way back to people's recent decisions.

A fork costs memory in proportion to the length of the match, so one is kept only now and then,
with the commands since. Undo plays all but the last of those again, on a fork of that fork.
"""

from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from cardwright.errors import Refused, RulesError
from cardwright.table import Choice, Match

UNDO_DEPTH = 30
_DECISIONS_PER_FORK = 10

_Command: TypeAlias = tuple[int, Choice]


@dataclass(frozen=True, slots=True)
class _Stretch:
    start: Match
    decisions: list[list[_Command]] = field(default_factory=list)
    """Each is a person's command, with all that followed it."""


def advance(match: Match, commands: Iterable[_Command]) -> Match:
    """A fork, after commands that have been played from here before."""
    match = match.fork()
    for seat, choice in commands:
        with suppress(Refused, RulesError):
            match.play(seat, choice)
    return match


class Timeline:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.commands_by: Counter[int] = Counter()
        """How many of each seat's commands stand."""
        self._stretches: deque[_Stretch] = deque(maxlen=UNDO_DEPTH // _DECISIONS_PER_FORK + 1)

    @property
    def can_undo(self) -> bool:
        return bool(self._stretches)

    def play(self, seat: int, choice: Choice, *, undoable: bool) -> None:
        """As `Match.play`. A command that is refused is never a place to go back to."""
        stretches = self._stretches
        full = not stretches or len(stretches[-1].decisions) == _DECISIONS_PER_FORK
        fresh = _Stretch(self.match.fork()) if undoable and full else None
        try:
            self.match.play(seat, choice)
        except Refused as refused:
            if refused.code == "rejected":
                self._note(seat, choice)
            raise
        except RulesError:
            self._note(seat, choice, undoable, fresh)
            raise
        self._note(seat, choice, undoable, fresh)

    def undo(self) -> None:
        stretch = self._stretches[-1]
        self.commands_by.subtract(seat for seat, _ in stretch.decisions.pop())
        self.match = advance(stretch.start, (each for run in stretch.decisions for each in run))
        if not stretch.decisions:
            self._stretches.pop()

    def _note(
        self, seat: int, choice: Choice, undoable: bool = False, fresh: _Stretch | None = None
    ) -> None:
        self.commands_by[seat] += 1
        if fresh is not None:
            self._stretches.append(fresh)
        if undoable:
            self._stretches[-1].decisions.append([])
        if self._stretches:
            self._stretches[-1].decisions[-1].append((seat, choice))
