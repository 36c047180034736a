"""People round a free tabletop, as a state machine with no I/O."""

from cardwright.room.tabletop.room import TabletopRoom

__all__ = ["TabletopRoom"]
