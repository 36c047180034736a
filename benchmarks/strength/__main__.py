"""How well the quick bots play: `python -m benchmarks.strength [GAME...] --games 400`.

`search` is a command of its own. Each other module here measures one game. Its `measure(games)`
gives, for each figure, one sample for each game played, with the bots' seats rotated.
"""

import argparse
import importlib
from pathlib import Path
from statistics import fmean, stdev

MODULES = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"search"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=MODULES, metavar="GAME")
    parser.add_argument("--games", type=int, default=400)
    arguments = parser.parse_args()
    for name in arguments.names:
        module = importlib.import_module(f"benchmarks.strength.{name.replace('-', '_')}")
        for figure, samples in module.measure(arguments.games).items():
            margin = 1.96 * stdev(samples) / len(samples) ** 0.5
            print(f"{name}: {figure}: {fmean(samples):.3f} ± {margin:.3f} (n = {len(samples):,})")


if __name__ == "__main__":
    main()
