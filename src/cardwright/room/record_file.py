"""A record as people keep it: a file, which an editor or a shell may have saved again."""

import json
import re
from itertools import accumulate

from cardwright.engines import tabletop
from cardwright.errors import RecordError

MAX_DEPTH = 200

_NO_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^\[\]{}"]++)++', re.DOTALL)


def is_tabletops(record: object) -> bool:
    return isinstance(record, dict) and record.get("engine") == tabletop.ENGINE


def read_json(data: bytes, max_bytes: int) -> object:
    """Raises `RecordError`, naming the cause. One byte over the limit is enough to be given."""
    if len(data) > max_bytes:
        raise RecordError(f"the file is too large: a record is at most {max_bytes // 2**20} MiB")
    try:
        # A Windows shell writes UTF-16, and its editors add a byte order mark.
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise RecordError("this is not a match record: it is not UTF-8 or UTF-16 text") from None
    if not text.strip():
        raise RecordError("the file is empty")
    return _parse(text)


def _parse(text: str) -> object:
    # Under Pyodide, `json` runs out of stack before it notices, and takes Python down with it.
    steps = (1 if bracket in "[{" else -1 for bracket in _NO_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise RecordError("this is not a match record: it is nested too deeply")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(
            "this is not a match record, or it is damaged: "
            f"its JSON breaks at line {error.lineno}, column {error.colno}"
        ) from None
    except ValueError:
        raise RecordError("this is not a match record: a number in it is too long") from None
