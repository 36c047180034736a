"""Printing. Text from rules, records and file names never styles or steers the terminal."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

# Control codes other than newline, the marks that reorder a line, and lone surrogates.
_ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

console = Console(markup=False, emoji=False, highlight=False)


def inert(text: str) -> str:
    return _ACTIVE.sub("\ufffd", text.replace("\r\n", "\n").replace("\t", " "))


def styled(text: str, style: str = "") -> Text:
    return Text(inert(text), style)


def report(text: str) -> None:
    """Print lines that editors and scripts may read, so without wrapping them."""
    print(inert(text))


def complain(text: str) -> None:
    print(inert(text), file=sys.stderr)


def report_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def as_typed(path: Path) -> str:
    """The path as a shell needs it, and never looking like an option."""
    text = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)
