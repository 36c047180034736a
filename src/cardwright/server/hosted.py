"""A room as it lives in a venue. All that goes in and out of here is plain data."""

import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, TypeVar, cast

import msgspec

from cardwright.engines.tabletop.wire import Wire
from cardwright.room import BotTask, Effects, stops
from cardwright.room.bot_seats import Answer
from cardwright.room.listing import Listing
from cardwright.table.plain import Json, Plain, json_text
from cardwright.table.view import Face

Kind = TypeVar("Kind")
Result = TypeVar("Result")


def _mapping(value: Mapping[str, object]) -> Mapping[str, object]:
    return value.to_json() if type(value) is Face else dict(value)


_ENCODER = msgspec.json.Encoder(enc_hook=_mapping)


def encode(message: Plain) -> str:
    """The JSON of `to_json`, many times faster."""
    try:
        # The tabletop's messages leave out what is None, which only `to_json` knows.
        return _ENCODER.encode(message.to_json() if isinstance(message, Wire) else message).decode()
    except UnicodeEncodeError:
        # Half a surrogate pair, which only an escape can spell.
        return json_text(message.to_json())


@dataclass(slots=True)
class Outcome:
    frames: list[tuple[int, str]] = field(default_factory=list)
    """For connections, by their numbers."""
    tasks: list[int] = field(default_factory=list)
    failure: str | None = None
    """The traceback of a bug that has stopped the room."""
    wake_after: float | None = None
    searches: bool = False
    """Whether any of the tasks is a search."""
    entries: list[Json] = field(default_factory=list)
    """Of a stored room, as is the rest: what must be saved before the frames are sent."""
    listing: Listing | None = None
    accounts: list[int] = field(default_factory=list)


class Hosted(Generic[Kind]):
    """Its callers take turns, except that any number may `think`."""

    def __init__(self, build: Callable[[], Kind]) -> None:
        self._room: Any = build()
        self._numbers = count()
        self._tasks: dict[int, BotTask] = {}
        self._answers: dict[int, Answer | Exception] = {}

    def ask(self, question: Callable[[Kind], Result]) -> Result:
        return question(self._room)

    def step(self, call: Callable[[Kind], Effects], *expected: type[Exception]) -> Outcome:
        """Any exception that is not `expected` is a bug, and stops the room."""
        failure = None
        try:
            effects = call(self._room)
        except expected:
            raise
        except Exception:
            failure, effects = traceback.format_exc(), self._room.halt(stops.BROKEN)
        frames = [(cast(int, to), encode(message)) for to, message in effects.letters]
        tasks = {next(self._numbers): task for task in effects.tasks}
        self._tasks.update(tasks)
        alarm = getattr(self._room, "alarm", None)
        wake_after = None if alarm is None else alarm - time.monotonic()
        searches = any(task.searches for task in effects.tasks)
        return Outcome(frames, list(tasks), failure, wake_after, searches)

    def think(self, task: int, hurried: bool) -> None:
        try:
            self._answers[task] = self._tasks[task].run(hurried=hurried)
        except Exception as error:
            self._answers[task] = error

    def answer(self, task: int) -> Outcome:
        asked, answer = self._tasks.pop(task), self._answers.pop(task)

        def hand_in(room: Any) -> Effects:
            if isinstance(answer, Exception):
                raise answer
            return cast(Effects, room.bot_answered(asked, answer))

        return self.step(hand_in)


def step(
    hosted: Hosted[Kind], call: Callable[[Kind], Effects], *expected: type[Exception]
) -> Outcome:
    """For a venue to call. `Hosted.step` itself would pass over a subclass's."""
    return hosted.step(call, *expected)
