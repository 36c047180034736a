"""What a visitor may choose about a game: only what its setup form offers."""

import json
from collections.abc import Mapping

from cardwright.bots import Level
from cardwright.errors import did_you_mean
from cardwright.room.log import Configured
from cardwright.table import About, Scalar

TIMER_SECONDS = range(5, 3601)


def terms(
    about: About,
    players: int | None,
    options: Mapping[str, Scalar],
    timer: int | None,
    public: bool,
    level: Level = "normal",
) -> Configured:
    """Raises `ValueError`."""
    players = about.default_players if players is None else players
    about.check_players(players)
    if timer is not None and timer not in TIMER_SECONDS:
        raise ValueError(f"The timer is from {TIMER_SECONDS[0]} to {TIMER_SECONDS[-1]} seconds.")
    return Configured(players, listed_options(about, options), timer, public, level)


def listed_options(about: About, wanted: Mapping[str, Scalar]) -> dict[str, Scalar]:
    """Raises `ValueError`."""
    return {key: _listed(about, key, value) for key, value in wanted.items()}


def _listed(about: About, key: str, wanted: Scalar) -> Scalar:
    """The option's own value."""
    options = {option.key: option for option in about.options}
    if key not in options:
        raise ValueError(f"{about.name} has no option {key[:40]}{did_you_mean(key, options)}")
    option = options[key]
    for value in (*option.values, option.default):
        if value == wanted and isinstance(value, bool) == isinstance(wanted, bool):
            return value
    raise ValueError(f"{key} must be one of: {', '.join(map(json.dumps, option.values))}")
