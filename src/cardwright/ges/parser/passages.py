"""A whole file, read as passages that each begin with a declaration.

A passage is parsed by itself. So an open bracket or quote spoils no other, and after an edit only
the passage that changed is parsed again.
"""

import re
import threading
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.nodes import Declaration
from cardwright.ges.parser.cursor import MAX_DIAGNOSTICS
from cardwright.ges.parser.declarations import read
from cardwright.ges.runtime.reading import QUOTED

_HEAD = (
    r"[\r\n](?=[ \t]*+(?:on +[A-Z]\w*+ *+[({]|(?:function|predicate) +\w++\("
    r"|constant +\$|record +:))"
)
_NEXT_HEAD = re.compile(_HEAD)
# In a text, and after `:split`, what looks like the start of a declaration is none.
_NEXT_TRUE_HEAD = re.compile(
    rf"(?P<head>{_HEAD})|//[^\r\n]*|{QUOTED.pattern}|:split(?:\s|//[^\r\n]*)*+"
)
# What keeping even the shortest passage costs, counted in characters.
_OVERHEAD = 32


@dataclass(frozen=True, slots=True)
class _Passage:
    line: int
    declarations: list[Declaration]
    diagnostics: list[Diagnostic]

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if not found.code.startswith("validate.")]


class Memory:
    """Parses passages, and keeps the latest faultless ones, up to `capacity` characters."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._passages: OrderedDict[str, _Passage] = OrderedDict()
        self._lock = threading.Lock()
        self.size = 0

    def passage(self, text: str, line: int) -> _Passage:
        with self._lock:
            found = self._passages.get(text)
        if found is None:
            found = _Passage(line, *read(text, line))
        elif found.line != line:
            found = _Passage(
                line, [each.moved(line - found.line) for each in found.declarations], []
            )
        # A diagnostic's words may name a line, so they would not survive a move.
        if not found.diagnostics:
            self._keep(text, found)
        return found

    def _keep(self, text: str, passage: _Passage) -> None:
        with self._lock:
            if self._passages.pop(text, None) is None:
                self.size += len(text) + _OVERHEAD
            self._passages[text] = passage
            while self.size > self._capacity:
                self.size -= len(self._passages.popitem(last=False)[0]) + _OVERHEAD


_SHARED = Memory(2**20)


def parse(source: str, memory: Memory = _SHARED) -> tuple[list[Declaration], list[Diagnostic]]:
    """The declarations, and what the parser noticed on behalf of the checker.

    Raises `RulesError` if the syntax is wrong.
    """
    declarations: list[Declaration] = []
    noticed: list[Diagnostic] = []
    errors: list[Diagnostic] = []
    for passage in _passages(source, memory):
        declarations += passage.declarations
        noticed += passage.diagnostics
        errors += passage.errors
        too_deep = errors and errors[-1].code == "parse.sourceNestingExceeded"
        if too_deep or len(noticed) >= MAX_DIAGNOSTICS:
            raise RulesError((errors or noticed)[:MAX_DIAGNOSTICS])
    if errors:
        raise RulesError(errors)
    return declarations, noticed


def _passages(source: str, memory: Memory) -> Iterator[_Passage]:
    start, line, searched = 0, 1, 0
    while start < len(source):
        head = _NEXT_HEAD.search(source, start)
        end = head.end() if head else len(source)
        passage = memory.passage(source[start:end], line)
        # The cut itself may be to blame. No stretch is tried twice, which keeps the work linear.
        if passage.diagnostics and start >= searched:
            searched = _true_end(source, start)
            if searched > end:
                longer = memory.passage(source[start:searched], line)
                passage, end = (passage, end) if longer.errors else (longer, searched)
        yield passage
        text = source[start:end]
        start, line = end, line + text.count("\n") + text.count("\r") - text.count("\r\n")


def _true_end(source: str, start: int) -> int:
    heads = (found for found in _NEXT_TRUE_HEAD.finditer(source, start) if found["head"])
    return next((found.end() for found in heads), len(source))
