"""What `cardwright.load("tabletop")` gives: options, from which tables are opened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from cardwright.engines.tabletop import ENGINE
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.reading import read
from cardwright.engines.tabletop.session import TabletopSession
from cardwright.table.wording import player_name


class Tabletop:
    engine = name = ENGINE

    def __init__(self, /, **options: object) -> None:
        """Raises `ValueError` for an unknown option or a bad value."""
        self.options = read(Options, options)
        self._given = options

    def with_options(self, /, **options: object) -> Self:
        return type(self)(**{**self._given, **options})

    def open(self, seed: int | None = None) -> TabletopSession:
        """A table with nobody at it yet."""
        return TabletopSession(self.options, seed)

    def start(
        self, players: int | None = None, seed: int | None = None, *, names: Sequence[str] = ()
    ) -> TabletopSession:
        """A table whose players have joined, and are yet to choose their decks.

        Unless `max_players` was given, it has just that many seats. Raises `ValueError`.
        """
        options = self.options
        if players is None:
            players = len(names) or options.max_players
        if type(players) is not int or players < 1:
            raise ValueError(f"a table needs at least one player, not {players!r:.40}")
        if "max_players" not in self._given:
            options = replace(options, max_players=players)
        if players > options.max_players:
            raise ValueError(f"the table has {options.max_players} seats, not {players}")
        if names and len(names) != players:
            raise ValueError(f"there are {len(names)} names for {players} players")
        session = TabletopSession(options, seed)
        if options.join_as_spectator:
            session.join("Host", registered=True)
        for name in names or map(player_name, range(players)):
            session.join(name, registered=True, buddy=True, password=options.password)
        return session
