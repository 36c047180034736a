"""People and bots round one match, as a state machine with no I/O."""

from cardwright.room.bot_seats import BotTask
from cardwright.room.effects import Connection, Effects
from cardwright.room.listing import Opponents
from cardwright.room.replay_room import ReplayRoom
from cardwright.room.room import Room
from cardwright.room.shared_room import SharedRoom

__all__ = ["BotTask", "Connection", "Effects", "Opponents", "ReplayRoom", "Room", "SharedRoom"]
