"""How fast one person may talk and send commands.

The tallies are no part of the game's state: a refused command counts here and nowhere else.
"""

from collections import deque
from collections.abc import Iterator

from cardwright.engines.tabletop.commands import (
    NUMBERS,
    Command,
    GameSayCommand,
    JudgeCommand,
    Unreadable,
)
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.replies import FLOOD, Declined

# What a player does many times a turn: drawing, arrows, tapping, life and moving cards.
_UNCOUNTED = frozenset({1004, 1006, 1007, 1011, 1012, 1013, 1018, 1027})


class _Window:
    """The total of what was added in the last few seconds."""

    def __init__(self, seconds: int, limit: int) -> None:
        self._seconds = seconds
        self._limit = limit
        self._added: deque[tuple[float, int]] = deque()
        self._total = 0

    def overflows(self, now: float, amount: int) -> bool:
        if not self._limit or not self._seconds:
            return False
        while self._added and self._added[0][0] <= now - self._seconds:
            self._total -= self._added.popleft()[1]
        self._total += amount
        if self._added and self._added[-1][0] == now:
            amount += self._added.pop()[1]
        self._added.append((now, amount))
        return self._total > self._limit


class FloodGate:
    def __init__(self, options: Options) -> None:
        self._commands = _Window(options.flood_seconds, options.flood_commands)
        self._messages = _Window(options.flood_seconds, options.flood_messages)
        self._bytes = _Window(options.flood_seconds, options.flood_message_bytes)

    def count(self, now: float, command: Command, audible: bool) -> None:
        """Raises `Declined`. Chat counts only if its sender is `audible`."""
        hasty = NUMBERS[type(command)] not in _UNCOUNTED and self._commands.overflows(now, 1)
        if audible and (said := list(_messages(command))):
            often = self._messages.overflows(now, len(said))
            if self._bytes.overflows(now, sum(len(each.encode()) for each in said)) or often:
                raise Declined(FLOOD, "that is too much chat at once; wait a few seconds")
        if hasty:
            raise Declined(FLOOD, "that is too many commands at once; wait a few seconds")


def _messages(command: Command | Unreadable) -> Iterator[str]:
    """What a judge has a player say is the judge's own chat."""
    if isinstance(command, GameSayCommand):
        yield command.message
    elif isinstance(command, JudgeCommand):
        for inner in command.game_command:
            yield from _messages(inner)
