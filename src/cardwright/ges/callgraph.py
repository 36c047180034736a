"""Who calls whom. GES has no recursion, so everything can be put after what it calls."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cardwright.errors import Diagnostic
from cardwright.ges.nodes import Declaration
from cardwright.ges.runtime.budget import MAX_CALL_DEPTH
from cardwright.ges.symbols import Callee


@dataclass(frozen=True, slots=True)
class Ordering:
    callees_first: list[Callee]
    problem: Diagnostic | None
    """The first cycle, or chain of calls that is too long."""


def order(calls: Mapping[Callee, list[Callee]]) -> Ordering:
    depths: dict[Callee, int] = {}
    problem = None
    for root in calls:
        # A depth-first search on its own stack: a chain of calls may be thousands long.
        path = {} if root in depths else {root: iter(calls[root])}
        while path:
            caller = next(reversed(path))
            callee = next((each for each in path[caller] if each not in depths), None)
            if callee is None:
                del path[caller]
                depths[caller] = 1 + max((depths.get(c, 0) for c in calls[caller]), default=0)
                if depths[caller] > MAX_CALL_DEPTH:
                    problem = problem or _too_deep(caller)
            elif callee in path:
                problem = problem or _cycle(list(path), callee)
            else:
                path[callee] = iter(calls[callee])
    return Ordering(list(depths), problem)


def reached(calls: Mapping[Declaration, list[Callee]], roots: Iterable[Callee]) -> set[Callee]:
    """The roots, and all that they call however indirectly."""
    found: set[Callee] = set()
    newest = set(roots)
    while newest:
        found |= newest
        newest = {callee for caller in newest for callee in calls[caller]} - found
    return found


def _cycle(path: list[Callee], repeated: Callee) -> Diagnostic:
    cycle = path[path.index(repeated) :]
    earliest = min(cycle, key=lambda callee: callee.place)
    start = cycle.index(earliest)
    names = [callee.name for callee in (*cycle[start:], *cycle[: start + 1])]
    message = f"GES has no recursion, but {' calls '.join(names[:12])}; use :fold or a message"
    return Diagnostic(*earliest.place, "compile.cyclicCallGraph", message)


def _too_deep(caller: Callee) -> Diagnostic:
    message = (
        f"{caller.name} starts too long a chain of calls (limit MaxCallDepth: {MAX_CALL_DEPTH})"
    )
    return Diagnostic(*caller.place, "compile.callDepthExceeded", message)
