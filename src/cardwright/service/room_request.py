"""The body of `POST /api/rooms`, and the room that it asks for."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardwright import api
from cardwright.bots import Level
from cardwright.room import Opponents, Room, SharedRoom
from cardwright.room.seeds import read_seed
from cardwright.room.terms import listed_options, terms
from cardwright.table import Game, Scalar


@dataclass(frozen=True, slots=True)
class RoomRequest:
    """It names one of the server's games, or brings `rules` and `files` of its own."""

    game: str | None = None
    rules: str | None = None
    players: int | None = None
    seed: int | str | None = None
    options: Mapping[str, Scalar] = field(default_factory=dict)
    opponents: Opponents = "bots"
    level: Level = "normal"
    name: str = ""
    timer: int | None = None
    public: bool = False
    files: Mapping[str, str] = field(default_factory=dict)

    def open(self, game: Game | None, account: int | None) -> Room | SharedRoom:
        """Raises `ValueError` for a request that the game cannot meet, or its `RulesError`."""
        custom, game = game is None, game or api.load_source(self.rules or "", self.files)
        if self.opponents == "friends":
            return self._share(game, account, custom)
        if self.timer is not None or self.public:
            raise ValueError("Only a table for friends has a timer, or can be public.")
        seed, options = read_seed(self.seed), listed_options(game.about, self.options)
        return Room(
            game.with_options(**options) if options else game,
            players=self.players,
            seed=seed,
            opponents=self.opponents,
            level=self.level,
            account=account,
            custom=custom,
            clock=time.monotonic,
        )

    def _share(self, game: Game, account: int | None, custom: bool) -> SharedRoom:
        if self.seed is not None:
            raise ValueError("A table for friends takes no seed: who knows it knows every hand.")
        wanted = terms(game.about, self.players, self.options, self.timer, self.public, self.level)
        # Rules that cannot start had better say so before anybody has been invited.
        game.with_options(**wanted.options).start(wanted.players, quiet=True)
        return SharedRoom.open(
            game, self.name, wanted, time.monotonic, account=account, custom=custom
        )
