"""Runs a program: one queue of messages, one handler at a time, one random stream."""

import heapq
import math
from operator import methodcaller
from types import TracebackType
from typing import Any, TypeAlias

from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.runtime.budget import (
    MAX_CALL_DEPTH,
    MAX_RANDOM_SCOPE_DEPTH,
    Budget,
    Fault,
    exceeded,
)
from cardwright.ges.runtime.program import CODE_NAME, TOP, Place, Program, Receiver, Route
from cardwright.ges.runtime.stream import State, Stream, seeded
from cardwright.ges.runtime.values import Message, Seconds, Tag, Value

Queued: TypeAlias = tuple[Route, tuple[Value, ...], tuple[Tag, ...], Place]


class Machine(Budget):
    """`world` is the host's own state: extensions and native handlers are called with it.

    Any failure raises `RulesError` with the place in the rules, and rolls nothing back.

    A host may also call a `Receiver` itself, and then `run` for what that has queued. Only then is
    the queue empty while a handler runs, which lets it deliver some messages on the spot.
    """

    __slots__ = (
        "_clock",
        "_saved",
        "messages",
        "place",
        "program",
        "queue",
        "quiet",
        "stream",
        "timers",
        "world",
    )

    def __init__(self, program: Program, world: Any, random: State, quiet: bool = False) -> None:
        super().__init__(program.host.limits)
        self.program = program
        self.world = world
        self.quiet = quiet
        """It skips the code that only shows things: see `Host.displays`."""
        self.stream = Stream(random)
        self.queue: list[Queued] = []
        """The messages of this cascade. Those that have been delivered stay until it ends."""
        self.messages = self.limits.messages
        self.place = TOP
        """Where the message being delivered was sent."""
        self._saved: list[State] = []
        self.timers: list[tuple[int, int, Queued]] = []
        self._clock = 0

    def renew(self) -> None:
        """Begin a run: the whole allowance of steps and messages is there again."""
        self.steps = self.limits.steps
        self.messages = self.limits.messages

    def discard_messages(self) -> None:
        self.queue.clear()
        self.timers.clear()

    def initialize(self) -> None:
        """Run the `initialization` handlers, before any message. What they send is queued."""
        self.program.code.handlers()
        for receiver in self.program.receivers.get("initialization", ()):
            self._call(receiver.run, ((),), receiver.place)

    def call(self, signature: str, *arguments: Value) -> Value:
        """Evaluate one of the program's functions."""
        program = self.program
        return self._call(program.code.function(signature), arguments, program.functions[signature])

    def _call(self, function: Any, arguments: tuple[Value, ...], place: Place) -> Value:
        self.loops = self.limits.loop_iterations
        try:
            return function(self, *arguments)
        except Exception as error:
            raise self.located(error, place) from error

    def run(self) -> None:
        """Deliver messages until there are no more."""
        queue, left = self.queue, self.messages
        try:
            for route, given, tags, self.place in queue:
                if len(queue) > left:
                    raise self._endless(route)
                if route.sole_receiver is not None:
                    route.sole_receiver.run(self, given)
                elif route.sole_native is not None:
                    route.sole_native(self.world, given[0])
                else:
                    self._deliver(route, given, tags)
        except Exception as error:
            raise self.located(error, self.place) from error
        self.messages = left - len(queue)
        queue.clear()

    def _deliver(self, route: Route, arguments: tuple[Value, ...], tags: tuple[Tag, ...]) -> None:
        receivers = route.untagged
        if tags:
            receivers = tuple(filter(methodcaller("accepts", tags), route.receivers))
        if route.native is not None:
            route.native(self.world, *arguments)
        elif not receivers:
            receivers = self._last_resort(route, arguments, tags)
        for receiver in receivers:
            whole = receiver.signature is None
            receiver.run(self, Message(route.handler, arguments, tags) if whole else arguments)

    def _last_resort(
        self, route: Route, arguments: tuple[Value, ...], tags: tuple[Tag, ...]
    ) -> tuple[Receiver, ...]:
        receivers = self.program.undeliverable(tags)
        if not receivers and self.program.host.unhandled is not None:
            self.program.host.unhandled(self, Message(route.handler, arguments, tags))
        return receivers

    def _endless(self, route: Route) -> Fault:
        what = f"the messages never end; the last was {route.handler.signature}"
        return exceeded("MaxProcessedMessagesPerRun", self.limits.messages, what)

    def located(self, error: Exception, place: Place) -> RulesError:
        """Tidy up after a failure. It is at `place`, unless the rules' own code was running."""
        self.queue.clear()
        if self._saved:
            self.stream.state = self._saved[0]
            self._saved.clear()
        line = _innermost_line(error.__traceback__)
        if isinstance(error, RecursionError):
            error = exceeded("MaxCallDepth", MAX_CALL_DEPTH, "calls are nested too deeply")
        elif not isinstance(error, Fault):
            code = "runtime.extensionCallFailed" if line else "runtime.nativeHandlerFailure"
            error = Fault(code, f"the host failed here: {type(error).__name__}: {error}")
        line, column = self.program.places[line] if line else place
        return RulesError([Diagnostic(line, column, error.code, error.message)])

    def send(self, message: Value, place: Place) -> bool:
        """Queue a message that was computed; anything else is not sent."""
        if type(message) is not Message:
            return False
        self.queue.append(self._queued(message, place))
        return True

    def send_after(self, delay: Value, message: Value, place: Place) -> bool:
        if type(delay) is not Seconds or not 0 <= delay.amount < 1e300:
            return False
        if delay.amount == 0 or type(message) is not Message:
            return self.send(message, place)
        # Rounding first keeps 0.1 s from becoming 100,001 microseconds.
        deadline = self._clock + max(math.ceil(round(delay.amount * 1e6, 3)), 1)
        # Every send costs steps, so the steps left give the order of sending.
        self.spend(50)
        heapq.heappush(self.timers, (deadline, -self.steps, self._queued(message, place)))
        return True

    def _queued(self, message: Message, place: Place) -> Queued:
        return self.program.route(message.handler), message.arguments, message.tags, place

    @property
    def delayed(self) -> Place | None:
        """Where the earliest message that is still waiting for its time was sent."""
        return self.timers[0][2][3] if self.timers else None

    def advance(self) -> None:
        """Move the clock to the next deadline and queue what is due."""
        self._clock = self.timers[0][0]
        while self.timers and self.timers[0][0] == self._clock:
            self.queue.append(heapq.heappop(self.timers)[2])

    def open_random_scope(self, seed: Value) -> None:
        if len(self._saved) == MAX_RANDOM_SCOPE_DEPTH:
            what = "`random with` is nested too deeply"
            raise exceeded("MaxRandomScopeDepth", MAX_RANDOM_SCOPE_DEPTH, what)
        self._saved.append(self.stream.state)
        if type(seed) is int:
            self.stream.state = seeded(seed)

    def close_random_scope(self) -> None:
        self.stream.state = self._saved.pop()


def _innermost_line(traceback: TracebackType | None) -> int:
    """The line of generated code that was running, or 0 if none was."""
    line = 0
    while traceback is not None:
        if traceback.tb_frame.f_code.co_filename == CODE_NAME:
            line = traceback.tb_lineno or 1
        traceback = traceback.tb_next
    return line
