"""What a room asks its shell to do."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from cardwright.errors import RefusalCode
from cardwright.room.bot_seats import BotTask
from cardwright.room.protocol import Refusal, RoomRefusalCode
from cardwright.table.plain import Plain

Connection: TypeAlias = Hashable
"""Whatever the shell tells its clients apart by."""
Letter: TypeAlias = tuple[Connection, Plain]


@dataclass(frozen=True, slots=True)
class Effects:
    """Letters to deliver in order, and bots' decisions to work out."""

    letters: list[Letter] = field(default_factory=list)
    tasks: list[BotTask] = field(default_factory=list)

    def __add__(self, later: "Effects") -> "Effects":
        return Effects(self.letters + later.letters, self.tasks + later.tasks)


def reply(connection: Connection, *messages: Plain) -> Effects:
    return Effects([(connection, message) for message in messages])


def refusal(message: Plain, code: RefusalCode | RoomRefusalCode, reason: str) -> Refusal:
    """With the message's id, if it has one, so that its sender can stop waiting."""
    return Refusal(getattr(message, "id", None), code, reason)


def refuse(
    connection: Connection, message: Plain, code: RefusalCode | RoomRefusalCode, reason: str
) -> Effects:
    return reply(connection, refusal(message, code, reason))
