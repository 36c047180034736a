"""All that is wrong with a text of rules, in the form that an editor underlines."""

from dataclasses import dataclass
from typing import Literal

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.lint import warnings
from cardwright.errors import Diagnostic, RulesError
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


def diagnose(source: str, *, thorough: bool = False) -> Diagnosis:
    """A `thorough` check also compiles the rules, and starts them with each number of players."""
    try:
        game = CardGame(source, "untitled", "<rules>", {})
    except RulesError as error:
        return Diagnosis(tuple(_finding(each, "error") for each in error.diagnostics), None)
    found = tuple(_finding(each, "warning") for each in warnings(game))
    return Diagnosis(found, game.about if thorough else None)


def _finding(found: Diagnostic, severity: Severity) -> Finding:
    return Finding(found.line, found.column, 1, severity, found.code, found.message)
