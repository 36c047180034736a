"""The core runs in a server, a worker or a browser, so it may need nothing but Python."""

import ast
import sys
from pathlib import Path

import pytest

import cardwright

PACKAGE = Path(cardwright.__file__).parent
INPUT_AND_OUTPUT = {"asyncio", "io", "os", "pathlib", "socket", "subprocess", "time", "datetime"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")[0]


@pytest.mark.parametrize("part", ["lab", "room", "bots", "engines", "table", "ges"])
def test_core_imports_only_the_standard_library_and_none_of_its_io(part):
    modules = {name for path in (PACKAGE / part).rglob("*.py") for name in imported(path)}
    assert "cardwright" in modules
    assert modules - {"cardwright"} <= sys.stdlib_module_names - INPUT_AND_OUTPUT
