"""`cardwright check`: find what is wrong with rules before anyone plays them."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from cardwright import catalog
from cardwright.adapters import scripts
from cardwright.adapters.folder import GameFolder
from cardwright.cli.loading import AsJson, Settings, load, rules_file, source_of
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, report, report_json
from cardwright.engines.cards.game import CardGame
from cardwright.errors import Diagnostic, RulesError
from cardwright.lab.diagnosis import Diagnosis, diagnose_game, diagnose_in
from cardwright.table import Json
from cardwright.table.wording import counted


@dataclass(slots=True)
class _Findings:
    """`problem` is a failure with no line to point at, such as a missing file."""

    file: str
    source: str = ""
    problem: str | None = None
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.problem is None and not self.errors

    def to_json(self) -> Json:
        data = {"file": self.file, "ok": self.ok, **asdict(self)}
        del data["source"]
        return data


def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE", help="Rules files, or Mau's scripts.")
    ],
    as_json: AsJson = False,
    settings: Settings = None,
) -> None:
    """Find mistakes in rules, without playing them."""
    results = [_examine(file, settings) for file in files]
    if as_json:
        report_json([findings.to_json() for findings in results])
    else:
        for findings in results:
            _print(findings)
    if not all(findings.ok for findings in results):
        raise typer.Exit(1)


def _examine(file: str, settings: list[str] | None) -> _Findings:
    if file.lower().endswith(".js"):
        return _examine_script(file)
    file = rules_file(file)
    try:
        game = load(file, settings)
    except Problem as problem:
        return _Findings(file, problem=str(problem))
    except RulesError as error:
        source = source_of(file)
        folder = GameFolder(Path(file).parent)
        found = _by_severity(file, source, diagnose_in(folder, source, thorough=True))
        # The text alone does not tell of a file that could not be read, or of a bad setting.
        if source and found.errors:
            return found
        return _Findings(file, source, errors=list(error.diagnostics))
    if not isinstance(game, CardGame):
        return _Findings(file)
    return _by_severity(file, game.source, diagnose_game(game))


def _examine_script(file: str) -> _Findings:
    try:
        text = catalog.read_script(Path(file)).text
    except OSError as error:
        return _Findings(file, problem=str(file_problem(file, error)))
    except ValueError as error:
        return _Findings(file, problem=f"{file}: {error}")
    mistake = scripts.check(text)
    return _Findings(file, text, errors=[mistake] if mistake else [])


def _by_severity(file: str, source: str, diagnosis: Diagnosis) -> _Findings:
    findings = _Findings(file, source)
    for found in diagnosis.findings:
        alike = findings.errors if found.severity == "error" else findings.warnings
        alike.append(Diagnostic(found.line, found.column, found.code, found.message))
    return findings


def _print(findings: _Findings) -> None:
    source = findings.source
    if findings.problem is not None:
        complain(findings.problem)
    if findings.errors:
        complain(describe(findings.file, source, findings.errors))
    if findings.warnings:
        complain(describe(findings.file, source, findings.warnings, "warning: "))
    if findings.ok:
        count = len(findings.warnings)
        caveat = f", with {counted(count, 'warning')}" if count else ""
        report(f"{findings.file}: ok{caveat}")
