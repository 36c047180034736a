"""Untrusted JSON into dataclasses. Nothing is coerced and nothing unknown is let through."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

from cardwright.errors import did_you_mean
from cardwright.room.protocol import ClientMessage, Refusal
from cardwright.table.plain import Plain

MAX_MESSAGE_BYTES = 16 * 1024
MAX_ID_LENGTH = 64
MAX_VALUES = 200_000
"""A long body is long for its texts. Filled with numbers, it would take many seconds to check."""

Shape = TypeVar("Shape")

_SURROGATE = re.compile("[\ud800-\udfff]")
_WORDS: dict[Any, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    NoneType: "null",
    tuple: "a list",
}
_field_types = cache(get_type_hints)


class Malformed(ValueError):
    """The text is not JSON of the expected shape. The message is fit to show to its sender."""


def parse_message(
    text: str | bytes, kinds: Any = ClientMessage, limit: int = MAX_MESSAGE_BYTES
) -> Plain:
    """The message of these kinds that a client sent, or the `Refusal` to answer it with."""
    data: dict[str, Any] = {}
    known = _by_type(kinds)
    try:
        data = _read_object(text, limit)
        name = data.get("type")
        if not isinstance(name, str) or name not in known:
            raise Malformed(f"type must be one of: {', '.join(known)}")
        message: Plain = _build(known[name], data, "")
        if "id" in data and not _is_id(data["id"]):
            raise Malformed(f"id must have 1 to {MAX_ID_LENGTH} characters")
    except Malformed as error:
        # With its id, the client can stop waiting for this command.
        return Refusal(data["id"] if _is_id(data.get("id")) else None, "malformed", str(error))
    return message


def parse(shape: type[Shape], text: str | bytes, limit: int = MAX_MESSAGE_BYTES) -> Shape:
    """An instance of a dataclass from a JSON object. Raises `Malformed`."""
    built: Shape = _build(shape, _read_object(text, limit), "")
    return built


@cache
def _by_type(kinds: Any) -> dict[str, type]:
    return {get_args(_field_types(kind)["type"])[0]: kind for kind in get_args(kinds)}


def _is_id(value: Any) -> bool:
    return _fits(str, value) and 0 < len(value) <= MAX_ID_LENGTH


def _read_object(text: str | bytes, limit: int) -> dict[str, Any]:
    encoded = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(encoded) > limit:
        raise Malformed(f"the message is larger than {limit} bytes")
    try:
        data = json.loads(encoded.decode("utf-8-sig"), object_pairs_hook=_without_repeats)
    except Malformed:
        raise
    except RecursionError:
        raise Malformed("the message is nested too deeply") from None
    except ValueError:
        raise Malformed("the message is not valid JSON in UTF-8") from None
    if not isinstance(data, dict):
        raise Malformed("the message must be a JSON object")
    if len(encoded) > MAX_VALUES:
        _count_values(data)
    return data


def _count_values(data: dict[str, Any]) -> None:
    values: list[Any] = [data]
    for value in values:
        if type(value) is dict or type(value) is list:
            if len(values) + len(value) > MAX_VALUES:
                raise Malformed(f"the message holds more than {MAX_VALUES:,} values")
            values += value.values() if type(value) is dict else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        raise Malformed("a field is given twice")
    if _SURROGATE.search("".join(data)):
        raise Malformed("a field's name is not valid Unicode")
    return data


def _build(shape: Any, data: dict[str, Any], prefix: str) -> Any:
    types = _field_types(shape)
    for name in data:
        if name not in types:
            raise Malformed(f"unknown field {prefix}{name[:40]}{did_you_mean(name, types)}")
    for field in fields(shape):
        if field.name not in data and field.default is field.default_factory is MISSING:
            raise Malformed(f"{prefix}{field.name} is missing")
    return shape(**{name: _convert(types[name], data[name], prefix + name) for name in data})


def _convert(hint: Any, value: Any, where: str) -> Any:
    if type(value) is hint and _fits(hint, value):
        return value
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    fitting = next((option for option in options if _fits(option, value)), None)
    if fitting is None:
        raise Malformed(f"{where} must be {' or '.join(map(_in_words, options))}")
    if isinstance(fitting, NewType):
        # An object that is left for its receiver to read.
        return value
    if isinstance(value, list):
        return tuple(_convert(get_args(fitting)[0], item, f"each of {where}") for item in value)
    if is_dataclass(fitting):
        return _build(fitting, value, f"{where}.")
    if isinstance(value, dict):
        item_type = get_args(fitting)[1]
        return {key: _convert(item_type, value[key], f"{where}.{key[:40]}") for key in value}
    return value


def _fits(hint: Any, value: Any) -> bool:
    # Not isinstance: to Python, true is an integer.
    if type(value) is hint:
        if hint is str:
            return not _SURROGATE.search(value)
        return hint is not float or math.isfinite(value)
    origin = get_origin(hint)
    if origin is Literal:
        return isinstance(value, str) and value in get_args(hint)
    if origin is tuple:
        return isinstance(value, list)
    is_object = origin is Mapping or is_dataclass(hint) or isinstance(hint, NewType)
    return is_object and isinstance(value, dict)


def _in_words(hint: Any) -> str:
    if get_origin(hint) is Literal:
        return " or ".join(map(json.dumps, get_args(hint)))
    return _WORDS.get(get_origin(hint) or hint, "an object")
