"""The moments of a game, and what the rules may do in each.

A cascade is one event and every message that it causes. Its phase is that of the opening event,
except that an action's changes with its answer, and `EndGame`'s with `Finish`.
"""

from dataclasses import dataclass
from typing import Final

from cardwright.ges.runtime.budget import Fault

PREPARATION: Final = "during preparation"
BEGIN_ROUND: Final = "in BeginRound"
END_ROUND: Final = "in EndRound"
BEGIN_TURN: Final = "in BeginTurn"
END_TURN: Final = "in EndTurn"
UNANSWERED: Final = "in an action before its answer"
ACCEPTED: Final = "in an action after Complete"
REJECTED: Final = "in an action after Reject"
END_GAME: Final = "in EndGame"
FINISHED: Final = "after Finish"
ASKED: Final = "in a function that the table asks, such as about()"

_ROUND_HOOKS = (BEGIN_ROUND, END_ROUND)
_HOOKS = (*_ROUND_HOOKS, BEGIN_TURN, END_TURN)
_ACTION = (UNANSWERED, ACCEPTED, REJECTED)


@dataclass(frozen=True, slots=True)
class Permission:
    phases: tuple[str, ...]
    advice: str

    def refusal(self, what: str, phase: str) -> Fault:
        return Fault("cards.wrongPhase", f"{what} is not allowed {phase}; {self.advice}")


CREATE = Permission((PREPARATION,), "create the board in PrepareGame")
MOVE = Permission(
    (*_ACTION, PREPARATION, *_ROUND_HOOKS, END_TURN),
    "do it in preparation, an action, EndTurn or a round hook",
)
SET_STATE = Permission(
    (*_ACTION, PREPARATION, *_HOOKS, END_GAME), "do it in a handler, before Finish"
)
OFFER = Permission(
    (*_HOOKS, ACCEPTED, PREPARATION), "send it in a turn or round hook, or after Complete"
)
ANSWER = Permission((UNANSWERED,), "an action's handler answers exactly once")
CONSUME = Permission((ACCEPTED,), "send it after Complete")
NEXT_TURN = Permission(
    (ACCEPTED, BEGIN_TURN, END_TURN), "send it in BeginTurn or EndTurn, or after Complete"
)
NEXT_ROUND = Permission((END_ROUND, ACCEPTED), "send it in EndRound, or in the pause after it")
END = Permission(
    (*_HOOKS, ACCEPTED, REJECTED), "send it in a turn or round hook, or after Complete"
)
FINISH = Permission((END_GAME,), "send it once, in EndGame")
