"""The examples in docs/language.md: programs must run, and `expression // => result` must hold."""

import doctest
import re
from pathlib import Path

import pytest

from cardwright import ges

MANUAL = Path(__file__).parents[2] / "docs" / "language.md"
ARROW = "// => "
BLOCKS = re.findall(r"^```ges\n(.*?)^```", MANUAL.read_text("utf-8"), re.DOTALL | re.MULTILINE)
PROGRAMS = [block for block in BLOCKS if ARROW not in block]
CLAIMS = [
    line
    for block in BLOCKS
    if ARROW in block
    for line in block.splitlines()
    if line and not line.startswith("//")
]


@pytest.mark.parametrize("program", PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_program_runs_and_sends_something(program):
    assert ges.run(program)


@pytest.mark.parametrize("claim", CLAIMS)
def test_an_expression_gives_the_result_shown(claim):
    expression, result = claim.split(ARROW)
    # Inside a List, a Text is printed with its quotes.
    source = f"on Start {{ let a be {expression}\n emit Out(a: [a] as :Text) }}"
    assert ges.run(source)[-1]["args"]["a"] == f"[{result}]"


def test_the_python_session_is_true():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
