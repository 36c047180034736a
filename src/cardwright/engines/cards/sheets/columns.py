"""A column's heading as a property's name, and its cells as values of one kind."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, TypeAlias

from cardwright.engines.cards.sheets.limits import SheetError, quoted
from cardwright.ges.runtime import numerals
from cardwright.ges.runtime.values import Value
from cardwright.table.wording import series

Kind = Literal["Text", "Number", "Percentage", "Boolean"]
Cells: TypeAlias = Mapping[int, str]
"""Those of a column that are not empty, by row."""

COUNTS = ("count", "copies", "quantity", "qty")
"""The first of these that a sheet has says how many there are of each card."""
DRAWN = ("title", "name", "text", "color", "colour", "symbol", "image")
"""They are shown as they were typed, so a card called +2 keeps its sign."""
FAMILIAR = frozenset({*COUNTS, *DRAWN, "suit", "rank", "value", "cost", "points", "type", "id"})

# Only English headings have a meaning. These are the usual ones of the languages in `_TRUTHS`.
_TRANSLATED = (
    (COUNTS, "anzahl menge stuckzahl quantite cantidad quantita aantal"),
    (("title", "name"), "titel titre nom titulo titolo nome naam"),
    (("image",), "bild imagen immagine afbeelding"),
    (("colour", "color"), "farbe couleur colore kleur"),
)

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "wahr", "vrai", "verdadero", "vero", "waar"), True),
    **dict.fromkeys(("false", "no", "falsch", "faux", "falso", "onwaar"), False),
}
_NO_NUMBER = ("-", "–", "—", "n/a")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，＋－％", "0123456789.,+-%")
_FAILED_FORMULA = re.compile(r"#(?:REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|ERROR!|SPILL!)")
_WORD_STARTS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[0-9])(?=[A-Za-z])")


def _numeral(point: str, thousands: str) -> re.Pattern[str]:
    """No leading zeros and no more digits than a spreadsheet keeps: such a cell is a code."""
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{thousands} \u2009\u202f'’][0-9]{{3}}){{1,4}}"
    return re.compile(
        rf"(?P<sign>[-+−–]?)(?P<whole>0|[1-9][0-9]{{0,14}}|{grouped}|(?=[{point}]))"
        rf"(?:[{point}](?P<part>[0-9]{{1,20}}))?(?P<power>[eE][-+][0-9]{{1,2}})?\s?(?P<unit>%?)"
    )


_NUMERALS = {".": _numeral(".", ","), ",": _numeral(",", ".")}


def property_name(heading: str) -> str:
    """`Victory Points`, `VICTORY_POINTS` and `VictoryPoints` are all `victoryPoints`."""
    if heading.lower() in FAMILIAR:
        return heading.lower()
    bare = "".join(map(_unaccented, re.sub("['’]", "", heading)))
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in bare)
    first, *later = _WORD_STARTS.sub(" ", spaced).casefold().split() or [heading]
    return first + "".join(word.capitalize() for word in later)


def untranslated(headings: Sequence[str]) -> str:
    """What to do about headings that would mean something in English; "" if there are none."""
    named = {property_name(heading): heading for heading in headings}
    cures = [
        f"{quoted(named[name])} to {english[0].capitalize()}"
        for english, others in _TRANSLATED
        for name in others.split()
        if name in named and named.keys().isdisjoint(english)
    ]
    return f"only English headings have an effect; rename {series(cures)}" if cures else ""


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() else letter


def _readings(cell: str) -> dict[str, str]:
    """The cell as a GES numeral, for each decimal mark with which it is one."""
    found = {}
    for point, pattern in _NUMERALS.items():
        if match := pattern.fullmatch(cell.translate(_FULL_WIDTH)):
            sign = "" if match["sign"] in ("", "+") else "-"
            whole, part = re.sub("[^0-9]", "", match["whole"]) or "0", match["part"] or "0"
            found[point] = f"{sign}{whole}.{part}{match['power'] or ''}{match['unit']}"
    return found


def is_number(cell: str) -> bool:
    return bool(_readings(cell))


def adds_up(cells: Sequence[str], total: str) -> bool:
    """Whether some of the cells are numbers, and the total is their sum."""
    readings = [_readings(cell) for cell in cells]
    for point, wanted in _readings(total).items():
        parts = [Decimal(each[point].rstrip("%")) for each in readings if point in each]
        if parts and sum(parts) == Decimal(wanted.rstrip("%")):
            return True
    return False


_Numerals: TypeAlias = dict[int, dict[str, str]]


def _numerals(cells: Cells) -> _Numerals:
    """Empty unless the whole column is numeric. A dash or n/a stands for an empty cell."""
    found = {}
    for row, cell in cells.items():
        if cell.lower() not in _NO_NUMBER:
            found[row] = _readings(cell)
            if not found[row]:
                return {}
    return found


def _points(*columns: _Numerals) -> set[str]:
    """The decimal marks that some cell insists on."""
    return {min(each) for column in columns for each in column.values() if len(each) == 1}


def read_columns(
    file: str, columns: Mapping[str, Cells]
) -> dict[str, tuple[Kind, Mapping[int, Value]]]:
    """Each column's kind, and its values by row. Raises `SheetError`."""
    for name, cells in columns.items():
        for row, cell in cells.items():
            if _FAILED_FORMULA.fullmatch(cell):
                raise SheetError(file, row, f"the formula for {name} has failed with {cell}")
    numeric = {name: _numerals(cells) for name, cells in columns.items() if name not in DRAWN}
    usual = _points(*numeric.values())
    read: dict[str, tuple[Kind, Mapping[int, Value]]] = {}
    for name, cells in columns.items():
        if column := numeric.get(name):
            points = _points(column) or usual
            values = {row: _number(file, row, cells[row], column[row], points) for row in column}
            percent = any(cell.endswith(("%", "％")) for cell in cells.values())
            read[name] = "Percentage" if percent else "Number", values
        elif name not in DRAWN and cells and all(c.lower() in _TRUTHS for c in cells.values()):
            read[name] = "Boolean", {row: _TRUTHS[cell.lower()] for row, cell in cells.items()}
        else:
            read[name] = "Text", cells
    return read


def _number(file: str, row: int, cell: str, readings: dict[str, str], points: set[str]) -> Value:
    if len(set(readings.values())) == 1:
        return numerals.read(min(readings.values()))
    if len(points) == 1:
        return numerals.read(readings[min(points)])
    whole, fraction = re.sub("[.,]", "", cell), re.sub("([.,][0-9]{3})", r"\g<1>0", cell)
    cause = (
        f"{quoted(cell)} may be a whole number or a fraction, and no other cell shows which; "
        f"write {whole} or {fraction}"
    )
    raise SheetError(file, row, cause)
