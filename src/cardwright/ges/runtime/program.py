"""Compiled rules: who receives each message, and where each piece of code came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from cardwright.ges.host import Host
from cardwright.ges.runtime.casts import RecordType
from cardwright.ges.runtime.values import Handler, Tag, Value

Place: TypeAlias = tuple[int, int]
"""A line and a column in the rules."""

CODE_NAME = "<ges>"
TOP: Place = (1, 1)
_MOST_ROUTES = 256
_LONG_SIGNATURE = 100


@dataclass(slots=True, eq=False)
class Receiver:
    """An `on` block. Without a `signature` it takes every message of its name, whole."""

    name: str
    signature: str | None
    place: Place
    matching: tuple[frozenset[Tag], ...]
    without: frozenset[Tag]
    empty: bool
    only_shows: bool = False
    """Whether a quiet machine would skip all that it does. It is known once there is a `run`."""
    run: Callable[..., None] = NotImplemented
    """Takes the machine, and then the message's arguments as a tuple, or else the message."""

    def accepts(self, tags: tuple[Tag, ...]) -> bool:
        return self.without.isdisjoint(tags) and not any(
            wanted.isdisjoint(tags) for wanted in self.matching
        )


@dataclass(frozen=True, slots=True, eq=False)
class Route:
    """A signature linked to its recipients. `untagged` are those that take it with no tags."""

    handler: Handler
    native: Callable[..., None] | None
    receivers: tuple[Receiver, ...]
    untagged: tuple[Receiver, ...]
    sole_receiver: Receiver | None
    """The only recipient, if it takes the arguments whatever the tags."""
    sole_native: Callable[..., None] | None
    """The native handler, if it is the only recipient and takes one argument."""
    idle: bool
    """Whether delivering it without tags does nothing at all."""


class Code(Protocol):
    """Generates each part of a program once, when it is first asked to."""

    def function(self, signature: str) -> Callable[..., Value]: ...

    def handlers(self) -> None:
        """Give every `Receiver` its `run`."""

    def everything(self) -> None: ...


@dataclass(slots=True, eq=False)
class Program:
    host: Host
    receivers: Mapping[str, list[Receiver]]
    records: Mapping[str, RecordType]
    constants: Mapping[str, Value]
    functions: Mapping[str, Place]
    """Where each is declared, by signature."""
    code: Code
    places: list[Place] = field(default_factory=lambda: [TOP, TOP])
    """The generated code's line numbers are indexes into this."""
    routes: dict[str, Route] = field(default_factory=dict)

    def route(self, handler: Handler) -> Route:
        route = self.routes.get(handler.signature)
        if route is None:
            named = self.receivers.get(handler.name, ())
            receivers = tuple(r for r in named if r.signature in (None, handler.signature))
            untagged = tuple(receiver for receiver in receivers if receiver.accepts(()))
            declared = any(receiver.signature for receiver in receivers)
            default = None if declared else self.host.defaults.get(handler.signature)
            native = self.host.natives.get(handler.signature, default)
            lost = not untagged and bool(self.host.unhandled or self.undeliverable())
            route = Route(
                handler,
                native,
                receivers,
                untagged,
                None if native else _sole(receivers),
                native if len(handler.labels) == 1 and not receivers else None,
                not native and all(each.empty for each in untagged) and not lost,
            )
            # `parse` can invent signatures without end; of those not in the source, few are kept.
            room = len(self.routes) < _MOST_ROUTES and len(handler.signature) < _LONG_SIGNATURE
            if native or declared or room:
                self.routes[handler.signature] = route
        return route

    def undeliverable(self, tags: tuple[Tag, ...] = ()) -> tuple[Receiver, ...]:
        named = self.receivers.get("undeliverable")
        return tuple(receiver for receiver in named if receiver.accepts(tags)) if named else ()


def _sole(receivers: tuple[Receiver, ...]) -> Receiver | None:
    if len(receivers) != 1:
        return None
    (only,) = receivers
    return only if only.signature and not only.matching and not only.without else None
