"""The rooms that a page has open, the lines to them, and their bots."""

import secrets
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar, cast

from cardwright.lab.protocol import LabCommand
from cardwright.lab.room import LabRoom
from cardwright.room import BotTask, Effects, ReplayRoom, Room
from cardwright.room.parsing import parse_message
from cardwright.room.protocol import ClientMessage, Refusal, Stop
from cardwright.service.failures import NO_ROOM, Failure
from cardwright.table import Json
from cardwright.table.plain import json_text

BROKEN = Stop(
    "Cardwright itself failed, not the rules. The browser's console says how.", None, None
)

AnyRoom: TypeAlias = Room | LabRoom | ReplayRoom
Kind = TypeVar("Kind", Room, LabRoom)


@dataclass(slots=True)
class _Table:
    room: Any
    lines: list[int] = field(default_factory=list)
    tasks: deque[BotTask] = field(default_factory=deque)


class Tables:
    def __init__(self) -> None:
        self._open: dict[str, _Table] = {}
        self._frames: list[tuple[int, str | None]] = []

    def add(self, room: AnyRoom, key: str | None = None) -> str:
        """A page shows one game or replay at a time, so it replaces the last.

        The lab lets go of its own, since it keeps one table until the next has opened.
        """
        if not isinstance(room, LabRoom):
            for other in [key for key, held in self._open.items() if type(held.room) is type(room)]:
                self.close(other)
        key = key or secrets.token_hex(8)
        self._open[key] = _Table(room)
        return key

    def find(self, key: str, kind: type[Kind]) -> Kind:
        """Raises `Failure`."""
        if key not in self._open or not isinstance(room := self._open[key].room, kind):
            raise Failure(404, NO_ROOM.reason)
        return room

    def close(self, key: str) -> None:
        if table := self._open.pop(key, None):
            self._frames += [(line, None) for line in table.lines]

    def say(self, key: str, line: int, text: str) -> None:
        if (table := self._open.get(key)) is None:
            return self._frames.append((line, json_text(NO_ROOM.to_json())))
        if line not in table.lines:
            table.lines.append(line)
        kinds = LabCommand if isinstance(table.room, LabRoom) else ClientMessage
        if isinstance(message := parse_message(text, kinds), Refusal):
            return self._frames.append((line, json_text(message.to_json())))
        return self.step(key, lambda room: room.receive(line, message))

    def leave(self, key: str, line: int) -> None:
        if (table := self._open.get(key)) and line in table.lines:
            table.lines.remove(line)
            self.step(key, lambda room: room.leave(line))

    def think(self, key: str) -> None:
        """One decision, so that whatever the page has to say waits for no more than that."""
        if (table := self._open.get(key)) and table.tasks:
            task = table.tasks.popleft()
            self.step(key, lambda room: room.bot_answered(task, task.run()))

    def step(self, key: str, call: Callable[[Any], Effects], *expected: type[Exception]) -> None:
        """Any exception that is not `expected` is a bug, and stops the room."""
        table = self._open[key]
        try:
            effects = call(table.room)
        except expected:
            raise
        except Exception:
            traceback.print_exc()
            effects = table.room.halt(BROKEN)
        table.tasks += effects.tasks
        self._frames += [(cast(int, to), json_text(each.to_json())) for to, each in effects.letters]

    def news(self) -> Json:
        """Since it was last asked. The page stores what is `saving` before it shows the frames."""
        frames, self._frames, saving = self._frames, [], None
        for key, table in self._open.items():
            if isinstance(room := table.room, Room) and room.unsaved:
                entries = [entry.to_json() for entry in room.unsaved]
                saving = {"room": key, "entries": entries, "digest": room.digest()}
                room.unsaved.clear()
        thinking = (key for key, table in self._open.items() if table.tasks and table.lines)
        return {"frames": frames, "saving": saving, "thinking": next(thinking, None)}
