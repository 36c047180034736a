"""A sheet's text as a row of headings and rows of cells.

The text does not say what separates its cells, nor whether a title stands above the headings. So
it is cut with each separator, and the reading that looks most like a table of cards wins.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from cardwright.engines.cards.sheets.columns import FAMILIAR, is_number, property_name
from cardwright.engines.cards.sheets.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_ROWS,
    SheetError,
    quoted,
)

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_MOST_TITLE_ROWS = 12
_MOST_LINES = 10 * MAX_ROWS
_WIDEST_SPREADSHEET = 16_384
_DECLARATION = re.compile(r'"?sep=([^\w\n" ])"?[,;\t ]*\n', re.IGNORECASE)
_NOT_TEXT = re.compile("[\0-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_BLANKS = " \t\n\u2007\u2009\u200b\u202f\u3000\ufeff"


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[int, str]
    """Those that are not empty, by their column from 0."""
    length: int
    """With the empty ones."""


@dataclass(frozen=True, slots=True)
class Grid:
    header: Row
    rows: list[Row]
    separator: str
    flaw: tuple[int, str] | None
    """The first row that could not be cut, and why."""


def read_grid(file: str, text: str) -> Grid:
    """Every cell of its rows has a heading. Raises `SheetError`."""
    text = re.sub("\r\r?\n|[\r\x0b\x85]", "\n", text)
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\xa0", " ") + "\n"
    if found := _NOT_TEXT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        cause = f"line {line} has the character U+{ord(found[0]):04X}, which is not text"
        raise SheetError(file, None, f"{cause}; save it as CSV UTF-8")
    separators = list(_SEPARATORS)
    if declared := _DECLARATION.match(text):
        separators, text = [declared[1]], text[declared.end() :]
    readings = [_reading(text, separator) for separator in separators]
    if None in readings:
        raise SheetError(file, None, "it is empty; it needs a row of headings, then a row a card")
    grid, *others = sorted(filter(None, readings), key=_likeness, reverse=True)
    if others and len(grid.header.cells) > 1 and _likeness(others[0]) == _likeness(grid):
        one, other = _SEPARATORS[grid.separator], _SEPARATORS[others[0].separator]
        example = (grid.separator + others[0].separator).strip("\t")[0]
        cause = f"{one} or {other} might separate the cells; add a first line such as sep={example}"
        raise SheetError(file, grid.header.number, cause)
    _check(file, grid)
    # Only now that the cells are known to be short: on a long run of accents this is quadratic.
    for row in (grid.header, *grid.rows):
        row.cells.update({n: unicodedata.normalize("NFC", cell) for n, cell in row.cells.items()})
    return grid


def _reading(text: str, separator: str) -> Grid | None:
    rows, flaws = _cut(text, separator)
    if not rows:
        return None
    top = _header_index(rows)
    header, below = rows[top], rows[top + 1 :]
    flaw = next((each for each in flaws.items() if each[0] >= header.number), None)
    return Grid(header, [row for row in below if row.cells != header.cells], separator, flaw)


@cache
def _patterns(separator: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a run of blank rows, and for a cell with what ends it."""
    mark = re.escape(separator)
    return (
        re.compile(rf"(?:[ \t{mark}]*+\n)*+"),
        re.compile(rf'(?: *+=?"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))([{mark}\n])'),
    )


