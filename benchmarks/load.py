"""Tables of Hearts on real servers, which may be killed under play; then an audit of the database.

Times run from sending a move to its acknowledgement. A move that overlaps an outage is audited but
not timed, and outages do not count towards --seconds. The exit status is 1 if the audit finds a
fault, and 2 if the run could not be finished. It needs Linux.
"""

import argparse
import json
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.crowd.audit import Faults
from benchmarks.crowd.figures import figures
from benchmarks.crowd.nodes import Stalled
from benchmarks.crowd.table import SEATS
from benchmarks.crowd.trial import MOVES_IN_A_DEAL, Plan, run
from cardwright.store import StoreError
from tests.postgres import Postgres

# Well within what a room's log takes.
MAX_MOVES_PER_TABLE = 20_000
_SPARE_FILES = 256


def _between(kind: type, low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return kind(text)

    return number


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--tables", type=_between(int, 1, 1500), default=50, help="of four players each")
    add("--seconds", type=_between(float, 1, 3600), default=30, help="of play")
    add("--kill", type=_between(int, 0, 200), default=0, help="SIGKILLs of the lease holder")
    add("--database", default="sqlite", help="sqlite or postgresql for a temporary one, or a URL")
    add("--nodes", type=int, choices=(1, 2), default=1, help="servers, with seats on each")
    add("--interval", type=_between(float, 0.001, 60), default=2, help="between a table's moves")
    add("--lead-in", type=_between(int, 0, 1000), default=MOVES_IN_A_DEAL,
        help="each table first makes up to so many untimed moves")  # fmt: skip
    add("--seed", type=int, default=0, help="of the schedule, kills and choices, not of the deals")
    add("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    if arguments.seconds / arguments.interval > MAX_MOVES_PER_TABLE:
        parser.error(f"that is more than {MAX_MOVES_PER_TABLE} moves a table")
    return arguments


@contextmanager
def _database(wanted: str) -> Iterator[str]:
    if wanted == "sqlite":
        with TemporaryDirectory(prefix="cardwright-load-") as folder:
            yield f"sqlite:///{folder}/cardwright.db"
    elif wanted == "postgresql":
        with Postgres(durable=True) as server:
            yield server.new_database()
    else:
        yield wanted


def _allow_sockets(tables: int) -> None:
    """The servers inherit the limit. One that relays has two sockets for a player."""
    needed = 2 * SEATS * tables + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if needed > hard:
        raise Stalled(f"{tables} tables need {needed} open files, and the limit is {hard}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))


def main() -> int:
    given = _arguments()
    plan = Plan(
        given.tables, given.seconds, given.kill, given.nodes, given.interval, given.seed,
        given.lead_in,
    )  # fmt: skip
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _allow_sockets(plan.tables)
        with _database(given.database) as url:
            found = run(plan, url)
    except (Stalled, StoreError, OSError, KeyboardInterrupt) as error:
        print(f"The run was not finished: {str(error) or 'interrupted'}", file=sys.stderr)
        return 2
    results = figures(plan, found)
    lines = (f"{name:28}{value}" for name, value in results.items())
    print(json.dumps(results) if given.json else "\n".join(lines))
    return int(found.faults != Faults())


if __name__ == "__main__":
    sys.exit(main())
