"""What a worker does with an uploaded record. Apart, so that it need not load FastAPI."""

from cardwright import api
from cardwright.room import ReplayRoom, reel
from cardwright.room.record_file import read_record


def open_replay(data: bytes) -> ReplayRoom:
    """Raises `RecordError`."""
    record = read_record(data, reel.MAX_RECORD_BYTES)
    reel.check_size(record)
    game = api.recorded_game(record)
    return ReplayRoom(game, reel.Reel(record, api.retrace(game, record)))
