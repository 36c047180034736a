"""A game's sheets as they were understood: what is previewed, and what is printed."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.engines.cards.arguments import ROOMY
from cardwright.engines.cards.sheets.files import is_sheet
from cardwright.engines.cards.sheets.kit import Given, Kit, deck_key, without_art
from cardwright.engines.cards.sheets.limits import MAX_SHEETS, SheetError
from cardwright.engines.cards.sheets.sheet import Design, SheetColumn
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.printing import key_text
from cardwright.table.plain import Plain
from cardwright.table.view import Face


@dataclass(frozen=True, slots=True)
class SheetRow:
    """`face` is as a view would have it."""

    row: int
    count: int
    face: Face


@dataclass(frozen=True, slots=True)
class SheetProblem:
    file: str
    row: int | None
    message: str


@dataclass(frozen=True, slots=True)
class SheetProof:
    """`deck` is its name in `:board.deck`. It keeps its rows if only pictures are amiss."""

    file: str
    deck: str
    columns: tuple[SheetColumn, ...]
    rows: tuple[SheetRow, ...]
    problems: tuple[SheetProblem, ...]


@dataclass(frozen=True, slots=True)
class Proofs(Plain):
    sheets: tuple[SheetProof, ...]


def proofs(files: Mapping[str, str]) -> Proofs:
    """Of every sheet among the files. A picture may be given as "", and is then taken on trust."""
    kit = Kit(Given(without_art(files)))
    # One more than the limit, which is then reported.
    names = sorted(filter(is_sheet, files))[: MAX_SHEETS + 1]
    return Proofs(tuple(_proof(kit, name) for name in names))


def _proof(kit: Kit, file: str) -> SheetProof:
    try:
        errors = kit.take_sheet(file)
    except SheetError as error:
        return SheetProof(file, file[:-4], (), (), (_problem(error),))
    sheet = kit.sheets[deck_key(file)]
    rows, problems = tuple(map(_row, sheet.designs)), tuple(map(_problem, errors))
    return SheetProof(file, file[:-4], sheet.columns, rows, problems)


def _row(design: Design) -> SheetRow:
    budget = Budget(ROOMY)
    face = Face({name: key_text(budget, value) for name, value in design.properties.items()})
    return SheetRow(design.row, design.count, face)


def _problem(error: SheetError) -> SheetProblem:
    return SheetProblem(error.file, error.row, error.cause)
