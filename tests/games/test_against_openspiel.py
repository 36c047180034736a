"""Each module in oracle/ plays a seeded deal in both engines and compares actor, moves, score."""

import importlib
from pathlib import Path

import pytest

GAMES = sorted(path.stem for path in Path(__file__).with_name("oracle").glob("*.py"))
DEALS = 200


@pytest.mark.parametrize("name", GAMES)
def test_the_engines_agree(name):
    oracle = importlib.import_module(f"tests.games.oracle.{name}")
    for seed in range(DEALS):
        oracle.compare(seed)
