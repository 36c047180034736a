"""People and bots round one match, as a state machine with no I/O."""

from cardwright.room.bot_seats import BotTask
from cardwright.room.effects import Connection, Effects
from cardwright.room.replay_room import ReplayRoom
from cardwright.room.room import Room
from cardwright.room.seating import Opponents

__all__ = ["BotTask", "Connection", "Effects", "Opponents", "ReplayRoom", "Room"]
