"""A sheet's rows as cards."""

from dataclasses import dataclass
from functools import lru_cache

from cardwright.engines.cards.sheets.columns import (
    COUNTS,
    Kind,
    adds_up,
    property_name,
    read_columns,
    untranslated,
)
from cardwright.engines.cards.sheets.grid import Grid, Row, read_grid
from cardwright.engines.cards.sheets.limits import (
    MAX_DECK_CARDS,
    MAX_FILE_BYTES,
    SheetError,
    quoted,
    too_large,
)
from cardwright.ges.runtime.values import Map, ordered_map

_TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt", "totaal", "totale")


@dataclass(frozen=True, slots=True)
class SheetColumn:
    """`name` is the property that the rules read."""

    header: str
    name: str
    kind: Kind


@dataclass(frozen=True, slots=True)
class Design:
    """One row: a card, of which the deck has `count`."""

    row: int
    count: int
    properties: Map


@dataclass(frozen=True, slots=True)
class Sheet:
    file: str
    columns: tuple[SheetColumn, ...]
    designs: tuple[Design, ...]
    doubt: str
    """Of headings that may have been meant to do more than they do."""


def read_sheet(file: str, text: str) -> Sheet:
    """Raises `SheetError`."""
    if len(text) > MAX_FILE_BYTES:
        raise too_large(file)
    return _read(file, text)


# The lab checks the same sheets again at every keystroke in the rules.
@lru_cache(maxsize=16)
def _read(file: str, text: str) -> Sheet:
    grid = read_grid(file, text)
    places = _places(file, grid.header)
    counted = next((places.pop(name) for name in COUNTS if name in places), None)
    counts = _counts(file, grid, counted)
    rows = [row for row in grid.rows if counts.get(row.number)]
    if not rows:
        raise SheetError(file, None, "it has no cards, since every count is 0")
    cells = {
        name: {row.number: row.cells[place] for row in rows if place in row.cells}
        for name, place in places.items()
    }
    read = read_columns(file, cells)
    columns = (SheetColumn(grid.header.cells[places[name]], name, read[name][0]) for name in read)
    designs = (
        Design(n, counts[n], ordered_map({k: of[n] for k, (_, of) in read.items() if n in of}))
        for n in (row.number for row in rows)
    )
    doubt = untranslated(list(grid.header.cells.values()))
    return Sheet(file, tuple(columns), tuple(designs), doubt)


def _places(file: str, header: Row) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, heading in header.cells.items():
        first = places.setdefault(name := property_name(heading), place)
        if first != place:
            cause = f"columns {first + 1} and {place + 1} are both {quoted(name)}; rename one"
            raise SheetError(file, header.number, cause)
    return places


def _counts(file: str, grid: Grid, place: int | None) -> dict[int, int]:
    """By row. A row of totals at the foot is left out."""
    *above, last = grid.rows
    width, counts, total = len(grid.header.cells), {}, 0
    footnote = above and last.number > above[-1].number + 1
    if place is None and footnote and len(last.cells) == 1 and width > 2:
        raise _alone(file, last, "remove it, or the blank row above it")
    totals = _sums_up(last, above, place)
    if totals and sum(any(map(str.isalpha, cell)) for cell in last.cells.values()) > 1:
        cause = "it may be a card or the sheet's totals; move the card up, or remove the totals"
        raise SheetError(file, last.number, cause)
    for row in above if totals else grid.rows:
        count = 1 if place is None else _count(file, row, place, width)
        if count and row.cells.keys() == {place}:
            raise SheetError(file, row.number, "it has a count, but nothing to put on the card")
        counts[row.number], total = count, total + count
        if total > MAX_DECK_CARDS:
            raise SheetError(file, row.number, f"a sheet makes at most {MAX_DECK_CARDS:,} cards")
    return counts


def _sums_up(last: Row, above: list[Row], counted: int | None) -> bool:
    labels = (cell.lower().rstrip(":") for cell in last.cells.values())
    if last.cells.keys() != {counted} and not any(label in _TOTALS for label in labels):
        return False
    return any(
        adds_up([row.cells.get(column, "1" * (column == counted)) for row in above], cell)
        for column, cell in last.cells.items()
    )


def _alone(file: str, row: Row, cure: str) -> SheetError:
    cause = f"{quoted(min(row.cells.values()))} stands alone, so it may be a card or a note"
    return SheetError(file, row.number, f"{cause}; {cure}")


def _count(file: str, row: Row, place: int, width: int) -> int:
    if place not in row.cells:
        if len(row.cells) == 1 and width > 2:
            raise _alone(file, row, "give it a count of 1 or 0")
        return 1
    cell = row.cells[place]
    whole, _, part = cell.lower().strip("x× ").replace(",", ".").partition(".")
    if not (whole.isascii() and whole.isdecimal() and len(whole) < 10 and part in ("", "0", "00")):
        cause = f"the count must be a whole number, 0 or more, not {quoted(cell)}"
        raise SheetError(file, row.number, cause)
    return int(whole)
