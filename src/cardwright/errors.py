"""What can go wrong, in the words that a player or a rules author sees."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

LINE_BREAK = re.compile(r"\r\n?|\n")

RefusalCode = Literal["over", "not_your_turn", "not_offered", "malformed", "rejected"]

_QUOTED_END = 240


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem in a rules file. Lines and columns start at 1 and count code points."""

    line: int
    column: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.message}"


class RulesError(Exception):
    """The rules did not compile, or they faulted and the game has stopped."""

    def __init__(self, diagnostics: Iterable[Diagnostic], filename: str = "<rules>") -> None:
        self.diagnostics = tuple(diagnostics)
        self.filename = filename
        super().__init__(self.diagnostics, filename)

    def __str__(self) -> str:
        return "\n".join(f"{self.filename}:{diagnostic}" for diagnostic in self.diagnostics)


class Refused(Exception):
    """One choice was turned down; play goes on.

    Only a refusal with the code "rejected" came from the rules. Any other changed nothing.
    """

    def __init__(self, reason: str, code: RefusalCode = "rejected") -> None:
        self.reason = reason
        self.code = code
        super().__init__(reason)


class RecordError(ValueError):
    """A match record is damaged, is from a newer release, or does not replay to its digest."""

    def __init__(self, cause: str) -> None:
        # It may quote the record, whose texts are of any length and need not be Unicode.
        if len(cause) > 2 * _QUOTED_END + 1:
            cause = f"{cause[:_QUOTED_END]}…{cause[-_QUOTED_END:]}"
        super().__init__(cause.encode(errors="replace").decode())


def closest(found: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(found[:80], list(known), n=1, cutoff=0.7)), None)


def did_you_mean(found: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or "" when nothing known is close."""
    close = closest(found, known)
    return f"; did you mean {close}?" if close else ""


def source_lines(source: str, last: int = 0) -> list[str]:
    """As diagnostics count them. All that follows the `last` one is left in one piece."""
    return LINE_BREAK.split(source.removeprefix("\ufeff"), maxsplit=last)


def source_line(source: str, line: int) -> str:
    """The text of the line that a diagnostic points at."""
    lines = source_lines(source, line)
    return lines[line - 1] if 1 <= line <= len(lines) else ""
