"""The files that a game's rules name, and those that their sheets name. No other is ever opened."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Protocol, TypeAlias

from cardwright.engines.cards.sheets import pictures
from cardwright.engines.cards.sheets.files import (
    SAVE_AS_CSV,
    SHEETS,
    WORKBOOKS,
    folded,
    inner_name,
    is_picture,
    is_sheet,
    read_file,
)
from cardwright.engines.cards.sheets.limits import (
    MAX_FILES,
    MAX_NAME_LENGTH,
    MAX_SHEETS,
    MAX_TOTAL_BYTES,
    SheetError,
    quoted,
)
from cardwright.engines.cards.sheets.sheet import Design, Sheet, read_sheet
from cardwright.errors import Diagnostic, did_you_mean
from cardwright.ges import nodes
from cardwright.ges.runtime.values import Map
from cardwright.ges.symbols import Symbols

DECK = "board.deck(name)"
SHEET_ERROR = "cards.sheet"
MAX_PROBLEMS = 20

Decks: TypeAlias = Mapping[str, tuple[Map, ...]]
"""By `deck_key`."""


class Folder(Protocol):
    def find(self, name: str) -> str | None:
        """The file's own spelling of its name, if it is there."""

    def read(self, name: str) -> str:
        """As `read_file`, of a name that was found. Raises `SheetError`."""

    def names(self) -> list[str]:
        """For hints."""


class Given:
    """A folder in memory. A browser's uploads have lost their paths, so those may be left out."""

    def __init__(self, files: Mapping[str, str | bytes]) -> None:
        self._files = files
        self._names = sorted(name for name in files if len(name) <= MAX_NAME_LENGTH)
        self._folded = {folded(name): name for name in self._names}

    def find(self, name: str) -> str | None:
        if name in self._files:
            return name
        return self._folded.get(folded(name)) or self._folded.get(folded(name.rpartition("/")[2]))

    def read(self, name: str) -> str:
        content = self._files[name]
        return content if isinstance(content, str) else read_file(name, content)

    def names(self) -> list[str]:
        return self._names


def without_art(files: Mapping[str, str]) -> dict[str, str]:
    """For an editor's checks, in which a picture may be given as "": a stand-in takes its place."""
    return {
        name: pictures.BLANK if is_picture(name) and not text else text
        for name, text in files.items()
    }


def deck_key(name: str) -> str:
    name = name[: MAX_NAME_LENGTH + 1]
    return folded(name[:-4] if is_sheet(name) else name).replace("\\", "/").removeprefix("./")


