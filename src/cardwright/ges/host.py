"""What a host gives to rules: extensions, native handlers and limits. GES reaches nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardwright.ges.runtime.budget import Limits
from cardwright.ges.runtime.values import Map, Message, Value
from cardwright.ges.types import ANY, Type

Native: TypeAlias = Callable[..., None]


@dataclass(frozen=True, slots=True)
class Shortcut:
    """What is tried in place of an extension's function, which is called only if this gives None.

    It is given arguments that are of their classes in `takes`, or are nothing.
    """

    code: str | Callable[..., Value]
    """A function like the extension's, or an expression of `rt.world` and arguments `a` and `b`."""
    takes: tuple[type, ...] = ()
    final: bool = False
    """Given arguments that are not nothing, its None is the result too."""
    raises: bool = False
    """For a query: it raises `KeyError`, and seldom, where another would give None."""


@dataclass(frozen=True, slots=True)
class Extension:
    """`function` takes the machine's world, then the arguments. The compiler trusts `result`."""

    function: Callable[..., Value]
    result: Type = ANY
    acts: bool = True
    """False if it only reads the world, so that a call whose result is not needed can go."""
    shortcut: Shortcut | None = None
    shows: bool = False
    """It changes only how things look, so a quiet machine may do without it."""


@dataclass(frozen=True, slots=True)
class Link:
    """How a native message is delivered from one place in the rules."""

    native: Native
    attempt: Callable[..., bool] | None = None
    """Tried first where no message is waiting. It is given the world and the entries `parts`,
    which saves making the Map, and says whether it has done all that `native` would."""
    parts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Linker:
    """For a native message whose one argument is often a Map that is written out in place."""

    link: Callable[[Map, Mapping[str, Type]], Link | None]
    """It is given the Map's literal entries, and the types of the others."""
    shown: tuple[str, ...] = ()
    """The entries that are only for people to read. A quiet machine leaves them as nothing."""


@dataclass(frozen=True, slots=True, eq=False)
class Host:
    """The tables are keyed by signature: `board.top(zone)`, `Notice(_,title)`."""

    extensions: Mapping[str, Extension] = field(default_factory=dict)
    natives: Mapping[str, Native] = field(default_factory=dict)
    defaults: Mapping[str, Native] = field(default_factory=dict)
    """Native handlers that step aside for a program with its own handler for that signature."""
    unhandled: Callable[[Any, Message], None] | None = None
    """Called with the machine for each message that nobody took."""
    limits: Limits = field(default_factory=Limits)
    linkers: Mapping[str, Linker] = field(default_factory=dict)
    displays: Mapping[str, Callable[[Map], bool]] = field(default_factory=dict)
    """Native messages that only show something. Given the arguments that are literals, by label,
    each says whether a quiet machine may leave it unsent."""
    prompt: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Native messages that need not wait for the end of the handler that sends them, unless the
    rules use one of these extensions, which could tell."""
    gives: Mapping[str, Type] = field(default_factory=dict)
    """By label, what the host's own messages are sure to hold. The compiler trusts it."""
    usual_maps: frozenset[str] = frozenset()
    """Members that nearly always hold a Map of Texts when the rules look inside them. A guess."""
