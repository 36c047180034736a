"""The bots by the names that people type."""

import re

from cardwright.bots.budget import Clock
from cardwright.bots.observation import Bot
from cardwright.bots.quick_bot import quick_bot
from cardwright.bots.random_bot import random_bot
from cardwright.bots.search_bot import search_bot

_SEARCH = re.compile(r"search(?::(?:([0-9]{1,9})|([0-9]{0,9}\.?[0-9]{1,9})s))?")


def named(name: str, clock: Clock | None = None) -> Bot:
    """Only a name like `search:0.5s` needs the `clock`. Raises `ValueError`."""
    plain = name.strip().lower()
    if plain in ("random", "quick"):
        return random_bot if plain == "random" else quick_bot
    if (found := _SEARCH.fullmatch(plain)) is None:
        raise ValueError(
            f"no bot {name!r}; there are random, quick, search, search:200 (iterations a move) "
            "and search:0.5s (seconds a move)"
        )
    iterations, seconds = found.groups()
    return search_bot(
        int(iterations) if iterations else None, float(seconds) if seconds else None, clock
    )