def _cut(text: str, separator: str) -> tuple[list[Row], dict[int, str]]:
    """The rows that are not blank, and what is wrong with any, by number.

    Unlike `csv`, it keeps the quotes of a pasted `"Run!" she said`, and notices an unclosed one.
    """
    blank_rows, next_cell = _patterns(separator)
    rows: list[Row] = []
    flaws: dict[int, str] = {}
    at = number = lines = 0
    while len(rows) <= MAX_ROWS + _MOST_TITLE_ROWS and (blank := blank_rows.match(text, at)):
        if (at := blank.end()) == len(text):
            break
        number += blank[0].count("\n") + 1
        if (lines := lines + 1) > _MOST_LINES:
            return rows, flaws | {number: "there are too many rows that only look blank"}
        end = text.index("\n", at)
        if text.find('"', at, end) < 0:
            cells, at = text[at:end].split(separator, _WIDEST_SPREADSHEET), end + 1
        else:
            cells = []
            while cell := next_cell.match(text, at):
                inside, bare, ending = cell.groups()
                if bare and bare.lstrip(" ").startswith('"') and bare.count('"') % 2:
                    cause = f"the quote that opens {quoted(bare)} is not closed where its cell ends"
                    flaws.setdefault(number, cause)
                cells.append(bare if inside is None else inside.replace('""', '"'))
                at = cell.end()
                if ending == "\n":
                    break
        filled = {n: kept for n, each in enumerate(cells) if each and (kept := each.strip(_BLANKS))}
        ruled_line = len(filled) > 1 and not any(each.strip("-–—=") for each in filled.values())
        if filled and not ruled_line:
            rows.append(Row(number, filled, len(cells)))
    return rows, flaws


def _familiar(row: Row) -> int:
    """How many of the usual headings it has."""
    if len(row.cells) > MAX_COLUMNS:
        return 0
    short = (cell for cell in row.cells.values() if len(cell) < 20 and not cell.endswith(":"))
    return len(FAMILIAR.intersection(map(property_name, short)))


def _header_index(rows: list[Row]) -> int:
    """The first row, unless a later one shows that those above it are a title."""
    top = 0
    for index, row in enumerate(rows[1 : _MOST_TITLE_ROWS + 1], 1):
        known, known_above = _familiar(row), _familiar(rows[top])
        width, width_above = len(row.cells), max(len(each.cells) for each in rows[:index])
        wordy = not any(map(is_number, row.cells.values()))
        set_apart = row.number > rows[index - 1].number + 1
        if known > known_above:
            lone_title = width == width_above == 1 and _is_title(row)
            heads = known > 1 or lone_title or (wordy and width > width_above)
        else:
            titled = width_above == 1 or (set_apart and wordy)
            heads = not known_above and width > width_above and titled
        if heads:
            top = index
    return top


def _is_title(row: Row) -> bool:
    return all(cell.lower() in ("title", "name") for cell in row.cells.values())


def _likeness(grid: Grid) -> tuple[int, int, int, int]:
    header = grid.header
    fitting = sum(row.length > 1 and row.cells.keys() <= header.cells.keys() for row in grid.rows)
    return _familiar(header), fitting + (len(header.cells) > 1), len(header.cells), header.length


def _check(file: str, grid: Grid) -> None:
    header = grid.header
    if grid.flaw:
        raise SheetError(file, *grid.flaw)
    if len(header.cells) > MAX_COLUMNS:
        raise SheetError(file, header.number, f"a sheet has at most {MAX_COLUMNS} columns")
    if len(grid.rows) > MAX_ROWS:
        raise SheetError(file, grid.rows[MAX_ROWS].number, f"a sheet has at most {MAX_ROWS:,} rows")
    if not _familiar(header) and (number := next(filter(is_number, header.cells.values()), None)):
        cause = f"{quoted(number)} is no heading; above the cards, add a row that names the columns"
        raise SheetError(file, header.number, cause)
    if not grid.rows:
        raise SheetError(file, header.number, "there are no cards below these headings")
    for row in (header, *grid.rows):
        for column, cell in row.cells.items():
            if len(cell) > MAX_CELL_LENGTH:
                cause = f"{quoted(cell)} is longer than the limit of {MAX_CELL_LENGTH:,} characters"
                raise SheetError(file, row.number, cause)
            if column not in header.cells:
                marks = _SEPARATORS.get(grid.separator, quoted(grid.separator))
                cause = (
                    f"{quoted(cell)} is in column {column + 1}, which has no heading in row "
                    f"{header.number}; give it one, or put quotes round a cell that holds {marks}"
                )
                raise SheetError(file, row.number, cause)
