"""Frozen dataclasses as plain JSON data."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_SCALARS = frozenset({str, int, float, bool, type(None)})


class Plain:
    """A dataclass that can travel: its fields are scalars, tuples, mappings or dataclasses."""

    __slots__ = ()

    def to_json(self) -> Json:
        data: Json = _plain(self)
        return data


def json_text(data: object) -> str:
    """Compact, and in ASCII: text from rules may hold half a surrogate pair, which UTF-8 cannot."""
    return json.dumps(data, separators=(",", ":"))


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def _plain(value: Any) -> Any:
    kind: Any = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple or kind is list:
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return {name: _plain(getattr(value, name)) for name in _field_names(kind)}
