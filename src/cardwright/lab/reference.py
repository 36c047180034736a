"""Everything that rules can name, for completion, hover help and the searchable reference."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from cardwright.engines.cards import about, demands, glossary, grouping, setup, specs
from cardwright.engines.cards.help import (
    MOVING,
    OFFERS,
    QUERIES,
    SETUP,
    SHOWING,
    STATE,
    TURNS,
    Field,
)
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.registry import HELP
from cardwright.ges.lexer import RESERVED
from cardwright.lab.selectors import SELECTORS
from cardwright.lab.vocabulary import KEYWORDS, TYPES
from cardwright.table.plain import Plain

Kind = Literal["event", "message", "function", "hook", "field", "selector", "type", "keyword"]
Holder = Literal[
    "about", "option", "setup", "player", "zone", "action", "group", "value", "move",
    "cardGroup", "result",
]  # fmt: skip

_PLACE = re.compile(r"\$\{([^{}]*)\}")
_NAME = re.compile(r":?\w+|\S+")
_BLOCK = " {\n\t${}\n}"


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
    return Reference((*_environment(), *_language()), tuple(sorted(RESERVED)))


def _environment() -> Iterator[Entry]:
    for event, summary in glossary.EVENTS.items():
        signature = _spaced(event.signature)
        yield Entry("event", event.name, signature, signature + _BLOCK, summary, "Events")
    for asked, (body, summary, _) in glossary.HOOKS.items():
        name, signature = asked.partition("(")[0], _spaced(asked)
        snippet = f"{signature} be {body}"
        yield Entry("hook", name, signature, snippet, summary, "Functions that the table asks")
    yield from _fields("about", "Fields of about()", about.ABOUT_FIELDS)
    yield from _fields("option", "Fields of an option", about.OPTION_FIELDS)
    yield from _calls(SETUP)
    yield from _fields("setup", "Fields of the setup", setup.SETUP_FIELDS)
    yield from _fields("player", "Fields of a player", setup.PLAYER_FIELDS)
    yield from _fields("zone", "Fields of a zone", setup.ZONE_FIELDS)
    for section in (MOVING, STATE, QUERIES, OFFERS):
        yield from _calls(section)
    yield from _fields("action", "Fields of an action", specs.FIELDS["an action"])
    yield from _fields("value", "Fields of a value", demands.VALUE_FIELDS)
    yield from _fields("move", "Fields of a move", demands.MOVE_FIELDS)
    yield from _fields("group", "Fields of a group", specs.GROUP_FIELDS)
    for section in (TURNS, SHOWING):
        yield from _calls(section)
    yield from _fields("cardGroup", "Fields of a group of cards", grouping.CARD_GROUP_FIELDS)
    yield from _results("Reading a card", glossary.CARD)
    yield from _results("Reading a zone", glossary.ZONE)
    yield from _results("Reading an offer", glossary.OFFER)
    yield from _results("Reading a choice", glossary.CHOICE)


def _spaced(signature: str) -> str:
    return signature.replace(",", ", ")


def _calls(section: str) -> list[Entry]:
    """A section's functions and messages, with the overloads of each together, shortest first."""
    calls = [_call(signature) for signature, told in HELP.items() if told.section == section]
    names = [call.name for call in calls]
    return sorted(calls, key=lambda call: (names.index(call.name), call.signature.count(",")))


def _call(signature: str) -> Entry:
    section, summary = HELP[signature]
    kind: Kind = "message"
    if signature in HOST.extensions:
        kind, signature = "function", f":{signature}"
    name, _, labels = signature.removesuffix(")").partition("(")
    places = (
        "'${text}'" if label == "_" else f"{label}: {glossary.EXAMPLES.get(label, f'${{{label}}}')}"
        for label in labels.split(",")
        if label
    )
    return Entry(kind, name, _spaced(signature), f"{name}({', '.join(places)})", summary, section)


def _fields(within: Holder, section: str, fields: Mapping[str, Field]) -> Iterator[Entry]:
    for name, (example, summary, values) in fields.items():
        snippet = f"{name}: {example}"
        yield Entry("field", name, _shown(snippet), snippet, summary, section, within, values)


def _results(section: str, fields: Mapping[str, str]) -> Iterator[Entry]:
    for name, summary in fields.items():
        yield Entry("field", name, f".{name}", name, summary, section, "result")


def _language() -> Iterator[Entry]:
    for section, forms in KEYWORDS.items():
        yield from _forms("keyword", section, forms)
    for section, forms in SELECTORS.items():
        yield from _forms("selector", section, forms)
    yield from _forms("type", "Types", TYPES)


def _forms(kind: Kind, section: str, forms: Mapping[str, str]) -> Iterator[Entry]:
    for snippet, summary in forms.items():
        yield Entry(kind, _NAME.findall(snippet)[0], _shown(snippet), snippet, summary, section)


def _shown(snippet: str) -> str:
    """A snippet as one line to read."""
    return " ".join(_PLACE.sub(lambda place: place[1] or "…", snippet).split())
