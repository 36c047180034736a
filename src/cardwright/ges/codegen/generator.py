"""Makes a `Program`, and generates its code part by part as that is first needed.

Listing a game takes only its `about()`, and people play it without the half that advises bots.
"""

import operator
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from cardwright.ges import callgraph, nodes
from cardwright.ges.codegen import declarations
from cardwright.ges.codegen.builder import Builder, name_of
from cardwright.ges.codegen.calls import Compiled
from cardwright.ges.codegen.expressions import Expressions
from cardwright.ges.host import Host
from cardwright.ges.runtime import (
    arithmetic,
    casts,
    chance,
    comparison,
    patterns,
    reading,
    selectors,
    values,
)
from cardwright.ges.runtime import operators as runtime_operators
from cardwright.ges.runtime.memory import Memory
from cardwright.ges.runtime.program import Program, Receiver
from cardwright.ges.symbols import Callee, Symbols, record_type

# All that generated code can name.
_NAMESPACE: dict[str, Any] = {
    "__builtins__": {
        each.__name__: each for each in (bool, dict, int, len, reversed, str, sum, tuple, type)
    },
    "KeyError": KeyError,
    "KEYS": comparison.KEYS,
    "NOT_MAPS": (AttributeError, KeyError, TypeError),
    "arithmetic": arithmetic,
    "casts": casts,
    "chance": chance,
    "comparison": comparison,
    "operator": operator,
    "operators": runtime_operators,
    "patterns": patterns,
    "reading": reading,
    "selectors": selectors,
    "values": values,
}


class Generator:
    """It keeps no syntax tree, which outweighs the code: `analyse` is asked for one each time."""

    def __init__(
        self, analyse: Callable[[], Symbols], host: Host, constants: Mapping[str, nodes.Literal]
    ) -> None:
        symbols = analyse()
        self._analyse, self._constants = analyse, dict(constants)
        self._namespace: dict[str, Any] = _NAMESPACE | {"memory": Memory()}
        self._compiled: dict[int, Compiled] = {}
        """By position in `callees_first`."""
        self._functions: dict[str, Callable[..., values.Value]] = {}
        self._receivers = list(map(_receiver, symbols.handlers))
        self._has_handlers = False
        # Matches on several threads share a program.
        self._lock = threading.Lock()
        self._numbers = count()
        by_name: dict[str, list[Receiver]] = {}
        for receiver in self._receivers:
            by_name.setdefault(receiver.name, []).append(receiver)
        self.program = Program(
            host,
            by_name,
            {name: record_type(record) for name, record in symbols.records.items()},
            {name: literal.value for name, literal in constants.items()},
            {function.signature: function.place for function in _functions(symbols)},
            self,
        )

    def function(self, signature: str) -> Callable[..., values.Value]:
        if signature not in self._functions:
            with self._lock:
                symbols = self._analyse()
                self._generate(
                    symbols, (f for f in _functions(symbols) if f.signature == signature)
                )
        return self._functions[signature]

    def handlers(self) -> None:
        if self._has_handlers:
            return
        with self._lock:
            if self._has_handlers:
                return
            symbols = self._analyse()
            ges = self._generate(symbols, (c for on in symbols.handlers for c in symbols.calls[on]))
            for on, receiver in zip(symbols.handlers, self._receivers, strict=True):
                declarations.handler(ges, on, receiver)
            self._has_handlers = True

    def everything(self) -> None:
        with self._lock:
            symbols = self._analyse()
            self._generate(symbols, symbols.callees_first)
        self.handlers()

    def _generate(self, symbols: Symbols, wanted: Iterable[Callee]) -> Expressions:
        """Those, all that they call, and every record, since `parse` can construct any."""
        needed = callgraph.reached(symbols.calls, (*wanted, *symbols.records.values()))
        py = Builder(self.program.places, self._namespace, self._numbers)
        ges = Expressions(py, replace(symbols, constants=self._constants), self.program)
        for position, callee in enumerate(symbols.callees_first):
            if callee in needed:
                if position not in self._compiled:
                    self._compiled[position] = self._callee(ges, callee)
                ges.compiled[callee] = self._compiled[position]
        return ges

    def _callee(self, ges: Expressions, callee: Callee) -> Compiled:
        if isinstance(callee, nodes.Function):
            compiled = declarations.function(ges, callee)
            self._functions[callee.signature] = self._namespace[name_of(compiled.function)]
        else:
            compiled = declarations.constructor(ges, callee)
            self.program.records[callee.name].construct = self._namespace[
                name_of(compiled.function)
            ]
        return compiled


def _functions(symbols: Symbols) -> list[nodes.Function]:
    return [callee for callee in symbols.callees_first if isinstance(callee, nodes.Function)]


def _receiver(on: nodes.On) -> Receiver:
    without = frozenset[values.Tag]().union(*on.without)
    empty = not on.body and not any(parameter.type for parameter in on.parameters)
    return Receiver(on.name, on.signature, on.place, tuple(on.matching), without, empty)
