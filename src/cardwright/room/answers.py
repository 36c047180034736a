"""The answers that recent commands were given, so that one which is sent again applies once."""

from typing import TypeAlias

from cardwright.room.protocol import Accepted, EndMatch, Play, Refusal, Undo

REMEMBERED_COMMANDS = 256

Verdict: TypeAlias = Accepted | Refusal
Request: TypeAlias = Play | Undo | EndMatch


class Answers:
    def __init__(self) -> None:
        self._given: dict[tuple[int, str], tuple[int | None, Verdict]] = {}

    def earlier(self, seat: int, command: Request) -> Verdict | None:
        if (given := self._given.get((seat, command.id))) is None:
            return None
        fingerprint, verdict = given
        if fingerprint in (None, hash(command)):
            return verdict
        return Refusal(command.id, "malformed", "That id belongs to an earlier move.")

    def remember(self, seat: int, verdict: Verdict, command: Request | None = None) -> Verdict:
        """Without its `command`, the verdict goes to whatever comes with that id."""
        self._given[seat, verdict.id or ""] = None if command is None else hash(command), verdict
        if len(self._given) > REMEMBERED_COMMANDS:
            del self._given[next(iter(self._given))]
        return verdict
