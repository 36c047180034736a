"""All that is wrong with a text of rules, in the form that an editor underlines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint import slips
from cardwright.engines.cards.lint.rehearsal import rehearse
from cardwright.engines.cards.sheets.kit import Folder, Given, gather, without_art
from cardwright.errors import Diagnostic, RulesError, source_lines
from cardwright.ges.compiler import analyse, survey
from cardwright.ges.lexer import token_length
from cardwright.table import About
from cardwright.table.plain import Plain

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Finding:
    """A diagnostic over `length` code points of one line. Lines and columns start at 1."""

    line: int
    column: int
    length: int
    severity: Severity
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Diagnosis(Plain):
    """`about` is known only after a thorough check of rules that compile."""

    findings: tuple[Finding, ...]
    about: About | None


def diagnose(
    source: str, files: Mapping[str, str] | None = None, *, thorough: bool = False
) -> Diagnosis:
    """A `thorough` check also compiles the rules, and starts them with each number of players."""
    return diagnose_in(Given(without_art(files or {})), source, thorough=thorough)


def diagnose_in(folder: Folder, source: str, *, thorough: bool) -> Diagnosis:
    try:
        symbols, errors = survey(source, HOST)
    except RulesError as error:
        return Diagnosis(_findings(source, error.diagnostics, ()), None)
    kit = gather(symbols, folder)
    errors = [*errors, *kit.problems]
    if thorough and not errors:
        try:
            return diagnose_game(CardGame(source, "untitled", "<rules>", {}, kit.files))
        except RulesError as error:
            errors = list(error.diagnostics)
    return Diagnosis(_findings(source, errors, slips(symbols, kit.whole_sheets())), None)


def diagnose_game(game: CardGame) -> Diagnosis:
    """The thorough check of rules that have compiled, with whatever options they were given."""
    rehearsal = rehearse(game)
    warnings = [*slips(analyse(game.source, HOST), game.sheets), *rehearsal.warnings]
    return Diagnosis(_findings(game.source, rehearsal.faults, warnings), game.about)


def _findings(
    source: str, errors: Sequence[Diagnostic], warnings: Sequence[Diagnostic]
) -> tuple[Finding, ...]:
    """Errors, then warnings. An error that a warning foretold replaces it, in its place."""
    rated: dict[Diagnostic, Severity] = dict.fromkeys(warnings, "warning")
    for error in errors:
        if foretold := next((each for each in warnings if _alike(each, error)), None):
            rated.pop(foretold, None)
            fuller = max(error.message, foretold.message, key=len)
            error = replace(foretold, code=error.code, message=fuller)
        rated[error] = "error"
    ordered = sorted(rated, key=lambda each: (rated[each], each.line, each.column))
    last = max((each.line for each in ordered), default=1)
    lines = source_lines(source, last)
    return tuple(_finding(each, rated[each], lines) for each in ordered)


def _alike(one: Diagnostic, other: Diagnostic) -> bool:
    return one.message.startswith(other.message) or other.message.startswith(one.message)


def _finding(found: Diagnostic, severity: Severity, lines: list[str]) -> Finding:
    line = lines[found.line - 1] if found.line <= len(lines) else ""
    length = token_length(line, found.column)
    return Finding(found.line, found.column, length, severity, found.code, found.message)
