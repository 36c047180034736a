"""The bots' side of a room: who has been asked, what was refused, and their random streams."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

from cardwright.bots import Bot, Observation
from cardwright.table import Match, Move


@dataclass(frozen=True, slots=True, eq=False)
class BotTask:
    """A decision that a bot has to make. It shares nothing with the room, so it runs anywhere."""

    seat: int
    decision: int
    bot: Bot
    observation: Observation
    rng: Random

    def run(self) -> Move:
        return self.bot(self.observation, self.rng)


class BotSeats:
    def __init__(self, bot: Bot, seed: int) -> None:
        self._bot = bot
        self._seed = seed
        self._asked: dict[int, BotTask] = {}
        self._answers: Counter[int] = Counter()
        self._refused: defaultdict[int, set[Move]] = defaultdict(set)

    def ask(self, match: Match, seat: int, decision: int) -> BotTask | None:
        """The seat's task, unless it is already at work on this decision."""
        if seat in self._asked and self._asked[seat].decision == decision:
            return None
        # A stream for each answer, so that a task which is dropped does not shift later ones.
        rng = Random(f"{self._seed}/{seat}/{self._answers[seat]}")
        observation = Observation(match, seat, self._refused[seat])
        task = self._asked[seat] = BotTask(seat, decision, self._bot, observation, rng)
        return task

    def collect(self, task: BotTask, decision: int) -> bool:
        """Whether this is the answer that the seat, now at that decision, is waiting for."""
        if self._asked.get(task.seat) is not task or task.decision != decision:
            return False
        del self._asked[task.seat]
        self._answers[task.seat] += 1
        return True

    def note_refusal(self, seat: int, move: Move) -> None:
        self._refused[seat].add(move)

    def forget_refusals(self) -> None:
        self._refused.clear()
