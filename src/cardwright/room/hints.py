"""Advice for people, worked out once for each decision however often it is asked for."""

from random import Random

from cardwright.bots import Observation, advice
from cardwright.room.bot_seats import BotTask
from cardwright.room.effects import Connection, Effects, reply
from cardwright.room.protocol import Hint
from cardwright.table import Match, Move


class Hints:
    def __init__(self) -> None:
        self._known: dict[int, Hint] = {}
        self._askers: dict[BotTask, list[Connection]] = {}

    def __contains__(self, task: BotTask) -> bool:
        return task in self._askers

    def ask(
        self, connection: Connection, match: Match, seat: int, decision: int, rng: Random
    ) -> Effects:
        known = self._known.get(seat)
        if known is not None and known.decision == decision:
            return reply(connection, known)
        for task, askers in self._askers.items():
            if (task.seat, task.decision) == (seat, decision):
                if connection not in askers:
                    askers.append(connection)
                return Effects()
        task = BotTask(seat, decision, advice, Observation(match, seat), rng)
        self._askers[task] = [connection]
        return Effects(tasks=[task])

    def answer(self, task: BotTask, move: Move | None, *, current: bool) -> Effects:
        hint = Hint(task.decision, move if current else None)
        if current:
            self._known[task.seat] = hint
        return Effects([(connection, hint) for connection in self._askers.pop(task)])

    def leave(self, connection: Connection) -> None:
        for askers in self._askers.values():
            if connection in askers:
                askers.remove(connection)
