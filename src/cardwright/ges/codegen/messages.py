"""Messages that are written out where they are sent, and so are linked while compiling."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen.builder import Block, Operand
from cardwright.ges.host import Host
from cardwright.ges.runtime.program import Route
from cardwright.ges.runtime.values import Handler, Map
from cardwright.ges.symbols import Symbols
from cardwright.ges.types import ANY, Type, either

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions

# How many handlers may be on Python's stack at once.
_LONGEST_RELAY = 6
_QUEUE = "rt.queue.append((route, given, (), place))"
_UNLESS_SHOWN = f"if not (rt.quiet and receiver.only_shows): {_QUEUE}"
_TO_RECEIVER = f"if rt.queue: {_QUEUE}\nelse: quick = receiver.run; quick(rt, given)"
_ATTEMPT = f"if rt.queue or not attempt(rt.world, *parts): {_QUEUE}"
_TO_NATIVE = f"if rt.queue: {_QUEUE}\nelse: rt.place = place; native(rt.world, argument)"


def _literals(symbols: Symbols, arguments: list[nodes.Argument]) -> Map:
    found = ((each.label, symbols.literal(each.value)) for each in arguments)
    return {label: literal.value for label, literal in found if literal}


def displays(symbols: Symbols, host: Host) -> frozenset[str]:
    """The signatures that a quiet machine need not send.

    Messages of one name may undo each other, so if one of them has to be sent, all are.
    """
    needed = {on.name for on in symbols.handlers}
    for message in symbols.every(nodes.MessageOf):
        needless = host.displays.get(message.signature)
        if needless and not needless(_literals(symbols, message.arguments)):
            needed.add(message.name)
    return frozenset(each for each in host.displays if each.partition("(")[0] not in needed)


class Senders:
    """What is known of the messages in handlers' own bodies, which are compiled in their order."""

    def __init__(self, symbols: Symbols, host: Host) -> None:
        sent = [each.message for each in symbols.every(nodes.Send)]
        written = [each.signature for each in sent if isinstance(each, nodes.MessageOf)]
        # A message that is computed could be any.
        self._gives = host.gives if len(written) == len(sent) else {}
        self._unseen = Counter(written)
        self._given: dict[str, list[list[Type]]] = {}
        used = {each.signature for each in symbols.every(nodes.ExtensionCall)}
        self._prompt = {name for name, tells in host.prompt.items() if used.isdisjoint(tells)}
        self._relays: dict[str | None, int] = {}

    def note(self, message: nodes.MessageOf, arguments: list[Operand]) -> None:
        self._unseen[message.signature] -= 1
        self._given.setdefault(message.signature, []).append([each.type for each in arguments])

    def types(self, on: nodes.On) -> list[Type]:
        """Of a handler's parameters. They are known once all its senders have been seen."""
        if on.signature is None or self._unseen[on.signature]:
            return [ANY] * len(on.parameters)
        from_host = [self._gives.get(each.label, ANY) for each in on.parameters]
        return list(map(either, zip(from_host, *self._given.get(on.signature, ()), strict=True)))

    def hands_over(self, on: nodes.On, route: Route, last: bool) -> bool:
        """Whether a handler may deliver a message itself, when no other is waiting.

        It calls only handlers that are written below it, so that messages which go round and round
        are queued, and counted.
        """
        if on.name == "initialization":
            return False
        if route.sole_native is not None:
            return last or route.handler.signature in self._prompt
        receiver, length = route.sole_receiver, self._relays.get(on.signature, 1) + 1
        if not last or receiver is None or receiver.place <= on.place or length > _LONGEST_RELAY:
            return False
        self._relays[receiver.signature] = max(length, self._relays.get(receiver.signature, 1))
        return True


def send(ges: "Expressions", message: nodes.MessageOf) -> Operand:
    py, on, shows = ges.py, ges.handler, message.signature in ges.displays
    route, arguments, attempt = _linked(ges, message)
    py.block.effects = True
    py.block.shows |= shows
    py.block.acts |= not shows
    if on is not None:
        ges.senders.note(message, arguments)
    outer, py.line = py.line, py.line_of(message.place)
    holes: dict[str, object] = {"receiver": route.sole_receiver} if route.sole_receiver else {}
    if on is None or shows or not ges.senders.hands_over(on, route, message in ges.last_words):
        template = _UNLESS_SHOWN if route.sole_receiver else _QUEUE
    elif attempt:
        template, holes = _ATTEMPT, attempt
    else:
        template, arguments = _TO_RECEIVER, [py.kept(each) for each in arguments]
        if route.sole_native:
            template, holes = _TO_NATIVE, {"native": route.sole_native, "argument": arguments[0]}
    py.do(template, route=route, given=ges.list_of(arguments), place=message.place, **holes)
    py.line = outer
    return py.constant(True)


def last_words(statements: list[nodes.Statement]) -> set[nodes.Expr]:
    """The messages after which a handler with this body does nothing more."""
    last = statements[-1] if statements else None
    if isinstance(last, nodes.If):
        return last_words(last.then) | last_words(last.otherwise)
    return {last.message} if isinstance(last, nodes.Send) else set()


def _linked(
    ges: "Expressions", message: nodes.MessageOf
) -> tuple[Route, list[Operand], dict[str, object]]:
    """Its route, its arguments, and the holes of `_ATTEMPT` if the host has one to make."""
    py, route = ges.py, ges.program.route(Handler(message.name, message.labels))
    linker = None if route.receivers else ges.program.host.linkers.get(message.signature)
    if not linker or not isinstance(written := message.arguments[0].value, nodes.MapOf):
        return route, ges.values(each.value for each in message.arguments), {}
    entries = {
        each.label: py.kept(
            _shown(ges, each.value) if each.label in linker.shown else ges.value(each.value)
        )
        for each in written.entries
    }
    literals = _literals(ges.symbols, written.entries)
    others = {label: each.type for label, each in entries.items() if label not in literals}
    arguments, link = [ges.map_of(entries)], linker.link(literals, others)
    if link is None:
        return route, arguments, {}
    parts = [entries.get(label) or py.constant(None) for label in link.parts]
    route = replace(route, native=link.native, sole_native=link.native)
    return route, arguments, {"attempt": link.attempt, "parts": parts} if link.attempt else {}


def _shown(ges: "Expressions", node: nodes.Expr) -> Operand:
    """Nothing on a quiet machine, unless working it out changes something."""
    py = ges.py
    if ges.symbols.literal(node):
        return ges.value(node)
    with py.branch() as work:
        text = ges.value(node)
    if work.acts:
        py.place(work)
        return text
    if ges.handler and py.turn is None and (scope := ges.few_variables()) is not None:
        with py.inside(work):
            py.do("return text", text=text)
        call = py.set_aside(work, scope)
        return py.code("None if rt.quiet else call", text.type.or_nothing(), call=call)
    skipped = Block([])
    result = py.merge((work, text), (skipped, py.constant(None)))
    py.choose(py.code("rt.quiet"), skipped, work)
    return result
