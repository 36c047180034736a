"""What to play. Everything about game number n follows from the plan and n."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardwright.bots import Bot, named
from cardwright.engines.cards.game import CardGame
from cardwright.playtest.entrants import PythonBot
from cardwright.room.reel import MAX_COMMANDS
from cardwright.table import Game, Scalar
from cardwright.table.starting import checked_seed

MAX_GAMES = 1_000_000_000
MAX_MOVES = 100_000
MAX_VARIANTS = 8
DEFAULT_GAMES = 200
TRACED_GAMES = 500


@dataclass(frozen=True, slots=True)
class Plan:
    """Raises `ValueError` if it cannot be played."""

    game: Game
    games: int = DEFAULT_GAMES
    players: int | None = None
    bots: Sequence[str] = ()
    """One name for each seat, or one for all. By default, the best that is quick."""
    seed: int = 0
    vary: str | None = None
    values: Sequence[Scalar] = ()
    """Of the option that is varied."""
    skill_games: int | None = None
    """By default, as many as are cheap beside `games`."""
    traced_games: int = TRACED_GAMES
    max_moves: int = MAX_COMMANDS
    python_bots: Mapping[str, PythonBot] = field(default_factory=dict)
    """The only way for users' code to get in: a name alone never loads any."""

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        _check_count("games", self.games, 1, MAX_GAMES)
        _check_count("skill games", self.skill_games or 0, 0, MAX_GAMES)
        _check_count("traced games", self.traced_games, 0, MAX_GAMES)
        _check_count("moves", self.max_moves, 1, MAX_MOVES)
        self._check_values()
        for game in self.variants():
            game.about.check_players(self.seats)
            game.check_ends()
        if len(self.bots) not in (0, 1, self.seats):
            raise ValueError(
                f"{len(self.bots)} bots were named for {self.seats} seats; "
                "name one for each seat, or one for all"
            )
        for name in self.bots:
            self.bot(name)

    def bot(self, name: str) -> Bot:
        return self.python_bots.get(name) or named(name, time.monotonic)

    def _check_values(self) -> None:
        if self.vary is None:
            return
        if not 2 <= len(self.values) <= MAX_VARIANTS:
            raise ValueError(
                f"{self.vary} can be varied over 2 to {MAX_VARIANTS} values, not {len(self.values)}"
            )
        if len(set(self.values)) < len(self.values):
            raise ValueError(f"{self.vary} is given the same value twice")

    @property
    def seats(self) -> int:
        if self.players is not None:
            return self.players
        about, count = self.game.about, len(self.bots)
        return count if count > 1 and count in about.players else about.default_players

    def variants(self) -> list[Game]:
        if self.vary is None:
            return [self.game]
        return [self.game.with_options(**{self.vary: value}) for value in self.values]

    @property
    def labels(self) -> list[str]:
        """One for each variant."""
        return [setting(self.vary, value) for value in self.values] if self.vary else [""]

    def seating(self, number: int) -> list[str]:
        """The bot in each seat. From one game to the next, each moves on by a seat."""
        names = list(self.bots) or ["quick" if self.game.advises else "random"]
        return [names[(seat - number) % len(names)] for seat in range(self.seats)]

    @property
    def cycle(self) -> int:
        """The games after which the seating repeats."""
        return next(n for n in range(1, self.seats + 1) if self.seating(n) == self.seating(0))

    def whole_cycles(self, games: int) -> int:
        return games + -games % self.cycle

    @property
    def traceable(self) -> bool:
        return isinstance(self.game, CardGame) and self.traced_games > 0

    def deal(self, sample: str, number: int) -> int:
        """A game's seed: the same for each variant, and exact as a number in JavaScript."""
        digest = hashlib.sha256(f"{self.seed}/{sample}/{number}".encode()).digest()
        return int.from_bytes(digest[:6])


def setting(key: str, value: Scalar) -> str:
    """As `--set` takes it."""
    return f"{key}={str(value).lower() if type(value) is bool else value}"


def _check_count(what: str, count: int, least: int, most: int) -> None:
    if type(count) is not int or not least <= count <= most:
        raise ValueError(f"the number of {what} must be from {least} to {most:,}, not {count!r}")
