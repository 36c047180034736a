"""python -m benchmarks.limits [ROW...]

A ROW is a section, such as `accounts`, or one of its rows, such as `accounts.sign_ups`. It needs
Linux, and exits with 1 if any answer is wrong.
"""

import argparse
import asyncio
import resource
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from benchmarks.limits.stage import PATIENCE_SECONDS, Row, staged
from benchmarks.limits.verdicts import Wrong

SECTIONS = [
    *("client", "work", "everyone", "games", "crowding", "accounts", "library", "playtests"),
    *("replays", "friends", "tabletop", "pictures", "pages", "endurance"),
]


async def _try(section: str, module: ModuleType, rows: Sequence[Row]) -> int:
    """How many things were wrong."""
    wrong, patience = 0, getattr(module, "PATIENCE_SECONDS", PATIENCE_SECONDS)
    try:
        async with staged(getattr(module, "SCALE", 1)) as stage:
            for row in rows:
                print(f"{section}.{row.__name__}", flush=True)
                try:
                    peak = await stage.perform(row, patience)
                    print(f"    the server's peak: {peak:.0f} MB", flush=True)
                except Wrong as fault:
                    wrong += 1
                    print(f"    WRONG: {fault}", flush=True)
        moves = stage.bystander.attempts
        longest = max(move.answered - move.made for move in moves if move.answered)
        print(f"{section}: the bystanders kept all {len(moves)} moves; slowest {longest:.2f} s\n")
    except Wrong as fault:
        wrong += 1
        print(f"{section}: WRONG: {fault}\n")
    return wrong


def main() -> int:
    modules = {name: import_module(f"benchmarks.limits.rows.{name}") for name in SECTIONS}
    names = [f"{name}.{row.__name__}" for name, each in modules.items() for row in each.ROWS]
    parser = argparse.ArgumentParser(usage=__doc__, epilog=f"Rows: {', '.join(names)}")
    parser.add_argument("rows", nargs="*", metavar="ROW")
    wanted = set(parser.parse_args().rows or SECTIONS)
    if unknown := wanted - {*SECTIONS, *names}:
        parser.error(f"there is no row {min(unknown)}; --help lists them")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    wrong = 0
    for name, module in modules.items():
        if rows := [row for row in module.ROWS if wanted & {name, f"{name}.{row.__name__}"}]:
            wrong += asyncio.run(_try(name, module, rows))
    print(f"{wrong} wrong")
    return int(wrong > 0)


sys.exit(main())
