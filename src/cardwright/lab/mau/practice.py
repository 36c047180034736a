"""The author's table, and what is wrong with a script before it gets there."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from cardwright.bots import Observation, quick_bot
from cardwright.engines.mau.rule import read_rule
from cardwright.engines.mau.sight import NONE
from cardwright.errors import Diagnostic, source_line
from cardwright.lab.diagnosis import Diagnosis, Finding
from cardwright.table import Move

_WORD = re.compile(r"[\w$]+")
_AT_THE_END = " ''"
"""How QuickJS quotes the end of a text."""


def sparring_bot(observation: Observation, rng: Random) -> Move:
    """It adds no rule when it wins, so all that the author sees is their own rules' doing."""
    move = quick_bot(observation, rng)
    return replace(move, value=NONE) if move.action == "adopt" else move


def diagnose_script(text: str, compile_it: Callable[[str], Diagnostic | None]) -> Diagnosis:
    try:
        text = read_rule(text).text
    except ValueError as error:
        return Diagnosis((Finding(1, 1, 1, "error", "unreadable", str(error)),), None)
    found = compile_it(text)
    return Diagnosis(() if found is None else (_finding(text, found),), None)


def _finding(text: str, found: Diagnostic) -> Finding:
    line, column, message = found.line, found.column, found.message.removeprefix("SyntaxError: ")
    if message.endswith(_AT_THE_END):
        line, column = text.rstrip().count("\n") + 1, len(text)
        message = "the rule ends too soon; is a bracket still open?"
    written = source_line(text, line).rstrip()
    column = max(min(column, len(written)), 1)
    word = _WORD.match(written, column - 1)
    return Finding(line, column, len(word[0]) if word else 1, "error", found.code, message)
