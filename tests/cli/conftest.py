import io
import sys
from typing import NamedTuple

import pytest

from cardwright.cli import main
from tests.room.sandbox import SOURCE


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs `cardwright` in a folder that holds sandbox.ges. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sandbox.ges").write_text(SOURCE, encoding="utf-8")

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["cardwright", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        with pytest.raises(SystemExit) as stopped:
            main()
        return Result(stopped.value.code, *capsys.readouterr())

    return run
