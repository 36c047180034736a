"""Who is connected to a shared table, and what they have been told of each other."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from cardwright.room.bucket import Bucket, Rate
from cardwright.room.company import Chat, Company, Remark
from cardwright.room.effects import Connection, Letter

REMEMBERED_REMARKS = 100
CHAT = Rate(burst=5, per_second=0.5)
REQUESTS = Rate(burst=20, per_second=1)
"""Of everything else that is no move."""
JOINS = Rate(burst=60, per_second=1)
"""A server gives one address only a part of this."""


@dataclass(slots=True)
class Caller:
    """A connection that has said hello. `key` is what it will be known by if it joins."""

    key: str
    account: int | None
    guest: int | None
    told: Company | None = None


class Attendance:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.callers: dict[Connection, Caller] = {}
        self._clock = clock
        self._remarks: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        self._buckets: dict[tuple[Rate, int | None], Bucket] = {}

    @property
    def online(self) -> set[int]:
        return {caller.guest for caller in self.callers.values() if caller.guest is not None}

    def allows(self, rate: Rate, guest: int | None) -> bool:
        """All who have no seat share one allowance, as `None`: more names make no more noise."""
        now = self._clock()
        if (rate, guest) not in self._buckets:
            self._buckets[rate, guest] = Bucket(rate, now)
        return self._buckets[rate, guest].take(now)

    def hear(self, remark: Remark) -> list[Letter]:
        self._remarks.append(remark)
        return [(connection, Chat(False, (remark,))) for connection in self.callers]

    def chat_so_far(self) -> Chat:
        return Chat(True, tuple(self._remarks))

    def news(self, company_for: Callable[[int | None], Company]) -> list[Letter]:
        letters: list[Letter] = []
        for connection, caller in self.callers.items():
            if (company := company_for(caller.guest)) != caller.told:
                caller.told = company
                letters.append((connection, company))
        return letters
