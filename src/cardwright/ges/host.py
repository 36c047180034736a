"""What a host gives to rules: extensions, native handlers and limits. GES reaches nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.ges.runtime.budget import Limits
from cardwright.ges.runtime.values import Message, Value
from cardwright.ges.types import ANY, Type


@dataclass(frozen=True, slots=True)
class Extension:
    """`function` takes the machine's world, then the arguments. The compiler trusts `result`."""

    function: Callable[..., Value]
    result: Type = ANY


@dataclass(frozen=True, slots=True, eq=False)
class Host:
    """The tables are keyed by signature: `board.top(zone)`, `Notice(_,title)`."""

    extensions: Mapping[str, Extension] = field(default_factory=dict)
    natives: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    defaults: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    """Native handlers that step aside for a program with its own handler for that signature."""
    unhandled: Callable[[Any, Message], None] | None = None
    """Called with the machine for each message that nobody took."""
    limits: Limits = field(default_factory=Limits)
