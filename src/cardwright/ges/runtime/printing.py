"""`as :Text`."""

from collections.abc import Iterable

from cardwright.ges.runtime import numerals
from cardwright.ges.runtime.budget import MAX_VALUE_DEPTH, Budget, too_deep
from cardwright.ges.runtime.values import (
    NAME,
    UNLABELLED,
    Dice,
    Handler,
    Message,
    Percent,
    Range,
    Record,
    Seconds,
    Tag,
    Value,
    word,
)


def text(rt: Budget, value: Value) -> str:
    if type(value) is str:
        return value
    return str(value) if type(value) is int else literal(rt, value)


def key_text(rt: Budget, value: Value) -> str:
    """A value as the key of a Map."""
    key = word(value)
    return text(rt, value) if key is None else key


def literal(rt: Budget, value: Value, depth: int = 0) -> str:
    """The form that a value has inside another, and that `parse` reads back."""
    if depth > MAX_VALUE_DEPTH:
        raise too_deep()
    printed = _literal(rt, value, depth + 1)
    rt.spend(20)
    rt.text(len(printed))
    return printed


def _literal(rt: Budget, value: Value, depth: int) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return "true" if value else "false"
        case int() | float():
            return numerals.write(value)
        case str():
            return '"' + value.replace('"', '""') + '"'
        case Tag():
            return f"#{value.name}"
        case Percent():
            return numerals.write_percent(value.ratio) + "%"
        case Seconds():
            return numerals.write(value.amount) + "s"
        case tuple():
            return f"[{', '.join(literal(rt, item, depth) for item in value)}]"
        case dict():
            keys = (key if NAME.fullmatch(key) else literal(rt, key) for key in value)
            entries = (
                f"{key}: {literal(rt, item, depth)}"
                for key, item in zip(keys, value.values(), strict=True)
            )
            return f"[{', '.join(entries) or ':'}]"
        case Record():
            return f":Record({literal(rt, value.type_name)}, {_literal(rt, value.fields, depth)})"
        case Range():
            parts = (value.start, value.stop, value.step)
            return f":Range({_arguments(rt, ('from', 'to', 'step'), parts, depth)})"
        case Dice():
            return ":Dice" + _literal(rt, value.rolls, depth)
        case Handler():
            return f":Handler({value.name}({', '.join(value.labels)}))"
    assert isinstance(value, Message)
    arguments = _arguments(rt, value.handler.labels, value.arguments, depth)
    tags = " with " + ", ".join(map(repr, value.tags)) if value.tags else ""
    return f":Message({value.handler.name}({arguments}){tags})"


def _arguments(rt: Budget, labels: Iterable[str], values: Iterable[Value], depth: int) -> str:
    return ", ".join(
        ("" if label == UNLABELLED else f"{label}: ") + literal(rt, value, depth)
        for label, value in zip(labels, values, strict=True)
    )
