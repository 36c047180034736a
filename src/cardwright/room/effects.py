"""What a room asks its shell to do."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from cardwright.room.bot_seats import BotTask
from cardwright.room.protocol import ReplayMessage

Connection: TypeAlias = Hashable
"""Whatever the shell tells its clients apart by."""
Letter: TypeAlias = tuple[Connection, ReplayMessage]


@dataclass(frozen=True, slots=True)
class Effects:
    """Letters to deliver in order, and bots' decisions to work out."""

    letters: list[Letter] = field(default_factory=list)
    tasks: list[BotTask] = field(default_factory=list)


def reply(connection: Connection, *messages: ReplayMessage) -> Effects:
    return Effects([(connection, message) for message in messages])
