"""The games that a server offers. Those from the operator's own files follow the files."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from cardwright import api, catalog
from cardwright.engines.mau.game import MauGame
from cardwright.engines.mau.rule import Rulebook
from cardwright.errors import RulesError
from cardwright.table import Game

POLL_SECONDS = 0.25

OnSaved: TypeAlias = Callable[[Path, Game | RulesError | OSError], None]


def bundled_games() -> dict[str, Game]:
    return {name: api.load_game(name) for name in catalog.showcase()}


class Shelf(Mapping[str, Game]):
    """A file that is saved with a mistake in it leaves its last good game on the shelf."""

    def __init__(
        self,
        games: Mapping[str, Game],
        files: Mapping[str, Path] | None = None,
        on_saved: OnSaved = lambda path, result: None,
    ) -> None:
        self.files = dict(files or {})
        self._games = dict(games)
        self._on_saved = on_saved
        self._loaded = {name: _stamp(path) for name, path in self.files.items()}

    def lend(self, rulebook: Rulebook) -> None:
        """Let Mau's tables adopt rules from it."""
        for name, game in self._games.items():
            if isinstance(game, MauGame):
                self._games[name] = game.with_rulebook(rulebook)

    def __getitem__(self, name: str) -> Game:
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    async def follow_files(self) -> None:
        """Runs until it is cancelled."""
        seen = dict(self._loaded)
        while self.files:
            await asyncio.sleep(POLL_SECONDS)
            for name, path in self.files.items():
                before, seen[name] = seen[name], _stamp(path)
                # Editors save in several steps, so a change must first have come to rest.
                if before == seen[name] != self._loaded[name]:
                    self._loaded[name] = seen[name]
                    await asyncio.to_thread(self._reload, name, path)

    def _reload(self, name: str, path: Path) -> None:
        try:
            self._games[name] = api.load_game(path)
        except (RulesError, OSError) as error:
            self._on_saved(path, error)
        else:
            self._on_saved(path, self._games[name])


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
