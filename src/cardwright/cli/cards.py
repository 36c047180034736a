"""`cardwright cards`: a game's sheets as they were understood, or as pages to print."""

from typing import Annotated, get_args
from urllib.parse import quote

import typer
from rich.table import Table

from cardwright.cli.loading import AsJson, explaining_faults, load
from cardwright.cli.problems import Problem
from cardwright.cli.serve import serve
from cardwright.cli.terminal import console, report_json, styled
from cardwright.engines.cards.sheets.columns import Kind
from cardwright.engines.cards.sheets.sheet import read_sheet
from cardwright.lab.proofs import SheetProof, proofs
from cardwright.table.naming import small_print
from cardwright.table.wording import counted


def cards(
    name: Annotated[str, typer.Argument(metavar="GAME", help="A bundled game or a rules file.")],
    to_print: Annotated[
        bool, typer.Option("--print", help="Open pages of them to print and cut out.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the cards that a game reads from its spreadsheets."""
    with explaining_faults(name):
        game = load(name)
    read = proofs(game.files)
    if not read.sheets:
        raise Problem(f"{name} has no spreadsheet: its rules never call :board.deck")
    if to_print:
        serve([name], page=f"/games/{quote(game.name)}/cards")
    elif as_json:
        report_json(read.to_json())
    else:
        for sheet in read.sheets:
            _describe(sheet)
            if doubt := read_sheet(sheet.file, game.files[sheet.file]).doubt:
                console.print(styled(f"{sheet.file}: {doubt}", "yellow"), soft_wrap=True)


def _describe(sheet: SheetProof) -> None:
    count = sum(row.count for row in sheet.rows)
    console.print(styled(f"{sheet.file}: {counted(count, 'card')}", "bold"))
    for kind in get_args(Kind):
        if names := [column.name for column in sheet.columns if column.kind == kind]:
            console.print(styled(f"{kind}: {', '.join(names)}"))
    table = Table(box=None, pad_edge=False)
    for heading in ("Row", "Count"):
        table.add_column(heading, justify="right", no_wrap=True)
    for heading in ("Card", ""):
        table.add_column(heading, overflow="fold")
    for row in sheet.rows:
        words = styled(str(row.face), "bold"), styled(small_print(row.face))
        table.add_row(str(row.row), str(row.count), *words)
    console.print(table)
