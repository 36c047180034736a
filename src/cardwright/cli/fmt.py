"""`cardwright fmt`: put rules files in the standard style."""

import codecs
import difflib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from cardwright.catalog import decode_rules
from cardwright.cli.loading import AsJson
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.cli.terminal import complain, report, report_json
from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.compiler import MAX_SOURCE_BYTES
from cardwright.ges.formatter import format_rules
from cardwright.table import Json

_STDIN = "-"
_WRITABLE = 0o222
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@dataclass(slots=True)
class _Outcome:
    """`problem` is a failure with no line to point at, such as a missing file."""

    file: str
    source: str = ""
    formatted: str = ""
    problem: str | None = None
    errors: list[Diagnostic] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.problem is None and not self.errors

    @property
    def changed(self) -> bool:
        return self.ok and self.formatted != self.source

    def to_json(self, with_diff: bool) -> Json:
        return {
            "file": self.file,
            "ok": self.ok,
            "changed": self.changed,
            "problem": self.problem,
            "errors": [asdict(error) for error in self.errors],
            "diff": _diff(self) if with_diff and self.ok else None,
            "formatted": self.formatted if self.file == _STDIN and self.ok else None,
        }


def fmt(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Rules files, folders of them, or - for stdin."),
    ],
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing; name the files that would change.")
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Change nothing; show what would change.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Put rules files in the standard style."""
    if _STDIN in files and len(files) > 1:
        raise typer.BadParameter("give either - or files, not both", param_hint="FILE")
    write = not (check or diff)
    outcomes = [outcome for given in files for outcome in _format_all(given, write)]
    if as_json:
        report_json([outcome.to_json(diff) for outcome in outcomes])
    else:
        for outcome in outcomes:
            _print(outcome, write, diff)
    if not all(outcome.ok and (write or not outcome.changed) for outcome in outcomes):
        raise typer.Exit(1)


def _format_all(given: str, write: bool) -> Iterator[_Outcome]:
    if given == _STDIN or not os.path.isdir(given):  # noqa: PTH112 (Path("") is a folder)
        yield _format(given, write)
        return
    unreadable: list[OSError] = []
    found = []
    for folder, folders, names in os.walk(given, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if _is_rules_name(name)]
    for error in unreadable:
        yield _Outcome(error.filename, problem=str(file_problem(error.filename, error)))
    if not found and not unreadable:
        yield _Outcome(given, problem=f"{given}: there are no .ges files in this folder")
    for path in sorted(found):
        yield _format(str(path), write)


def _is_rules_name(name: str) -> bool:
    return name.lower().endswith(".ges") and not name.startswith(".")


def _format(file: str, write: bool) -> _Outcome:
    outcome = _Outcome(file)
    try:
        data = _read(file)
        mark = "\ufeff" if data.startswith(codecs.BOM_UTF8) else ""
        rules = decode_rules(data, file)
        outcome.source = mark + rules
        outcome.formatted = mark + format_rules(rules)
        if write and outcome.changed and file != _STDIN:
            _replace(file, outcome.formatted.encode())
    except RulesError as error:
        outcome.errors = list(error.diagnostics)
    except OSError as error:
        outcome.problem = str(file_problem(file, error))
    except Problem as problem:
        outcome.problem = str(problem)
    return outcome


def _read(file: str) -> bytes:
    if file == _STDIN:
        return sys.stdin.buffer.read(MAX_SOURCE_BYTES + 1)
    if not file:
        raise Problem("the file's name is empty")
    path = Path(file)
    if path.exists() and not path.is_file():
        raise Problem(f"{file}: not an ordinary file; to format a pipe, use -")
    with path.open("rb") as stream:
        return stream.read(MAX_SOURCE_BYTES + 1)


def _replace(file: str, data: bytes) -> None:
    """At every moment the file is either the old one or the whole new one."""
    target = Path(file).resolve()
    # A rename would succeed whatever the file's own permissions say.
    if not (os.access(target, os.W_OK) and target.stat().st_mode & _WRITABLE):
        raise Problem(f"{file}: the file is read-only")
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".cardwright-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(descriptor)
        if sys.platform != "win32":
            with suppress(PermissionError):
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
        shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _print(outcome: _Outcome, write: bool, diff: bool) -> None:
    name = "<stdin>" if outcome.file == _STDIN else outcome.file
    if outcome.problem is not None:
        complain(outcome.problem)
    elif outcome.errors:
        complain(describe(name, outcome.source, outcome.errors))
    elif diff:
        _pass_on(_diff(outcome))
    elif write and outcome.file == _STDIN:
        _pass_on(outcome.formatted)
    elif outcome.changed:
        report(f"{name}: {'formatted' if write else 'needs formatting'}")


def _diff(outcome: _Outcome) -> str:
    before, after = _LINE.findall(outcome.source), _LINE.findall(outcome.formatted)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        for line in difflib.unified_diff(before, after, outcome.file, outcome.file)
    )


def _pass_on(text: str) -> None:
    """Byte for byte to a file or an editor, whatever the locale; made harmless for a terminal."""
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    elif text:
        report(text.removesuffix("\n").removesuffix("\r"))
