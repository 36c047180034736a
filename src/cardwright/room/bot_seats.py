"""The bots' side of a room: who has been asked, and what was refused."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from cardwright.bots import Bot, Observation, quick_bot
from cardwright.bots.search_bot import Searcher
from cardwright.errors import Diagnostic, RulesError
from cardwright.table import Match, Move

# Past these, somebody has waited long enough.
_SEARCHED_RUN = 60
_SEARCHED_REFUSALS = 3

Answer: TypeAlias = Move | Diagnostic | None
"""A move, a fault in the game's `suggest` or `mayHold`, or for a hint, no advice."""


@dataclass(frozen=True, slots=True, eq=False)
class BotTask:
    """A decision that a bot has to make. It shares nothing with the room, so it runs anywhere."""

    seat: int
    decision: int
    bot: Callable[[Observation, Random], Move | None]
    observation: Observation
    rng: Random

    @property
    def searches(self) -> bool:
        """Whether it may keep a processor busy for most of a second."""
        return isinstance(self.bot, Searcher)

    def run(self, *, hurried: bool = False) -> Answer:
        """A `hurried` bot does not search."""
        bot = quick_bot if hurried and self.searches else self.bot
        try:
            return bot(self.observation, self.rng)
        except RulesError as error:
            return error.diagnostics[0]


class BotSeats:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._asked: dict[int, BotTask] = {}
        self._refused: defaultdict[int, set[Move]] = defaultdict(set)

    def is_thinking(self, seat: int, decision: int) -> bool:
        return seat in self._asked and self._asked[seat].decision == decision

    def ask(self, match: Match, seat: int, decision: int, rng: Random, run: int) -> BotTask:
        """`run` is how many moves bots have made in a row."""
        refused, bot = self._refused[seat], self._bot
        if isinstance(bot, Searcher) and (run > _SEARCHED_RUN or len(refused) > _SEARCHED_REFUSALS):
            bot = quick_bot
        observation = Observation(match, seat, refused)
        task = self._asked[seat] = BotTask(seat, decision, bot, observation, rng)
        return task

    def collect(self, task: BotTask, decisions: Sequence[int]) -> bool:
        """Whether this is the answer that its seat, at one of these decisions, is waiting for."""
        if self._asked.get(task.seat) is not task or task.decision != decisions[task.seat]:
            return False
        del self._asked[task.seat]
        return True

    def note_refusal(self, seat: int, move: Move) -> None:
        self._refused[seat].add(move)

    def forget_refusals(self) -> None:
        self._refused.clear()
