"""Finds and reads rules files: the bundled games, and the user's own."""

import codecs
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from cardwright.adapters.folder import GameFolder
from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.match import naming
from cardwright.engines.cards.sheets.files import is_picture, is_sheet
from cardwright.engines.cards.sheets.kit import Kit, gather
from cardwright.engines.mau.rule import MAX_RULE_BYTES, Rule, read_rule
from cardwright.errors import RulesError, did_you_mean
from cardwright.ges.compiler import MAX_SOURCE_BYTES, analyse, not_unicode, source_too_large, survey
from cardwright.table import Scalar

_GAMES = Path(__file__).parent / "games"
_MAU = "mau"
_STARTER = Path(__file__).with_name("starter.ges")
_UTF16_MARKS = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


def bundled() -> list[str]:
    """The games that are written in GES."""
    return sorted(path.stem for path in _GAMES.glob("*/*.ges") if path.stem == path.parent.name)


def showcase() -> list[str]:
    """The bundled games as the gallery has them: those in order.txt, then the rest by name."""
    first = (_GAMES / "order.txt").read_text("utf-8").split()
    names = sorted([*bundled(), _MAU])
    return sorted(names, key=lambda name: first.index(name) if name in first else len(first))


def rules_page(name: str) -> str:
    """A bundled game's page for players, in Markdown."""
    return (_GAMES / name / "rules.md").read_text("utf-8")


@cache
def house_rules() -> Mapping[str, Rule]:
    """Mau's bundled pack, by slug."""
    paths = sorted((_GAMES / _MAU / "pack").glob("*.js"))
    names = (path.stem.replace("-", " ").capitalize() for path in paths)
    pack = {path.stem: read_script(path, name) for path, name in zip(paths, names, strict=True)}
    return MappingProxyType(pack)


def read_script(path: Path, name: str = "") -> Rule:
    """A house rule, by default named for its file. Raises `ValueError` and `OSError`."""
    with path.open("rb") as file:
        # Enough to be too large even in UTF-16 with CRLF.
        data = file.read(4 * MAX_RULE_BYTES + 4)
    return read_rule(decode_leniently(data), name or path.stem)


def decode_leniently(data: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or else Windows-1252, as Notepad and Java used to save text."""
    try:
        return data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def starter(name: str = "My game") -> str:
    """The rules of a small game to start from, which calls itself `name`."""
    shown = "".join(letter if letter.isprintable() else " " for letter in name)
    quoted = shown.replace("'", "''")
    return _STARTER.read_text("utf-8").replace("name: 'My game'", f"name: '{quoted}'", 1)


def locate(game: str | os.PathLike[str]) -> Path:
    """The rules file of a bundled game or of a folder, or else the path as given."""
    if isinstance(game, str) and game.lower() in bundled():
        return _GAMES / game.lower() / f"{game.lower()}.ges"
    path = Path(game)
    if isinstance(game, str) and path.name == game and not path.suffix and not path.exists():
        if game.lower() == _MAU:
            raise ValueError("Mau has no rules file: its house rules are written in JavaScript")
        names = showcase()
        hint = did_you_mean(game, names) or f"; the bundled games are {', '.join(sorted(names))}"
        raise ValueError(f"no game or file {game!r}{hint}")
    if (is_sheet(path.name) or is_picture(path.name)) and not path.is_dir():
        raise ValueError(f"{path} is not a rules file; give the .ges that uses it, or its folder")
    return _rules_in(path) if path.is_dir() else path


def _rules_in(folder: Path) -> Path:
    """The only rules file there, or the one that is named for the folder."""
    found = sorted(
        each
        for each in folder.iterdir()
        if each.suffix.lower() == ".ges" and not each.name.startswith(".") and each.is_file()
    )
    own = [each for each in found if each.stem.lower() == folder.resolve().name.lower()]
    if len(own or found) == 1:
        return (own or found)[0]
    if not found:
        raise ValueError(f"{folder} is a folder with no rules file (.ges) in it")
    some = ", ".join(each.name for each in found[:3])
    raise ValueError(f"{folder} has {len(found)} rules files; name one, such as {some}")


def read_kit(folder: GameFolder, rules: str) -> Kit:
    """The files that these rules name. Raises `RulesError` if they cannot be parsed."""
    try:
        symbols = analyse(rules, HOST)
    except RulesError:
        symbols, _ = survey(rules, HOST)
    return gather(symbols, folder)


def read_game(
    path: Path, options: Mapping[str, Scalar], folder: GameFolder | None = None
) -> CardGame:
    """Raises as `api.load` does."""
    rules = read_rules(path)
    with naming(str(path)):
        kit = gather(analyse(rules, HOST), folder or GameFolder(path.parent))
        if kit.problems:
            raise RulesError(kit.problems)
    return CardGame(rules, path.stem, str(path), options, kit.files)


def read_rules(path: Path) -> str:
    """Raises `RulesError` for a file that is too large or not UTF-8, and `OSError`."""
    with path.open("rb") as file:
        return decode_rules(file.read(MAX_SOURCE_BYTES + 1), str(path))


def decode_rules(data: bytes, filename: str) -> str:
    """Raises `RulesError` for bytes that are too many or not UTF-8."""
    if len(data) > MAX_SOURCE_BYTES:
        raise RulesError([source_too_large()], filename)
    if data.startswith(_UTF16_MARKS) or b"\0" in data[:2]:
        raise RulesError([not_unicode("", "UTF-16")], filename)
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        found = f"the byte 0x{data[error.start]:02X}"
        raise RulesError([not_unicode(data[: error.start].decode(), found)], filename) from None
