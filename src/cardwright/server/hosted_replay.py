"""What a worker does with an uploaded record. Apart, so that it need not load FastAPI."""

from cardwright import api
from cardwright.room import ReplayRoom, reel
from cardwright.room.record_file import is_tabletops, read_json
from cardwright.room.tabletop.screening import Screening
from cardwright.table.record import Record


def open_replay(data: bytes) -> ReplayRoom | Screening:
    """Raises `RecordError`."""
    if is_tabletops(saved := read_json(data, reel.MAX_RECORD_BYTES)):
        return Screening(saved)
    record = Record.from_json(saved)
    reel.check_size(record)
    game = api.recorded_game(record)
    return ReplayRoom(game, reel.Reel(record, api.retrace(game, record)))
