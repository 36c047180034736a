"""GES values as plain Python data."""

from typing import Any

from cardwright.ges.runtime import numerals, printing
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.values import Percent, Record, Tag, Value


def tagged_data(rt: Budget, value: Value) -> Any:
    """JSON data that keeps the kinds apart: a kind that JSON lacks is `{kind: contents}`."""
    match value:
        case None | bool() | int() | float() | str():
            return value
        case tuple():
            return [tagged_data(rt, item) for item in value]
        case dict():
            return {"map": {key: tagged_data(rt, item) for key, item in value.items()}}
        case Tag():
            return {"tag": value.name}
        case Percent():
            return {"percent": numerals.read(numerals.write_percent(value.ratio))}
        case Record():
            return {"record": value.type_name, **tagged_data(rt, value.fields)}
    return {type(value).__name__.lower(): printing.text(rt, value)}


def natural_data(rt: Budget, value: Value) -> Any:
    """The Python value that a reader would expect: a Tag is its name, and a record a dict."""
    match value:
        case None | bool() | int() | float() | str():
            return value
        case tuple():
            return [natural_data(rt, item) for item in value]
        case dict():
            return {key: natural_data(rt, item) for key, item in value.items()}
        case Record():
            return natural_data(rt, value.fields)
    return printing.key_text(rt, value)
