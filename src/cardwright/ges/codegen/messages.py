"""Messages that are written out where they are sent, and so are linked while compiling."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen.builder import Block, Operand
from cardwright.ges.host import Host
from cardwright.ges.runtime.values import Handler, Map
from cardwright.ges.symbols import Symbols

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions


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


def send(ges: "Expressions", message: nodes.MessageOf) -> Operand:
    py = ges.py
    route = ges.program.route(Handler(message.name, message.labels))
    linker = None if route.receivers else ges.program.host.linkers.get(message.signature)
    if linker and isinstance(written := message.arguments[0].value, nodes.MapOf):
        entries = {
            each.label: (_shown if each.label in linker.shown else type(ges).value)(ges, each.value)
            for each in written.entries
        }
        arguments = [ges.map_of(entries)]
        literals = _literals(ges.symbols, written.entries)
        others = tuple(label for label in entries if label not in literals)
        route = replace(route, native=linker.link(literals, others) or route.native)
    else:
        arguments = ges.values(each.value for each in message.arguments)
    template = "rt.queue.append((route, arguments, (), place))"
    py.do(template, route=route, arguments=ges.list_of(arguments), place=message.place)
    py.block.effects = True
    if message.signature in ges.displays:
        py.block.shows = True
    else:
        py.block.acts = True
    return py.constant(True)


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
    skipped = Block([])
    result = py.merge((work, text), (skipped, py.constant(None)))
    py.choose(py.code("rt.quiet"), skipped, work)
    return result
