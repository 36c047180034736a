"""A stored room as it lives in a venue: its outcomes also say what must be saved."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from cardwright.engines import tabletop
from cardwright.engines.mau.rule import Rulebook
from cardwright.room import Effects, Room, SharedRoom
from cardwright.room.listing import Listing
from cardwright.room.log import Joined
from cardwright.room.tabletop import TabletopRoom
from cardwright.room.tabletop import log as tabletop_log
from cardwright.room.tabletop.records import game_film, game_record
from cardwright.server.hosted import Hosted, Outcome
from cardwright.service.reopening import restore_match
from cardwright.table import Json

Table: TypeAlias = Room | SharedRoom | TabletopRoom


class HostedTable(Hosted[Table]):
    def __init__(self, build: Callable[[], Table]) -> None:
        super().__init__(build)
        self._listed: Listing | None = None

    def step(self, call: Callable[[Table], Effects], *expected: type[Exception]) -> Outcome:
        outcome = super().step(call, *expected)
        room: Table = self._room
        outcome.entries = [entry.to_json() for entry in room.unsaved]
        joined = (entry.account for entry in room.unsaved if isinstance(entry, Joined))
        outcome.accounts = [account for account in joined if account is not None]
        room.unsaved.clear()
        if (listing := room.listing()) != self._listed:
            outcome.listing = self._listed = listing
        return outcome


def nothing(room: Table) -> Effects:
    """A step that only collects what a new room has to save."""
    return Effects()


def is_tabletop(entries: Sequence[Json]) -> bool:
    return entries[0].get("engine") == tabletop.ENGINE


def files_of(room: Table) -> dict[str, str]:
    return {} if isinstance(room, TabletopRoom) else dict(room.files)


def restore(
    rules: str,
    entries: Sequence[Json],
    rulebook: Rulebook | None = None,
    files: Mapping[str, str] | None = None,
) -> Table:
    """Raises `RecordError`."""
    if is_tabletop(entries):
        log = [tabletop_log.read_entry(entry) for entry in entries]
        return TabletopRoom.restore(log, time.monotonic, time.time())
    return restore_match(rules, entries, rulebook, files)


def tabletop_record(
    entries: Sequence[Json],
    game: int | None,
    token: str | None,
    account: int | None,
    film: bool = False,
) -> Json | None:
    log = [tabletop_log.read_entry(entry) for entry in entries]
    return (game_film if film else game_record)(log, game, token, account)


def final_record(
    rules: str, entries: Sequence[Json], files: Mapping[str, str] | None = None
) -> Json | None:
    """The last game's record, once its secrets can no longer help a player."""
    room = restore_match(rules, entries, None, files)
    return room.record() if room.ended else None
