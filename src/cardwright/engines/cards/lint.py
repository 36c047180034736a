"""Warnings about rules that compile but will not do what their author meant."""

from collections.abc import Iterator
from contextlib import suppress

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.hints import MAY_HOLD, SUGGEST
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.referee import BEGIN_ROUND, END_ROUND, REQUIRED_HOOKS
from cardwright.errors import Diagnostic, RulesError, did_you_mean
from cardwright.ges import nodes
from cardwright.ges.compiler import analyse
from cardwright.ges.runtime.program import TOP, Program
from cardwright.ges.runtime.values import Handler
from cardwright.ges.symbols import Symbols
from cardwright.table import Game


def warnings(game: Game) -> list[Diagnostic]:
    if not isinstance(game, CardGame):
        return []
    symbols = analyse(game.source, HOST)
    found = [
        *_hooks(symbols, game.program),
        *_advice(symbols),
        *_messages(symbols, game.program),
        *_limits(game),
    ]
    return sorted(found, key=lambda each: (each.line, each.column))


def _heard(program: Program, handler: Handler) -> bool:
    route = program.route(handler)
    return bool(route.native or route.receivers)


def _hooks(symbols: Symbols, program: Program) -> Iterator[Diagnostic]:
    for hook in (*REQUIRED_HOOKS, BEGIN_ROUND, END_ROUND):
        if _heard(program, hook):
            continue
        header = f"on {hook.name}({', '.join(hook.labels)})"
        if near := next((on for on in symbols.handlers if on.name == hook.name), None):
            message = f"the table never sends {near.signature}; did you mean `{header}`?"
            yield Diagnostic(*near.place, "lint.wrongLabels", message)
        elif hook in REQUIRED_HOOKS and not program.undeliverable():
            yield Diagnostic(*TOP, "lint.missingHandler", f"the rules need a handler `{header}`")


def _advice(symbols: Symbols) -> Iterator[Diagnostic]:
    for wanted in (SUGGEST, MAY_HOLD):
        overloads = symbols.overloads.get(wanted.partition("(")[0], {})
        if overloads and wanted not in overloads:
            near = next(iter(overloads.values()))
            message = f"bots never ask {near.signature}; did you mean {wanted}?"
            yield Diagnostic(*near.place, "lint.wrongLabels", message)


def _messages(symbols: Symbols, program: Program) -> Iterator[Diagnostic]:
    known = [
        *HOST.natives,
        *HOST.defaults,
        *(on.signature for on in symbols.handlers if on.signature),
    ]
    for declaration in (*symbols.callees_first, *symbols.handlers):
        for node in declaration.walk():
            if isinstance(node, nodes.MessageOf):
                handler, code = Handler(node.name, node.labels), "lint.unhandledMessage"
            elif isinstance(node, nodes.Argument) and node.label == "handler":
                value = getattr(node.value, "value", None)
                if type(value) is not Handler:
                    continue
                handler, code = value, "lint.missingOfferHandler"
            else:
                continue
            if _heard(program, handler):
                continue
            named = [each for each in known if each.startswith(f"{handler.name}(")]
            hint = did_you_mean(handler.signature, named or known)
            if named:
                code, hint = "lint.wrongLabels", hint or f"; did you mean {named[0]}?"
            if named or not program.undeliverable():
                yield Diagnostic(*node.place, code, f"no message {handler.signature}{hint}")


def _limits(game: CardGame) -> Iterator[Diagnostic]:
    """Limits that a start passes without stopping. One that faults is no matter for a warning."""
    with suppress(RulesError):
        for message in game.start(seed=0, quiet=True).referee.machine.reported.values():
            yield Diagnostic(*TOP, "lint.limitReported", message)
