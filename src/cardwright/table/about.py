"""What a game says about itself before it is started."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from cardwright.table.choice import Scalar
from cardwright.table.plain import Plain
from cardwright.table.wording import series

Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True, slots=True)
class Option(Plain):
    """A constant that the setup form offers. `labels` has one caption for each value."""

    key: str
    label: str
    default: Scalar
    values: tuple[Scalar, ...]
    labels: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class About(Plain):
    name: str
    summary: str
    players: tuple[int, ...]
    default_players: int
    options: tuple[Option, ...]
    low_wins: bool
    binding: tuple[str, ...]
    """Actions in which a bot must follow the game's `suggest`, so that its partner understands."""
    levels: tuple[Level, ...]
    """The bots' levels that are on offer, weakest first. Any other plays as Normal."""
    slips: tuple[str, ...]
    """Actions that an Easy bot now and then takes, whatever the advice."""

    def check_players(self, players: object) -> None:
        """Raises `ValueError` for a number that the game is not for."""
        if type(players) is not int or players not in self.players:
            counts = series(self.players, "or")
            raise ValueError(f"{self.name} is for {counts} players, not {players!r}")
