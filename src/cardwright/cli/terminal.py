"""Printing. Text from rules, records and file names never styles or steers the terminal."""

import json
import re
import sys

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
