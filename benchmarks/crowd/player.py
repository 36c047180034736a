"""One person at a shared table, who reconnects and resends as the browser does."""

import asyncio
import json
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from benchmarks.crowd.line import Line
from benchmarks.crowd.nodes import Node
from cardwright.table import Json, Move

_RETRY_SECONDS = 0.05
_UPDATE = b'"type":"update"'
_TO_ACT = re.compile(rb'"to_act":\[([\d,]*)\]')
_NO_SUCH_DECISION = 10**6


@dataclass(slots=True)
class Attempt:
    """A move, and what became of it. Times are by `time.monotonic`."""

    id: str
    seat: int
    decision: int
    move: Move
    made: float
    due: float | None = None
    """None for a move outside the schedule."""
    answered: float | None = None
    refusal: str | None = None
    sendings: int = 0
    already_applied: bool = False
    """Whether a reconnection showed that the server had taken it, and not said so."""

    @property
    def acknowledged(self) -> bool:
        return self.answered is not None and self.refusal is None


class Player:
    def __init__(self, room: str, seat: int, token: str | None, stir: Callable[[], None]) -> None:
        """`stir` is called after each message."""
        self.seat = seat
        self.line: Line | None = None
        self.company: Json | None = None
        """The latest on this line."""
        self.update = b""
        self.unanswered: Attempt | None = None
        self.caught_up = False
        """Whether this line has shown the game."""
        self.flushed = False
        self.drops = 0
        self._room, self._token, self._stir = room, token, stir
        self._asked_for_game = 0

    @property
    def to_act(self) -> bool:
        found = _TO_ACT.search(self.update)
        return found is not None and b"%d" % self.seat in found[1].split(b",")

    @property
    def view(self) -> Json:
        return json.loads(self.update)["view"]

    async def attend(self, nodes: Sequence[Node]) -> None:
        """Stays connected to the first of the nodes that is up, until it is cancelled."""
        while True:
            if node := next((node for node in nodes if node.up), None):
                with suppress(OSError):
                    await self._visit(node)
            await asyncio.sleep(_RETRY_SECONDS)

    def send(self, **message: object) -> None:
        if self.line:
            self.line.send(json.dumps(message).encode())

    def hang_up(self) -> None:
        self.caught_up = False
        if self.line:
            self.line.hang_up()

    def play(self, name: str, rng: Random) -> Attempt:
        update = json.loads(self.update)
        offer = rng.choice([each for each in update["view"]["offers"] if not each["reusable"]])
        cards = rng.sample(offer["cards"], offer["pick"] or 1) if offer["cards"] else ()
        move = Move(offer["action"], tuple(cards))
        self.unanswered = Attempt(name, self.seat, update["decision"], move, time.monotonic())
        if self.caught_up:
            self._submit(self.unanswered)
        return self.unanswered

    def flush(self) -> None:
        """Asks an idle question, whose answer comes after all that is already on its way."""
        self.send(type="ask_hint", seat=self.seat, decision=_NO_SUCH_DECISION)

    async def _visit(self, node: Node) -> None:
        hello = json.dumps({"type": "hello", "token": self._token}).encode()
        line = self.line = Line(node, self._room, hello, self._hear)
        try:
            await line.dial()
            try:
                await line.closed.wait()
                self.drops += 1
            finally:
                line.hang_up()
        finally:
            line.closed.set()
            self.line, self.company, self.caught_up, self._asked_for_game = None, None, False, 0

    def _submit(self, attempt: Attempt) -> None:
        attempt.sendings += 1
        move = attempt.move.to_json()
        self.send(type="play", id=attempt.id, seat=self.seat, decision=attempt.decision, move=move)

    def _hear(self, frame: bytes) -> None:
        # Most of the bytes are updates that the next will replace unread.
        if _UPDATE in frame[-32:] or (message := json.loads(frame))["type"] == "update":
            self.update = frame
            if not self.caught_up:
                self._catch_up()
        else:
            self._read(message)
        self._stir()

    def _catch_up(self) -> None:
        self.caught_up = True
        if attempt := self.unanswered:
            attempt.already_applied |= json.loads(self.update)["decision"] > attempt.decision
            self._submit(attempt)

    def _read(self, message: Json) -> None:
        match message["type"]:
            case "accepted" | "refusal" if self.unanswered and message["id"] == self.unanswered.id:
                attempt, self.unanswered = self.unanswered, None
                attempt.answered, attempt.refusal = time.monotonic(), message.get("code")
            case "admission":
                self._token = message["token"]
            case "hint":
                self.flushed = True
            case "company":
                self.company = message
                if message["phase"] == "ended":
                    self._ask_for_rematch(message)

    def _ask_for_rematch(self, company: Json) -> None:
        ready = company["guests"][company["you"]]["ready"]
        if not ready and self._asked_for_game <= company["games"]:
            self._asked_for_game = company["games"] + 1
            self.send(type="ready", ready=True)
