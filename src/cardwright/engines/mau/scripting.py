"""How the engine has a script run. It is handed a `Runner`, and has no JavaScript of its own.

A request is a JSON object with the state of the table. The reply has the fields that the script
changed, already checked. `adapters/sandbox/api.js` is the other end.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardwright.table import Json

RUN_SECONDS = 0.05
COMMAND_SECONDS = 0.25
"""Of processor time, for one run of a rule, and for all its runs between two decisions."""
MATCH_SECONDS = 3
USUAL_RUN_SECONDS = 0.002
"""Over a match, a rule may take `MATCH_SECONDS`, and this much more for each run."""
PATIENCE = 20
"""A run that once finished in time is allowed so many times as long when it is played again."""


@dataclass(frozen=True, slots=True)
class Failure:
    message: str
    line: int | None
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Ran:
    changes: Json
    failure: Failure | None
    seconds: float
    overhead: float = 0
    """More seconds, which were not the script's own doing."""


Job: TypeAlias = tuple[str, Json]
"""A script, and the fields of the request that are its own."""

Runner: TypeAlias = Callable[[Sequence[Job], Json, float], list[Ran]]
"""Runs jobs in order, each on the state as the last left it, and each for so many seconds at most.

It stops early after one that fails or changes the stacks. Many go in one call, since waking another
process can take longer than a run.
"""
