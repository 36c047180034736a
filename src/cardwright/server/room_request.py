"""The body of `POST /api/rooms`, and the room that it asks for."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardwright.errors import did_you_mean
from cardwright.room import Opponents, Room
from cardwright.room.seeds import read_seed
from cardwright.table import About, Game, Scalar


@dataclass(frozen=True, slots=True)
class RoomRequest:
    game: str
    players: int | None = None
    seed: int | str | None = None
    options: Mapping[str, Scalar] = field(default_factory=dict)
    opponents: Opponents = "bots"

    def open(self, game: Game) -> Room:
        """Raises `ValueError` for a request that the game cannot meet, or its `RulesError`."""
        seed = read_seed(self.seed)
        if self.options:
            chosen = {key: _listed(game.about, key, value) for key, value in self.options.items()}
            game = game.with_options(**chosen)
        return Room(game, players=self.players, seed=seed, opponents=self.opponents)


def _listed(about: About, key: str, wanted: Scalar) -> Scalar:
    """The option's own value. A visitor may set only what the setup form offers."""
    options = {option.key: option for option in about.options}
    if key not in options:
        raise ValueError(f"{about.name} has no option {key[:40]}{did_you_mean(key, options)}")
    option = options[key]
    for value in (*option.values, option.default):
        if value == wanted and isinstance(value, bool) == isinstance(wanted, bool):
            return value
    raise ValueError(f"{key} must be one of: {', '.join(map(json.dumps, option.values))}")
