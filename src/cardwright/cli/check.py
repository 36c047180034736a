"""`cardwright check`: find what is wrong with rules before anyone plays them."""

from dataclasses import asdict, dataclass, field
from typing import Annotated

import typer

from cardwright.cli.loading import AsJson, Settings, load, source_of
from cardwright.cli.problems import Problem, describe
from cardwright.cli.terminal import complain, report, report_json
from cardwright.engines.cards.lint import warnings
from cardwright.errors import Diagnostic, RulesError
from cardwright.table import Game, Json

# Fixed, so that a file which passes today passes tomorrow.
_SEED = 0


@dataclass(slots=True)
class _Findings:
    """`problem` is a failure with no line to point at, such as a missing file."""

    file: str
    problem: str | None = None
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.problem is None and not self.errors

    def to_json(self) -> Json:
        return {"file": self.file, "ok": self.ok, **asdict(self)}


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Rules files to check.")],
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
    try:
        game = load(file, settings)
    except Problem as problem:
        return _Findings(file, problem=str(problem))
    except RulesError as error:
        return _Findings(file, errors=list(error.diagnostics))
    errors = _faults_at_start(game)
    # A missing handler is a warning, until starting the game trips over it.
    said = {(error.line, error.message) for error in errors}
    slips = [slip for slip in warnings(game) if (slip.line, slip.message) not in said]
    return _Findings(file, errors=errors, warnings=slips)


def _faults_at_start(game: Game) -> list[Diagnostic]:
    counts: dict[Diagnostic, list[int]] = {}
    for players in game.about.players:
        try:
            game.start(players, _SEED)
        except RulesError as error:
            counts.setdefault(error.diagnostics[0], []).append(players)
    return [
        fault if len(players) == len(game.about.players) else _only_with(players, fault)
        for fault, players in counts.items()
    ]


def _only_with(players: list[int], fault: Diagnostic) -> Diagnostic:
    who = "1 player" if players == [1] else f"{' or '.join(map(str, players))} players"
    return Diagnostic(fault.line, fault.column, fault.code, f"{fault.message} (with {who})")


def _print(findings: _Findings) -> None:
    source = source_of(findings.file)
    if findings.problem is not None:
        complain(findings.problem)
    if findings.errors:
        complain(describe(findings.file, source, findings.errors))
    if findings.warnings:
        complain(describe(findings.file, source, findings.warnings, "warning: "))
    if findings.ok:
        count = len(findings.warnings)
        caveat = f", with {count} warning{'s' * (count > 1)}" if count else ""
        report(f"{findings.file}: ok{caveat}")
