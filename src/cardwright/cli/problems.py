"""What went wrong, as the command line says it."""

from collections.abc import Iterable

from rich.cells import cell_len

from cardwright.cli.terminal import inert
from cardwright.errors import Diagnostic, source_line

_EXCERPT_WIDTH = 100


class Problem(Exception):
    """The command cannot go on, for a reason that the user can mend. The message is complete."""


def file_problem(path: object, error: OSError) -> Problem:
    return Problem(f"{path}: {error.strerror or error}")


def describe(filename: str, source: str, diagnostics: Iterable[Diagnostic], label: str = "") -> str:
    """`file:line:column: message` for each, over its source line and a caret."""
    lines = []
    for found in diagnostics:
        lines.append(f"{filename}:{found.line}:{found.column}: {label}{found.message}")
        lines += _excerpt(source_line(source, found.line), found.column)
    return "\n".join(lines)


def _excerpt(line: str, column: int) -> list[str]:
    if not line.strip():
        return []
    at = min(max(column - 1, 0), len(line))
    start = max(0, min(at - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH))
    end = start + _EXCERPT_WIDTH
    before = ("..." if start else "") + _printable(line[start:at])
    after = _printable(line[at:end]) + ("..." if end < len(line) else "")
    return [f"    {before}{after}", f"    {' ' * cell_len(before)}^"]


def _printable(text: str) -> str:
    return inert(text.replace("\t", "    "))
