"""Everything that rules can name, for completion, hover help and the searchable reference."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from cardwright.engines.cards.host import HOST
from cardwright.table.plain import Plain

Kind = Literal["event", "message", "function", "hook", "field", "selector", "type", "keyword"]
Holder = Literal[
    "about", "option", "setup", "player", "zone", "action", "group", "value", "move", "result"
]


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing to write. Each overload is an entry of its own.

    An `event` is handled with `on`, a `message` is sent with `emit`, a `function` is the board's,
    and a `hook` is a function that the table asks. `name` is the token as it is typed: `BeginTurn`,
    `:board.take`, `about`, `finishTurn`, `:filter`, `:Tag`, `let`. `snippet` starts with the name
    and marks the places to fill as `${like this}`. `summary` is plain text with `code` in
    backticks. A field is a key of the map that `within` names (`result`: of one that the board
    returns), and `values` are the tags or Booleans that it takes, if they can be listed.
    """

    kind: Kind
    name: str
    signature: str
    snippet: str
    summary: str
    section: str
    within: Holder | None = None
    values: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Reference(Plain):
    """`entries` are in reading order, section by section. `reserved` words cannot be names."""

    entries: tuple[Entry, ...]
    reserved: tuple[str, ...]


@cache
def reference() -> Reference:
    functions = (_call("function", f":{each}", "The board") for each in HOST.extensions)
    messages = (_call("message", each, "Messages") for each in (*HOST.natives, *HOST.defaults))
    return Reference((*functions, *messages), ())


def _call(kind: Kind, signature: str, section: str) -> Entry:
    name, _, labels = signature[:-1].partition("(")
    places = ("${text}" if x == "_" else f"{x}: ${{{x}}}" for x in labels.split(",") if x)
    snippet = f"{name}({', '.join(places)})"
    return Entry(kind, name, signature.replace(",", ", "), snippet, "", section)
