"""The process that scripts run in. It is run by its path, and loads nothing of Cardwright.

A question is a line of JSON: seconds, jobs and a state, as `scripting.Runner` takes them. Each run
is answered at once, so that a death can be put down to the right script. Its line has the seconds
spent, those of them that went on a new context, whether it is the last, and the reply of `api.js`.

Making a context and loading the API into it takes ten times as long as a run, so each script keeps
a context of its own. `realm.js` sees to it that nothing is left there from one run to the next.
"""

import json
import re
import signal
import sys
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

MAX_SCRIPT_MEMORY_BYTES = 16 * 2**20
MAX_PROCESS_MEMORY_BYTES = 512 * 2**20

_STACK_BYTES = 256 * 2**10
_FIRST_OWN_LINE = 20_000
_KEPT_CONTEXTS = 64
_MOST_OPEN_FILES = 8
# These could let a script notice how much memory is free, which would depend on earlier runs.
_CATCHES_ERRORS = re.compile(r"\b(catch|finally)\s*[({/<-]|\b(async|import)\b")
_PARTS = ("objects.js", "api.js", "realm.js")
_TOO_HUNGRY = f"it used more than {MAX_SCRIPT_MEMORY_BYTES // 2**20} MiB of memory"


class Host:
    def __init__(self) -> None:
        import quickjs  # type: ignore[import-untyped]

        self._quickjs = quickjs
        parts = (Path(__file__).with_name(name).read_text("utf-8") for name in _PARTS)
        opening = f"(() => {{ 'use strict'; const FIRST_OWN_LINE = {_FIRST_OWN_LINE};"
        self._prelude = "".join(("\n" * _FIRST_OWN_LINE, opening, *parts, "return enter; })()"))
        self._kept: OrderedDict[str, tuple[Any, Any]] = OrderedDict()
        self.preparing = 0.0
        """The seconds spent on making contexts for this job."""

    def answers(self, seconds: float, jobs: list[Any], state: Any) -> Iterator[str]:
        shared = json.dumps(state)
        for place, (script, own) in enumerate(jobs, 1):
            began, self.preparing = time.process_time(), 0
            request = f"{shared[:-1]},{json.dumps(own)[1:]}" if state else shared
            reply = self.answer(script, request, seconds)
            changes = {} if reply == "{}" else json.loads(reply)
            last = place == len(jobs) or "failure" in changes or "stacks" in changes
            yield f"[{time.process_time() - began},{self.preparing},{int(last)},{reply}]\n"
            if last:
                break
            if changes:
                state |= changes
                shared = json.dumps(state)

    def answer(self, script: str, request: str, seconds: float) -> str:
        used = script in self._kept
        context, enter = self._kept.pop(script) if used else self._prepare(script)
        context.set_time_limit(seconds)
        # QuickJS looks at its clock between a script's steps, and so never inside `sort`.
        _kill_after(2 * seconds + 0.1)
        try:
            reply: str = enter(request)
        except (self._quickjs.JSException, MemoryError, TypeError) as error:
            late = "interrupted" in str(error)
            reply = _failure(f"it ran for over {seconds * 1000:g} ms") if late else ""
        finally:
            _kill_after(0)
        if not reply:
            # What earlier runs left for the collector is not this run's fault.
            return self.answer(script, request, seconds) if used else _failure(_TOO_HUNGRY)
        if reply.startswith("+") and (used or not _CATCHES_ERRORS.search(script)):
            self._kept[script] = context, enter
            if len(self._kept) > _KEPT_CONTEXTS:
                self._kept.popitem(last=False)
        return reply.removeprefix("+")

    def _prepare(self, text: str) -> tuple[Any, Any]:
        began, context = time.process_time(), self._quickjs.Context()
        context.set_max_stack_size(_STACK_BYTES)
        context.set_memory_limit(MAX_SCRIPT_MEMORY_BYTES)
        enter = context.eval(self._prelude)(json.dumps(text))
        self.preparing += time.process_time() - began
        return context, enter


def _failure(message: str) -> str:
    return json.dumps({"failure": {"message": message, "line": None}})


def _kill_after(seconds: float) -> None:
    """Of processor time. Nothing handles the signal, so it ends the process."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        limits = {
            resource.RLIMIT_DATA: MAX_PROCESS_MEMORY_BYTES,
            resource.RLIMIT_NOFILE: _MOST_OPEN_FILES,
            resource.RLIMIT_FSIZE: 0,
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_NPROC: 0,
        }
        for kind, limit in limits.items():
            # macOS refuses some, and so does a system whose own limit is lower.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


def main() -> None:
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    try:
        host = Host()
    except (ImportError, OSError) as error:
        return print(error)
    _limit_resources()
    answers.write(b"ready\n")
    answers.flush()
    while question := jobs.readline():
        for answer in host.answers(*json.loads(question)):
            answers.write(answer.encode())
            answers.flush()
    return None


if __name__ == "__main__":
    main()
