"""Seeds, as people give them."""

import re

from cardwright.table.starting import SEEDS

_DECIMAL = re.compile(r"\s*[-+]?[0-9]{1,40}\s*")


def read_seed(seed: int | str | None) -> int | None:
    """Text is taken too, because a JavaScript number cannot hold every 64-bit seed."""
    if isinstance(seed, str) and _DECIMAL.fullmatch(seed):
        seed = int(seed)
    if seed is None or (isinstance(seed, int) and seed in SEEDS):
        return seed
    raise ValueError(f"The seed must be a whole number from {SEEDS[0]} to {SEEDS[-1]}.")
