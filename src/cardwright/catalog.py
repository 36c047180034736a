"""Finds and reads rules files: the bundled games, and the user's own."""

import codecs
import os
from pathlib import Path

from cardwright.errors import RulesError, did_you_mean
from cardwright.ges.compiler import MAX_SOURCE_BYTES, not_unicode, source_too_large

_GAMES = Path(__file__).parent / "games"
_STARTER = Path(__file__).with_name("starter.ges")


def bundled() -> list[str]:
    return sorted(path.stem for path in _GAMES.glob("*/*.ges") if path.stem == path.parent.name)


def showcase() -> list[str]:
    """The bundled games as the gallery has them: those in order.txt, then the rest by name."""
    first = (_GAMES / "order.txt").read_text("utf-8").split()
    return sorted(bundled(), key=lambda name: first.index(name) if name in first else len(first))


def rules_page(name: str) -> str:
    """A bundled game's page for players, in Markdown."""
    return locate(name).with_name("rules.md").read_text("utf-8")


def starter(name: str = "My game") -> str:
    """The rules of a small game to start from, which calls itself `name`."""
    shown = "".join(letter if letter.isprintable() else " " for letter in name)
    quoted = shown.replace("'", "''")
    return _STARTER.read_text("utf-8").replace("name: 'My game'", f"name: '{quoted}'", 1)


def locate(game: str | os.PathLike[str]) -> Path:
    """The rules file of a bundled game, or else the path as given."""
    if isinstance(game, str) and game.lower() in bundled():
        return _GAMES / game.lower() / f"{game.lower()}.ges"
    path = Path(game)
    if isinstance(game, str) and path.name == game and not path.suffix and not path.exists():
        hint = did_you_mean(game, bundled()) or f"; the bundled games are {', '.join(bundled())}"
        raise ValueError(f"no game or file {game!r}{hint}")
    return path


def read_rules(path: Path) -> str:
    """Raises `RulesError` for a file that is too large or not UTF-8, and `OSError`."""
    with path.open("rb") as file:
        return decode_rules(file.read(MAX_SOURCE_BYTES + 1), str(path))


def decode_rules(data: bytes, filename: str) -> str:
    """Raises `RulesError` for bytes that are too many or not UTF-8."""
    if len(data) > MAX_SOURCE_BYTES:
        raise RulesError([source_too_large()], filename)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        raise RulesError([not_unicode("", "UTF-16")], filename)
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        found = f"the byte 0x{data[error.start]:02X}"
        raise RulesError([not_unicode(data[: error.start].decode(), found)], filename) from None
