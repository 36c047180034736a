"""What the sender of a command is told."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from cardwright.engines.tabletop.records import DumpedZone
from cardwright.engines.tabletop.wire import Wire

ResponseCode: TypeAlias = Literal[
    "RespOk",
    "RespInvalidCommand",
    "RespInvalidData",
    "RespNameNotFound",
    "RespFunctionNotAllowed",
    "RespGameNotStarted",
    "RespContextError",
    "RespChatFlood",
]

OK: Final = "RespOk"
INVALID: Final = "RespInvalidCommand"
BAD_DATA: Final = "RespInvalidData"
NOT_FOUND: Final = "RespNameNotFound"
DENIED: Final = "RespFunctionNotAllowed"
NOT_STARTED: Final = "RespGameNotStarted"
CONTEXT: Final = "RespContextError"
FLOOD: Final = "RespChatFlood"

RESPONSE_NUMBERS: dict[ResponseCode, int] = {
    OK: 1,
    INVALID: 4,
    BAD_DATA: 5,
    NOT_FOUND: 6,
    DENIED: 8,
    NOT_STARTED: 9,
    CONTEXT: 11,
    FLOOD: 18,
}


@dataclass(frozen=True, slots=True)
class Reply(Wire):
    """`message` says why a command was refused, in words for its sender.

    The reply to JUDGE has `replies`, one for each command inside it.
    """

    code: ResponseCode = OK
    message: str | None = None
    deck: str | None = None
    zone_info: DumpedZone | None = None
    replies: "tuple[Reply, ...] | None" = None

    @property
    def ok(self) -> bool:
        return self.code == OK

    @property
    def number(self) -> int:
        return RESPONSE_NUMBERS[self.code]


class Declined(ValueError):
    """A command, or someone who asked to join, was turned down before anything changed."""

    def __init__(self, code: ResponseCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    @property
    def reply(self) -> Reply:
        return Reply(self.code, self.message)
