"""Compares many deals with OpenSpiel: `python -m benchmarks.agreement [GAME...] --deals 5000`."""

import argparse
import importlib
import sys
import traceback

from tests.games.test_against_openspiel import GAMES


def disagreements(name: str, deals: int) -> int:
    oracle = importlib.import_module(f"tests.games.oracle.{name}")
    found = 0
    for seed in range(deals):
        try:
            oracle.compare(seed)
        except AssertionError:
            found += 1
            print(f"{name}, seed {seed}:\n{traceback.format_exc(limit=-1)}", file=sys.stderr)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=5000)
    arguments = parser.parse_args()
    failed = False
    for name in arguments.games:
        found = disagreements(name, arguments.deals)
        print(f"{name}: {arguments.deals - found:,} of {arguments.deals:,} deals agree", flush=True)
        failed |= found > 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
