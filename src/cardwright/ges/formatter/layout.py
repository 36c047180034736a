"""Tokens and comments to lines, and lines to text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from cardwright.errors import LINE_BREAK, Diagnostic, RulesError
from cardwright.ges.compiler import MAX_SOURCE_BYTES, require_readable
from cardwright.ges.formatter.indentation import CLOSERS, OPENERS, Indenter
from cardwright.ges.formatter.outline import Piece, outline
from cardwright.ges.formatter.spacing import spaced
from cardwright.ges.lexer import tokenize

INDENT = "    "
_BOM = "\ufeff"
# Longer code does not push its neighbours' comments out of sight.
_MAX_ALIGNED_WIDTH = 80


@dataclass(slots=True)
class _Line:
    level: int = 0
    code: list[str] = field(default_factory=list)
    comment: str = ""


def format_rules(source: str) -> str:
    """The same rules in the standard style. Raises `RulesError` if they do not parse.

    A byte order mark stays, and every line ends as the first one does.
    """
    require_readable(source)
    pieces = outline(source)
    mark = _BOM if source.startswith(_BOM) else ""
    gaps = list(_gaps(source.removeprefix(_BOM), pieces))
    ending = next((found[0] for gap in gaps if (found := LINE_BREAK.search(gap))), "\n")
    lines, size = [], len(mark.encode())
    for line in _written(_lines(pieces, gaps)):
        lines.append(line + ending)
        size += len(lines[-1].encode())
        if size > MAX_SOURCE_BYTES:
            message = f"formatted, the rules would pass the limit of {MAX_SOURCE_BYTES >> 10:,} KiB"
            raise RulesError([Diagnostic(1, 1, "parse.sourceTooLarge", message)])
    formatted = mark + "".join(lines)
    if formatted != source:
        _require_same_meaning(source, formatted)
    return formatted


def _gaps(source: str, pieces: list[Piece]) -> Iterator[str]:
    """The blanks, comments and line breaks before each token, and after the last."""
    line_starts = [0, *(found.end() for found in LINE_BREAK.finditer(source))]
    end = 0
    for piece in pieces:
        start = line_starts[piece.token.line - 1] + piece.token.column - 1
        yield source[end:start]
        end = start + len(piece.token.text)
    yield source[end:]


def _lines(pieces: list[Piece], gaps: list[str]) -> list[_Line]:
    lines: list[_Line] = []
    indenter = Indenter(pieces)
    for at, piece in enumerate(pieces):
        level = indenter.level(at)
        if piece.token.starts_line:
            comments = _comments(gaps[at])[:-1]
            closes = piece.kind in CLOSERS
            opened = at == 0 or pieces[at - 1].kind in OPENERS
            _add_comments(lines, comments, level + closes, opened=opened, closes=closes)
            lines.append(_Line(level))
        elif spaced(pieces, at):
            lines[-1].code.append(" ")
        lines[-1].code.append(piece.token.text)
    _add_comments(lines, _comments(gaps[-1]), 0, opened=not pieces, closes=True)
    return lines


def _comments(gap: str) -> list[str]:
    """One for each line that the gap touches, empty where there is none."""
    return [part.strip(" \t") for part in LINE_BREAK.split(gap)]


def _add_comments(
    lines: list[_Line], comments: list[str], level: int, *, opened: bool, closes: bool
) -> None:
    """Blank lines shrink to one, and go altogether just inside a bracket or the file."""
    if lines:
        lines[-1].comment, *comments = comments
    blank = False
    for comment in comments:
        if comment:
            if blank and not opened:
                lines.append(_Line())
            lines.append(_Line(level, comment=comment))
            opened = False
        blank = not comment
    if blank and not opened and not closes:
        lines.append(_Line())


def _written(lines: list[_Line]) -> Iterator[str]:
    """The comments that end neighbouring lines start in one column."""
    for commented, run in groupby(lines, key=lambda line: bool(line.code and line.comment)):
        parts = ((INDENT * line.level + "".join(line.code), line.comment) for line in run)
        if not commented:
            yield from (code + comment for code, comment in parts)
            continue
        codes, comments = zip(*parts, strict=True)
        width = max((len(code) for code in codes if _aligns(code)), default=0)
        for code, comment in zip(codes, comments, strict=True):
            yield f"{code.ljust(width if _aligns(code) else 0)}  {comment}"


def _aligns(code: str) -> bool:
    return len(code) <= _MAX_ALIGNED_WIDTH and not LINE_BREAK.search(code)


def _require_same_meaning(source: str, formatted: str) -> None:
    """The parser sees only tokens and which of them start a line, so nothing else can matter."""
    for old, new in zip(tokenize(source), tokenize(formatted), strict=False):
        if (old.kind, old.text, old.starts_line) != (new.kind, new.text, new.starts_line):
            message = "formatting would change the meaning here; this is a bug, please report it"
            raise RulesError([Diagnostic(old.line, old.column, "format.internalFailure", message)])
