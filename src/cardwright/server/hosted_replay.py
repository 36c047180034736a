"""What a worker does with an uploaded record. Apart, so that it need not load FastAPI."""

from cardwright.room import ReplayRoom, reel
from cardwright.room.record_file import is_tabletops, read_json
from cardwright.room.tabletop.screening import Screening
from cardwright.service.reopening import replay_match


def open_replay(data: bytes) -> ReplayRoom | Screening:
    """Raises `RecordError`."""
    if is_tabletops(saved := read_json(data, reel.MAX_RECORD_BYTES)):
        return Screening(saved)
    return replay_match(saved)
