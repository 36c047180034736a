"""How the engine has a script run. It is handed a `Runner`, and has no JavaScript of its own.

A request is a JSON object with the state of the table. The reply has the fields that the script
changed, already checked. `adapters/sandbox/api.js` is the other end.
"""

from collections.abc import Callable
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


Runner: TypeAlias = Callable[[str, str, float], Ran]
"""Takes a script, a request, and the seconds that it may use."""
