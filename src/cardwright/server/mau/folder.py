"""The Scripts folder: house rules that the operator keeps as files."""

import os
import threading
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from cardwright import catalog
from cardwright.adapters import scripts
from cardwright.engines.mau.rule import MAX_NAME_LENGTH, Rule
from cardwright.table.plain import Plain

MAX_FILES = 500


@dataclass(frozen=True, slots=True)
class Flaw(Plain):
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True, slots=True)
class Script:
    """The rule of a file that could not be read has a name, and no text."""

    file: str
    rule: Rule
    flaw: Flaw | None


@dataclass(frozen=True, slots=True)
class Contents:
    """`trouble` is with the folder itself. Visitors see all of this, so none of it has a path."""

    scripts: dict[str, Script] = field(default_factory=dict)
    trouble: str | None = None


def compile_flaw(text: str) -> Flaw | None:
    """Blocks. Raises `OSError` if no process can be started to compile it."""
    mistake = scripts.check(text)
    return None if mistake is None else Flaw(mistake.message, mistake.line)


class ScriptsFolder:
    """`contents` is replaced whole, so any thread may read it during a reload."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._reloading = threading.Lock()
        self._compiled: set[str] = set()
        self.contents = Contents()
        self.reload()

    def reload(self) -> Contents:
        with self._reloading:
            self.contents = contents = self._read()
            self._compiled = {each.rule.text for each in contents.scripts.values() if not each.flaw}
        return contents

    def _read(self) -> Contents:
        try:
            paths = [] if self._path is None else _scripts_in(self._path)
        except FileNotFoundError:
            return Contents()
        except OSError as error:
            return Contents(trouble=f"The Scripts folder cannot be read: {error.strerror}.")
        found: dict[str, Script] = {}
        for path in paths[:MAX_FILES]:
            file = unicodedata.normalize("NFC", os.fsencode(path.name).decode(errors="replace"))
            stem = file[: -len(".js")]
            # Where case matters, skip.js and skip.JS are two files.
            name = file if stem in found else stem
            found[name] = Script(file, *self._examine(path, name[:MAX_NAME_LENGTH]))
        crowded = f"The Scripts folder has {len(paths)} rules. Only the first {MAX_FILES} are read."
        return Contents(found, crowded if len(paths) > MAX_FILES else None)

    def _examine(self, path: Path, name: str) -> tuple[Rule, Flaw | None]:
        rule = Rule(name, "", "")
        try:
            # Opening a pipe would wait for ever.
            if path.exists() and not path.is_file():
                return rule, Flaw("it is not an ordinary file")
            rule = catalog.read_script(path, name)
            if not rule.text.strip():
                return rule, Flaw("the file is empty")
            return rule, None if rule.text in self._compiled else compile_flaw(rule.text)
        except OSError as error:
            return rule, Flaw(
                f"it cannot be read: {error.strerror or 'the compiler did not start'}"
            )
        except ValueError as error:
            return rule, Flaw(str(error))


def _scripts_in(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files with the same ending beside the real ones."""
    names = (path for path in folder.iterdir() if path.name.lower().endswith(".js"))
    files = (path for path in names if not path.name.startswith(".") and not os.path.isdir(path))  # noqa: PTH112
    return sorted(files, key=lambda path: (path.name.casefold(), path.name))
