"""The reasons why a game can stop short of its end, in the words that the table shows."""

from cardwright.errors import Diagnostic, source_line
from cardwright.room.protocol import Stop
from cardwright.table import Match

MAX_BOT_RUN = 2000
# A room is loaded by playing its game again, which must not take long.
MAX_COMMANDS = 10_000
MAX_WORK = 100_000_000
_MAX_SOURCE_SHOWN = 240

STALLED = Stop("The game has stalled: it is not over, but nobody has a move.", None, None)
ENDLESS_BOTS = Stop(
    f"The bots made {MAX_BOT_RUN:,} moves in a row and the game never came back to a person.",
    None,
    None,
)
TOO_LONG = Stop(
    f"A game here may take {MAX_COMMANDS:,} moves, and its rules {MAX_WORK:,} steps.", None, None
)
TOO_SLOW = Stop("The rules took too long over one move.", None, None)
BROKEN = Stop("Cardwright itself failed, not the rules. The server's log says how.", None, None)


def faulted(fault: Diagnostic, source: str) -> Stop:
    return Stop(fault.message, fault.line, source_line(source, fault.line)[:_MAX_SOURCE_SHOWN])


def cornered(name: str) -> Stop:
    return Stop(f"{name} cannot go on: the rules refused every move that they offer.", None, None)


def stop_of(match: Match, source: str) -> Stop | None:
    """Why the match itself cannot go on, if it cannot."""
    if match.fault is not None:
        return faulted(match.fault, source)
    return None if match.over or match.to_act else STALLED
