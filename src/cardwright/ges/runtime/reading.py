"""`parse`: one data literal from Text."""

import re
from collections.abc import Callable
from typing import TypeVar

from cardwright.ges.runtime import casts, numerals
from cardwright.ges.runtime.budget import MAX_VALUE_DEPTH, as_key, exceeded, too_deep
from cardwright.ges.runtime.machine import Machine
from cardwright.ges.runtime.values import (
    NAME,
    UNLABELLED,
    Dice,
    Handler,
    Message,
    Tag,
    Value,
    is_roll,
    ordered_map,
)

MAX_ITEMS = 65_536
Item = TypeVar("Item")

QUOTED = re.compile(r"""'[^']*+(?:''[^']*+)*+'|"[^"]*+(?:""[^"]*+)*+\"""")
MESSAGE_NAME = re.compile(r"[A-Z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*")
_BLANKS = re.compile(r"[ \t\r\n]*")
_TAG = re.compile(rf"#{NAME.pattern}")
_TYPE = re.compile(rf":(Quantity\((?:s|second|none)\)|{MESSAGE_NAME.pattern})")
_LABEL = re.compile(rf"({NAME.pattern})[ \t]*:")
_KEY = re.compile(rf"({NAME.pattern}|{QUOTED.pattern})[ \t\r\n]*:")
_SLOT = re.compile(rf"_|{NAME.pattern}")
_WORDS = {"nothing": None, "true": True, "false": False}


def parse(rt: Machine, text: Value, strict: bool) -> Value:
    if type(text) is not str:
        return None
    rt.text(len(text))
    try:
        return _Reader(rt, text).whole()
    except _Unrecognised:
        return None if strict else text


def unquote(quoted: str) -> str:
    return quoted[1:-1].replace(quoted[0] * 2, quoted[0])


class _Unrecognised(Exception):
    pass


class _Reader:
    def __init__(self, rt: Machine, text: str) -> None:
        self._rt = rt
        self._text = text
        self._at = 0
        self._items = 0
        self._depth = 0

    def whole(self) -> Value:
        value = self._value()
        if self._after_blanks() != len(self._text):
            raise _Unrecognised
        return value

    def _after_blanks(self) -> int:
        blanks = _BLANKS.match(self._text, self._at)
        return blanks.end() if blanks else self._at

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self._text, self._after_blanks())
        if match:
            self._at = match.end()
        return match

    def _need(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if match := self._match(pattern):
            return match
        raise _Unrecognised

    def _accept(self, symbol: str) -> bool:
        start = self._after_blanks()
        found = self._text.startswith(symbol, start)
        if found:
            self._at = start + len(symbol)
        return found

    def _expect(self, symbol: str) -> None:
        if not self._accept(symbol):
            raise _Unrecognised

    def _before(self, *symbols: str) -> bool:
        return self._text.startswith(symbols, self._after_blanks())

    def _several(self, read: Callable[[], Item], closer: str) -> list[Item]:
        self._depth += 1
        if self._depth > MAX_VALUE_DEPTH:
            raise too_deep()
        found: list[Item] = []
        while not self._accept(closer):
            if found:
                self._expect(",")
            self._items += 1
            self._rt.spend(80)
            if self._items > MAX_ITEMS:
                raise exceeded("MaxParsedItems", MAX_ITEMS, "a parsed text has too many items")
            found.append(read())
        self._depth -= 1
        return found

    def _value(self) -> Value:
        if match := self._match(numerals.NUMERAL):
            return numerals.from_match(match)
        if match := self._match(QUOTED):
            return unquote(match[0])
        if match := self._match(_TAG):
            return Tag(match[0][1:])
        if match := self._match(_TYPE):
            return self._constructed(match[1].replace("(second)", "(s)"))
        if self._accept("["):
            return self._collection()
        name = self._need(NAME)[0]
        if name not in _WORDS:
            raise _Unrecognised
        return _WORDS[name]

    def _collection(self) -> Value:
        start = self._at
        if self._accept(":") and self._accept("]"):
            return {}
        self._at = start
        if _KEY.match(self._text, self._after_blanks()):
            return ordered_map(dict(self._several(self._entry, "]")))
        return tuple(self._several(self._value, "]"))

    def _entry(self) -> tuple[str, Value]:
        key = self._need(_KEY)[1]
        value = True if self._before(",", "]") else self._value()
        return as_key(unquote(key) if key[0] in "'\"" else key), value

    def _argument(self) -> tuple[str, Value]:
        label = self._match(_LABEL)
        return label[1] if label else UNLABELLED, self._value()

    def _arguments(self) -> tuple[list[str], tuple[Value, ...]]:
        self._expect("(")
        arguments = self._several(self._argument, ")")
        return [label for label, _ in arguments], tuple(value for _, value in arguments)

    def _constructed(self, type_name: str) -> Value:
        if type_name == "Dice" and self._accept("["):
            rolls = self._several(self._value, "]")
            if not all(map(is_roll, rolls)):
                raise _Unrecognised
            return Dice(rolls)
        start = self._at
        named = type_name in ("Message", "Handler") and self._accept("(")
        if named and (name := self._match(MESSAGE_NAME)):
            value = self._message(name[0]) if type_name == "Message" else self._handler(name[0])
            self._expect(")")
            return value
        self._at = start
        labels, values = self._arguments()
        if constructor := casts.constructor(type_name, labels):
            return constructor(self._rt, *values)
        record = self._rt.program.records.get(type_name)
        names = record.bind(labels) if record else None
        if record is None or names is None:
            raise _Unrecognised
        self._rt.spend(200)
        given = dict(zip(names, values, strict=True))
        return record.construct(self._rt, *map(given.get, record.parameters))

    def _handler(self, name: str) -> Handler:
        self._expect("(")
        return Handler(name, self._several(lambda: self._need(_SLOT)[0], ")"))

    def _message(self, name: str) -> Value:
        labels, values = self._arguments() if self._before("(") else ([], ())
        named = [label for label in labels if label != UNLABELLED]
        if len(set(named)) != len(named):
            raise _Unrecognised
        tags: list[Tag] = []
        while self._accept("," if tags else "with"):
            self._rt.spend(80)
            tags.append(Tag(self._need(_TAG)[0][1:]))
        return Message(Handler(name, labels), values, tuple(dict.fromkeys(tags)))