@dataclass(slots=True)
class Kit:
    """What has been taken from a folder. Its methods raise `SheetError`."""

    folder: Folder
    files: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By `deck_key`."""
    pictures: dict[str, str] = field(default_factory=dict)
    """By the name that a card's `image` has."""
    problems: list[Diagnostic] = field(default_factory=list)
    _refused: dict[str, SheetError] = field(default_factory=dict)
    _bytes: int = 0

    def decks(self) -> Decks:
        return {
            key: tuple(each.properties for each in sheet.designs for _ in range(each.count))
            for key, sheet in self.sheets.items()
        }

    def whole_sheets(self) -> tuple[Sheet, ...]:
        """None of them unless all were read, since nobody knows what the others would have."""
        return () if self.problems else tuple(self.sheets.values())

    def take_sheet(self, name: str) -> list[SheetError]:
        """Gives what is wrong with its pictures, which does not spoil the sheet."""
        if deck_key(name) in self.sheets:
            return []
        file = self._find_sheet(inner_name(name))
        if sum(map(is_sheet, self.files)) >= MAX_SHEETS:
            raise SheetError(file, None, f"a game has at most {MAX_SHEETS} sheets")
        text = self.folder.read(file)
        self._keep(file, text, len(text.encode(errors="replace")))
        sheet, designs = read_sheet(file, text), []
        errors: dict[str, SheetError] = {}
        for design in sheet.designs:
            image = design.properties.get("image")
            try:
                wanted = image and image not in errors and len(errors) < MAX_PROBLEMS
                designs.append(self._illustrated(design) if wanted else design)
            except SheetError as error:
                errors[str(image)] = SheetError(file, design.row, str(error))
                designs.append(design)
        self.sheets[deck_key(name)] = replace(sheet, designs=tuple(designs))
        return list(errors.values())

    def take_picture(self, file: str, name: str) -> None:
        """Cards know it by `name`. It is sent, and so counted, once for each name that it has."""
        if name in self.pictures:
            return
        if file in self._refused:
            raise self._refused[file]
        try:
            self._keep(file, *pictures.checked(file, self.folder.read(file)))
        except SheetError as error:
            self._refused[file] = error
            raise
        self.pictures[name] = self.files[file]

    def _find_sheet(self, name: str) -> str:
        stem = name.rpartition(".")[0] if name.lower().endswith(WORKBOOKS) else name
        wanted = [name] if is_sheet(name) else [stem + suffix for suffix in SHEETS]
        found = [file for file in map(self.folder.find, wanted) if file]
        if len(found) > 1:
            raise SheetError(found[0], None, f"there is also {found[1]}; name one of them in full")
        if found:
            return found[0]
        for suffix in WORKBOOKS:
            if workbook := self.folder.find(wanted[0][:-4] + suffix):
                raise SheetError(workbook, None, SAVE_AS_CSV)
        stems = (each[:-4] for each in self.folder.names() if is_sheet(each))
        hint = did_you_mean(repr(wanted[0][:-4]), map(repr, islice(stems, MAX_FILES)))
        raise SheetError(wanted[0], None, f"the game has no such sheet{hint}")

    def _illustrated(self, design: Design) -> Design:
        name = inner_name(design.properties["image"])
        wanted = [name] if is_picture(name) else [name + suffix for suffix in pictures.SUFFIXES]
        file = next(filter(None, map(self.folder.find, wanted)), None)
        if file is None:
            kinds = "" if is_picture(name) else f" ({', '.join(pictures.SUFFIXES)})"
            hint = did_you_mean(name, islice(filter(is_picture, self.folder.names()), MAX_FILES))
            raise SheetError(name, None, f"the game has no such picture{hint or kinds}")
        self.take_picture(file, file)
        return replace(design, properties=design.properties | {"image": file})

    def _keep(self, file: str, text: str, size: int) -> None:
        if max(len(self.files), len(self.pictures)) >= MAX_FILES:
            raise SheetError(file, None, f"a game has at most {MAX_FILES} files")
        if self._bytes + size > MAX_TOTAL_BYTES:
            cause = f"with it, the game's files pass the limit of {MAX_TOTAL_BYTES // 2**20} MiB"
            raise SheetError(file, None, cause)
        self.files[file], self._bytes = text, self._bytes + size


def gather(symbols: Symbols, folder: Folder) -> Kit:
    """What is wrong with a file is in `problems`, placed where the rules name it."""
    kit = Kit(folder)
    calls = [call for call in symbols.every(nodes.ExtensionCall) if call.signature == DECK]
    names = [call.arguments[0].value for call in calls]
    named = [(each, text) for each in names if (text := _text(symbols.literal(each)))]
    texts = (*symbols.every(nodes.Literal), *symbols.constants.values())
    written = {text: each for each in texts if (text := _text(each)) and _could_be_file(text)}
    if not all(isinstance(each, nodes.Literal) for each in names):
        named += [(each, text) for text, each in written.items() if is_sheet(text)]
    for name, place in {name: place for place, name in named}.items():
        with _blaming(kit, place):
            if len(kit.problems) < MAX_PROBLEMS:
                kit.problems += (_problem(place, error) for error in kit.take_sheet(name))
    for name, place in written.items():
        # A text that merely looks like a picture's name is no mistake.
        if is_picture(name) and (file := folder.find(inner_name(name))):
            with _blaming(kit, place):
                if len(kit.problems) < MAX_PROBLEMS:
                    kit.take_picture(file, name)
    kit.problems.sort(key=lambda each: (each.line, each.column))
    return kit


def unknown_deck(name: str, decks: Decks) -> str:
    hint = did_you_mean(repr(name[:80]), map(repr, decks)) or (
        "; a sheet whose name is computed must be written in full somewhere in the rules, "
        "as 'cards.csv'"
    )
    return f"the game has no sheet {quoted(name)}{hint}"


def _text(literal: nodes.Literal | None) -> str | None:
    return literal.value if literal and type(literal.value) is str else None


def _could_be_file(text: str) -> bool:
    if len(text) > MAX_NAME_LENGTH or not (is_sheet(text) or is_picture(text)):
        return False
    try:
        return bool(inner_name(text))
    except SheetError:
        return False


def _problem(place: nodes.Node, error: SheetError) -> Diagnostic:
    return Diagnostic(*place.place, SHEET_ERROR, str(error))


@contextmanager
def _blaming(kit: Kit, place: nodes.Node) -> Iterator[None]:
    try:
        yield
    except SheetError as error:
        kit.problems.append(_problem(place, error))
