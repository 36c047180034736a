"""What holds for any text at all. The property tests and scripts/fuzz_rules.py both ask this."""

import re

from cardwright import RulesError
from cardwright.engines.cards.host import HOST
from cardwright.ges.compiler import compile_rules


def examine(source):
    """Whether the text compiles. Any exception from here is a bug."""
    lines = re.split(r"\r\n|\r|\n", source.removeprefix("\ufeff"))
    try:
        compile_rules(source, HOST)
    except RulesError as error:
        assert error.diagnostics
        for found in error.diagnostics:
            _points_into(lines, found)
        return False
    return True


def _points_into(lines, found):
    assert found.message
    assert not found.code.endswith(("Failed", "Failure")), found
    assert 1 <= found.line <= len(lines), found
    assert 1 <= found.column <= len(lines[found.line - 1]) + 1, found
