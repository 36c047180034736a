"""Who may deal at a shared table, so that one person who has gone cannot hold up the rest."""

from collections.abc import Collection, Set

from cardwright.room.seating import OPENER

HOST_AWAY_SECONDS = 60
"""Whoever opened the table is its host, unless they have been offline for this long."""

REMATCH_SECONDS = 60
"""Once a rematch has been wanted for this long, those who want it need not wait for the others."""


class Chair:
    def __init__(self, now: float) -> None:
        self.opener_seen = now
        self._wanted_since: float | None = None

    def follow(self, *, rematch_wanted: bool, now: float) -> None:
        if not rematch_wanted:
            self._wanted_since = None
        elif self._wanted_since is None:
            self._wanted_since = now

    def host(self, online: Set[int], seated: Collection[int], now: float) -> int:
        if OPENER in online or now < self.opener_seen + HOST_AWAY_SECONDS:
            return OPENER
        return min((guest for guest in seated if guest in online), default=OPENER)

    def is_overdue(self, now: float) -> bool:
        return self._wanted_since is not None and now >= self._wanted_since + REMATCH_SECONDS

    def changes(self, online: Set[int]) -> list[float]:
        """The times at which its answers change though nobody does anything."""
        handover = [] if OPENER in online else [self.opener_seen + HOST_AWAY_SECONDS]
        overdue = [] if self._wanted_since is None else [self._wanted_since + REMATCH_SECONDS]
        return handover + overdue
