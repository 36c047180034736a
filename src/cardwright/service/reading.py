"""The bodies of requests. Each function raises `Failure`."""

from typing import TypeVar

from cardwright.engines.cards.sheets.limits import MAX_JSON_BYTES
from cardwright.room.parsing import Malformed, parse
from cardwright.room.reel import MAX_RULES_BYTES
from cardwright.service.failures import Failure

MAX_RULES_BODY_BYTES = 2 * 2**20 + MAX_JSON_BYTES
"""Of JSON that may hold rules, and perhaps their files and moves."""

Shape = TypeVar("Shape")


def shaped(body: bytes, shape: type[Shape], limit: int = MAX_RULES_BODY_BYTES) -> Shape:
    if len(body) > limit:
        raise Failure(413, f"The request is larger than {limit} bytes.")
    try:
        return parse(shape, body, limit)
    except Malformed as error:
        raise Failure(400, str(error)) from None


def bare_rules(body: bytes) -> str:
    """A body that is nothing but rules."""
    if len(body) > MAX_RULES_BYTES:
        raise _too_large()
    try:
        return body.decode()
    except UnicodeDecodeError as error:
        raise Failure(400, f"The rules stop being UTF-8 text at byte {error.start + 1}.") from None


def check_size(rules: str) -> str:
    if len(rules.encode()) > MAX_RULES_BYTES:
        raise _too_large()
    return rules


def _too_large() -> Failure:
    return Failure(413, f"The rules are larger than {MAX_RULES_BYTES // 2**10} KiB.")
