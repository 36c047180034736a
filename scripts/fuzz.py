"""Fuzz the readers of untrusted input, guided by coverage. Needs `pip install -e '.[fuzz]'`.

    python -m scripts.fuzz [TARGET...] --minutes 2

`tests/fuzzing/targets.py` names the targets, and what must hold for each. An input that breaks that
is saved, once for each place that raised, and the run goes on. A hang, or running out of memory, is
saved too, and ends that target's run. Exits with 1 after a find.
"""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import atheris

HANG_SECONDS = 20
MEMORY_MB = 1024
BYTE_EDITS = 0.15
"""The share of edits that are libFuzzer's own, which know nothing of the input's structure."""


def fuzz(make: Callable[[], Any], folder: Path, minutes: float) -> None:
    """Never returns. It keeps the time itself, since libFuzzer knows only the wall clock."""
    target = make()
    for part in ("corpus", "finds"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (folder / "corpus" / f"seed-{number}").write_bytes(seed)

    def mutate(data: bytes, max_size: int, seed: int) -> bytes:
        rng = random.Random(seed)
        if rng.random() < BYTE_EDITS:
            return atheris.Mutate(data, max_size)
        return target.damage(data, rng)[:max_size]

    tried = taken = 0
    deadline = time.process_time() + 60 * minutes

    def attempt(data: bytes) -> None:
        nonlocal tried, taken
        if time.process_time() > deadline:
            print(f"{folder.name}: {tried:,} inputs, of which {taken:,} were taken", flush=True)
            os._exit(0)
        tried += 1
        try:
            taken += target.examine(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
            saved = folder / "finds" / place
            if not saved.exists():
                traceback.print_exc()
            if not saved.exists() or len(data) < saved.stat().st_size:
                saved.write_bytes(data)

    flags = {
        "timeout": HANG_SECONDS,
        "rss_limit_mb": MEMORY_MB,
        "max_len": target.max_bytes,
        "artifact_prefix": f"{folder / 'finds'}/",
        "verbosity": 0,
    }
    arguments = [f"-{flag}={value}" for flag, value in flags.items()]
    atheris.Setup([__name__, *arguments, str(folder / "corpus")], attempt, custom_mutator=mutate)
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz the readers of untrusted input.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="by default, all of them")
    parser.add_argument("--minutes", type=float, default=2, help="of CPU time, for each")
    parser.add_argument("--folder", type=Path, help="for corpus and finds; reuse it to carry on")
    options = parser.parse_args()
    folder = (options.folder or Path(tempfile.mkdtemp(prefix="cardwright-fuzz-"))).resolve()
    with atheris.instrument_imports(include=["cardwright"], enable_loader_override=False):
        from tests.fuzzing.targets import TARGETS
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"no target {min(unknown)}; there are {', '.join(TARGETS)}")
    failed = False
    for name in options.targets or TARGETS:
        job = TARGETS[name], folder / name, options.minutes
        child = get_context("fork").Process(target=fuzz, args=job)
        child.start()
        child.join()
        finds = sorted(folder.glob(f"{name}/finds/*"))
        print(f"{name}: {len(finds)} finds", *finds, sep="\n", flush=True)
        failed |= bool(finds or child.exitcode)
    print(f"The corpus is in {folder}.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
