"""Rooms for what was played before: from a log, or from a record. Both raise `RecordError`."""

import time
from collections.abc import Mapping, Sequence

from cardwright import api
from cardwright.engines.mau.rule import Rulebook
from cardwright.room import ReplayRoom, Room, SharedRoom, reel
from cardwright.room.log import Opened, read_entry
from cardwright.table import Json
from cardwright.table.record import Record


def restore_match(
    rules: str, entries: Sequence[Json], rulebook: Rulebook | None, files: Mapping[str, str] | None
) -> Room | SharedRoom:
    log = [read_entry(entry) for entry in entries]
    opened = log[0]
    assert isinstance(opened, Opened)
    game = api.stored_game(opened.engine, opened.name, rules, opened.options, rulebook, files)
    if opened.opponents == "friends":
        return SharedRoom.restore(game, log, time.monotonic)
    return Room.restore(game, log, clock=time.monotonic)


def replay_match(saved: object) -> ReplayRoom:
    record = Record.from_json(saved)
    reel.check_size(record)
    game = api.recorded_game(record)
    return ReplayRoom(game, reel.Reel(record, api.retrace(game, record)))
