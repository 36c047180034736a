"""A recorded match that can be wound to any command, and the limits on making one.

The rules in a record may be anybody's. Like the engine's own limits, these count work and not
time. What the seats witness is counted with the rules' steps, since it is most of the memory.
"""

from collections.abc import Iterable, Iterator, Sequence

from cardwright.errors import RecordError
from cardwright.room.timeline import advance
from cardwright.table import Event, Match
from cardwright.table.record import Record

MAX_RECORD_BYTES = 8 * 2**20
MAX_RULES_BYTES = 256 * 2**10
MAX_COMMANDS = 5_000
MAX_WORK = 30_000_000

_MOST_FORKS = 32
_SHORTEST_STRIDE = 8
_WORK_PER_EVENT = 40
_WORK_PER_CARD = 20


def check_size(record: Record) -> None:
    """Raises `RecordError` for a record that is not even worth compiling."""
    if len(record.rules.encode(errors="replace")) > MAX_RULES_BYTES:
        raise _beyond(f"its rules are larger than {MAX_RULES_BYTES // 2**10} KiB")
    if len(record.commands) > MAX_COMMANDS:
        raise _beyond(f"it has {len(record.commands):,} moves, and the limit is {MAX_COMMANDS:,}")


class Reel:
    def __init__(self, record: Record, retraced: Iterable[Match]) -> None:
        """`retraced` is the match at its start and after each command. Raises `RecordError`."""
        self.length = len(record.commands)
        self.players = record.players
        self.work = 0
        self._commands = record.commands
        self._stride = max(_SHORTEST_STRIDE, self.length // _MOST_FORKS + 1)
        self._forks: list[Match] = []
        heard: dict[int, int] = {}
        cards = 0
        for position, match in enumerate(retraced):
            cards = cards or sum(zone.count for zone in match.view(None).zones)
            self._spend(match.work + cards * _WORK_PER_CARD, position)
            if position % self._stride == 0 or position == self.length:
                # Forks share what has been witnessed, so a seek never starts from the deal.
                for events in _news(match, heard):
                    self._spend(sum(map(_weight, events)), position)
                self._forks.append(match.fork())

    def at(self, position: int) -> Match:
        """The match after this many commands."""
        if position == self.length:
            return self._forks[-1].fork()
        fork, beyond = divmod(position, self._stride)
        return advance(self._forks[fork], self._commands[position - beyond : position])

    def _spend(self, work: int, position: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise _beyond(f"by move {position:,} its rules have taken over {MAX_WORK:,} steps")


def _news(match: Match, heard: dict[int, int]) -> Iterator[Sequence[Event]]:
    """Each seat's new events, then those with every hand open."""
    for seat in range(match.players + 1):
        start = heard.get(seat, 0)
        events = match.events(seat, start) if seat < match.players else match.exposed(start)[1]
        heard[seat] = start + len(events)
        yield events


def _weight(event: Event) -> int:
    return _WORK_PER_EVENT + _WORK_PER_CARD * len(getattr(event, "cards", ()))


def _beyond(cause: str) -> RecordError:
    return RecordError(f"the record is too large to show here: {cause}; try `cardwright replay`")
