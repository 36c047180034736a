"""A house rule, and the places that one can come from."""

import re
from dataclasses import dataclass
from typing import Protocol

from cardwright.table.plain import Plain

MAX_RULE_BYTES = 12 * 2**10
MAX_NAME_LENGTH = 60
MAX_DESCRIPTION_LENGTH = 200

_START = re.compile(r"\s*//\s*#\s*start\s*", re.IGNORECASE)
_COMMENT = re.compile(r"\s*//+(.*)")


@dataclass(frozen=True, slots=True)
class Rule(Plain):
    """`author` is the name of the account that published it, if one did."""

    name: str
    description: str
    text: str
    author: str = ""

    @property
    def starts(self) -> bool:
        """Whether it runs before each deal, and not during play."""
        return _START.fullmatch(self.text.lstrip().partition("\n")[0]) is not None


def read_rule(text: str, name: str = "") -> Rule:
    """A script as it was saved. The comment that it opens with describes it.

    Raises `ValueError` for one that is too large or is not text. Its JavaScript is not checked.
    """
    text = re.sub(r"\r\n?", "\n", text[: 2 * MAX_RULE_BYTES + 2].removeprefix("\ufeff"))
    if len(text.encode(errors="replace")) > MAX_RULE_BYTES:
        raise ValueError(f"a rule may be {MAX_RULE_BYTES // 2**10} KiB at most")
    if odd := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise ValueError(f"line {line} of the rule has U+{ord(odd[0]):04X}, which is not text")
    lines = (line for line in text.split("\n") if line.strip() and not _START.fullmatch(line))
    comment = _COMMENT.fullmatch(next(lines, ""))
    description = " ".join(comment[1].split())[:MAX_DESCRIPTION_LENGTH] if comment else ""
    return Rule(name[:MAX_NAME_LENGTH] or "House rule", description, text)


class Rulebook(Protocol):
    """The rules that a table can adopt beyond the bundled pack."""

    def find(self, reference: str) -> Rule:
        """The one called `local:NAME` or `library:NUMBER`.

        Raises `LookupError`, with a sentence for the player, if it cannot be had.
        """

    def pick(self, ticket: int) -> Rule | None:
        """The library's rule that this random number falls on. None if it has none to give."""
