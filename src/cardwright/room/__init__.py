"""People and bots round one match, as a state machine with no I/O."""

from cardwright.room.bot_seats import BotTask
from cardwright.room.room import Connection, Effects, Room
from cardwright.room.seating import Opponents

__all__ = ["BotTask", "Connection", "Effects", "Opponents", "Room"]
