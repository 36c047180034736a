"""The folder of a rules file. It may be anybody's Downloads, so only named files are opened."""

from pathlib import Path

from cardwright.engines.cards.sheets import SheetError, read_file
from cardwright.engines.cards.sheets.files import folded
from cardwright.engines.cards.sheets.limits import MAX_FILE_BYTES


class GameFolder:
    """Names match in any case, so that a game made on Windows loads on Linux."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._listings: dict[Path, dict[str, str]] = {}
        self.sought: list[Path] = []
        """Every file that was looked for, whether or not it is there."""

    def find(self, name: str) -> str | None:
        path, found = self._root, None
        for part in name.split("/"):
            listing = self._listing(path)
            found = listing.get(part) or listing.get(folded(part))
            path /= found or part
        self.sought.append(path)
        return path.relative_to(self._root).as_posix() if found else None

    def read(self, name: str) -> str:
        path = self._root / name
        try:
            if not path.resolve(strict=True).is_relative_to(self._root.resolve()):
                raise SheetError(name, None, "it is a link that leads out of the game's folder")
            # Opening a pipe could wait for ever.
            if not path.is_file():
                raise SheetError(name, None, "it is not an ordinary file")
            with path.open("rb") as file:
                return read_file(name, file.read(MAX_FILE_BYTES + 1))
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "its links go round in a circle"
            raise SheetError(name, None, f"it cannot be read: {cause}") from None

    def names(self) -> list[str]:
        return sorted({*self._listing(self._root).values()})

    def _listing(self, path: Path) -> dict[str, str]:
        if path not in self._listings:
            try:
                names = sorted(each.name for each in path.iterdir())
            except OSError:
                names = []
            self._listings[path] = {folded(n): n for n in names} | {name: name for name in names}
        return self._listings[path]
