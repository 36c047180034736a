"""The games that a server offers. Those from the operator's own files follow the files."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from cardwright import api, catalog
from cardwright.adapters.folder import GameFolder
from cardwright.engines.cards.sheets.kit import SHEET_ERROR
from cardwright.engines.mau.game import MauGame
from cardwright.engines.mau.rule import Rulebook
from cardwright.errors import RulesError
from cardwright.table import Game

POLL_SECONDS = 0.25

OnSaved: TypeAlias = Callable[[Path, Game | RulesError | OSError], None]
_Stamps: TypeAlias = dict[Path, tuple[int, int, int] | None]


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
        self._loaded = {
            name: _stamps([path, *(path.parent / file for file in games[name].files)])
            for name, path in self.files.items()
        }
        """For each game, how its rules, sheets and pictures stood when it was last read."""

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
            for name in self.files:
                before, seen[name] = seen[name], _stamps(self._loaded[name])
                # Editors save in several steps, so a change must first have come to rest.
                if before == seen[name] != self._loaded[name]:
                    self._loaded[name] = await asyncio.to_thread(self._reload, name, seen[name])

    def _reload(self, name: str, stamps: _Stamps) -> _Stamps:
        """A file that was sought in vain is followed too, so that adding it mends the game."""
        path = self.files[name]
        folder = GameFolder(path.parent)
        result: Game | RulesError | OSError
        try:
            result = self._games[name] = catalog.read_game(path, {}, folder)
        except (RulesError, OSError) as error:
            result = error
        paths = [path, *folder.sought]
        if isinstance(result, RulesError) and result.diagnostics[0].code == SHEET_ERROR:
            # What is missing may yet be saved with other capitals.
            paths += (each.parent for each in folder.sought)
        # A file that was saved again during the reading keeps its older stamp, and is read again.
        followed = {each: stamps.get(each, _stamp(each)) for each in paths}
        self._on_saved(path, result)
        return followed


def _stamps(paths: Iterable[Path]) -> _Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
