"""The body of `POST /api/tabletops`, and the room that it asks for."""

import time
from dataclasses import dataclass, field

from cardwright.room.tabletop import TabletopRoom, log
from cardwright.room.tabletop.terms import Terms, checked


@dataclass(frozen=True, slots=True)
class TabletopOrder(Terms):
    """`name` and `deck` are the host's."""

    name: str = ""
    password: str = field(default="", repr=False)
    join_as_judge: bool = False
    join_as_spectator: bool = False
    deck: str | None = None

    def open(self, password_hash: str | None, account: int | None) -> TabletopRoom:
        """Raises `ValueError`."""
        opened = log.Opened(checked(self), password_hash, log.new_seed(), time.time())
        host = log.Admitted(self.name, self.join_as_spectator, self.join_as_judge)
        return TabletopRoom.open(opened, host, time.monotonic, account=account, deck=self.deck)
