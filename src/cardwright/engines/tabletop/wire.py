"""The tabletop's dataclasses as JSON, in which a field that is `None` is left out."""

from dataclasses import fields
from functools import cache
from typing import Any

from cardwright.table.plain import Json, Plain


class Wire(Plain):
    """Cockatrice's protocol tells an absent field from its default, so `None` means absent."""

    __slots__ = ()

    def to_json(self) -> Json:
        kind: Any = type(self)
        return {
            name: _written(value)
            for name in _field_names(kind)
            if (value := getattr(self, name)) is not None
        }


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    names = [field.name for field in fields(kind)]
    return tuple(sorted(names, key=lambda name: name not in ("kind", "type")))


def _written(value: Any) -> Any:
    if isinstance(value, Wire):
        return value.to_json()
    if isinstance(value, tuple | list):
        return [_written(item) for item in value]
    return value
