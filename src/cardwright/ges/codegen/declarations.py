"""Functions, record constructors and handlers as Python functions."""

import ast
import operator
import warnings
from typing import Any

from cardwright.ges import nodes
from cardwright.ges.codegen import operators, statements
from cardwright.ges.codegen.builder import Block, Builder, Operand, name_of
from cardwright.ges.codegen.expressions import Compiled, Expressions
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
from cardwright.ges.runtime.program import CODE_NAME, Program, Receiver
from cardwright.ges.symbols import Symbols, record_type
from cardwright.ges.types import ANY

# All that generated code can name.
_NAMESPACE: dict[str, Any] = {
    "__builtins__": {each.__name__: each for each in (bool, dict, int, len, str, tuple, type)},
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
# A cheaper function is paid for by its callers, which saves a charge for each call.
_COSTLY_FUNCTION = 200
# Looking a result up costs about as much as this many steps of computing it.
_WORTH_REMEMBERING = 10
_RECALL = """
had = None
if keyed:
    hit = table.get(key)
    if hit is not None and hit[1] <= rt.steps and hit[2] <= rt.loops:
        rt.steps -= hit[1]
        rt.loops -= hit[2]
        return hit[0]
    had = rt.steps, rt.loops
"""


def generate(symbols: Symbols, host: Host) -> Program:
    receivers = {on: _receiver(on) for on in symbols.handlers}
    by_name: dict[str, list[Receiver]] = {}
    for receiver in receivers.values():
        by_name.setdefault(receiver.name, []).append(receiver)
    records = {name: record_type(record) for name, record in symbols.records.items()}
    constants = {name: literal.value for name, literal in symbols.constants.items()}
    program = Program(host, by_name, records, constants)

    py = Builder(program.places, _NAMESPACE | {"memory": Memory()})
    ges = Expressions(py, symbols, program)
    for callee in symbols.callees_first:
        py.line = py.line_of(callee.place)
        if isinstance(callee, nodes.Function):
            ges.compiled[callee] = _function(ges, callee)
        else:
            ges.compiled[callee] = _constructor(ges, callee)
    handlers = {on: _handler(ges, on) for on in symbols.handlers}

    for on, function in handlers.items():
        receivers[on].run = py.namespace[name_of(function)]
    for callee, compiled in ges.compiled.items():
        run = py.namespace[name_of(compiled.function)]
        if isinstance(callee, nodes.Function):
            program.functions[callee.signature] = run, callee.place
        else:
            records[callee.name].construct = run
    return program


def _receiver(on: nodes.On) -> Receiver:
    without = frozenset[values.Tag]().union(*on.without)
    return Receiver(on.name, on.signature, on.place, tuple(on.matching), without)


def _parameters(ges: Expressions, parameters: list[nodes.Parameter]) -> list[Operand]:
    given = [ges.py.variable() for _ in parameters]
    for parameter, value in zip(parameters, given, strict=True):
        cast = ges.py.kept(ges.cast(value, parameter.type.text)) if parameter.type else value
        ges.scope[parameter.name.text] = cast
    return given


def _define(py: Builder, parameters: list[Operand], body: Block) -> Operand:
    """Compile one function at once: its tree is far larger than its code, and can then go."""
    function = py.variable()
    with py.apart() as module:
        py.define(function, ["rt", *map(name_of, parameters)], body)
    # Rules may hold pointless code, such as `3 is nothing`, which Python would warn about.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        code = compile(ast.Module(module.statements, []), CODE_NAME, "exec")
    exec(code, py.namespace)
    return function


def _handler(ges: Expressions, on: nodes.On) -> Operand:
    py = ges.py
    py.line = py.line_of(on.place)
    with py.apart() as body, ges.inner_scope():
        parameters = _parameters(ges, on.parameters)
        if on.whole:
            parameters = [ges.scope.setdefault(on.whole.text, py.variable())]
        py.spend(20)
        statements.block(ges, on.body)
    py.settle(body, 0)
    return _define(py, parameters, body)


def _function(ges: Expressions, function: nodes.Function) -> Compiled:
    py = ges.py
    with py.apart() as body, ges.inner_scope():
        parameters = _parameters(ges, function.parameters)
        result = ges.value(function.body)
        if function.predicate:
            result = operators.truth(py, result)
    remembered = not body.effects and body.cost >= _WORTH_REMEMBERING
    cost = py.settle(body, _COSTLY_FUNCTION)
    with py.inside(body):
        if remembered:
            result = _remember(py, parameters, py.kept(result))
        py.do("return result", result=result)
    return Compiled(_define(py, parameters, body), result.type, cost, body.effects)


def _remember(py: Builder, parameters: list[Operand], result: Operand) -> Operand:
    """Wrap the body that has been collected in a lookup of its arguments."""
    checks = [py.code("type(a) in comparison.KEYS", a=each).code for each in parameters]
    keyed = Operand(checks[0]) if checks else py.constant(True)
    if len(checks) > 1:
        keyed = Operand(ast.BoolOp(ast.And(), checks, lineno=py.line, col_offset=0))
    key = parameters[0] if len(parameters) == 1 else py.code("(*parts,)", parts=parameters)
    table = py.constant({})
    with py.apart() as recall:
        py.do(_RECALL, keyed=keyed, table=table, key=key)
    py.block.statements[:0] = recall.statements
    py.do("if had: memory.keep(rt, table, key, a, had)", table=table, key=key, a=result)
    return result


def _constructor(ges: Expressions, record: nodes.RecordDeclaration) -> Compiled:
    py = ges.py
    with py.apart() as body, ges.inner_scope():
        for field in record.fields:
            ges.scope[field.name.text] = py.constant(None) if field.computed else py.variable()
        parameters = [ges.scope[name] for name in record_type(record).parameters]
        for field in record.fields:
            name, type_name = field.name.text, field.type.text
            value = ges.value(field.computed) if field.computed else ges.scope[name]
            value = ges.scope[name] = py.kept(ges.cast(value, type_name))
            if field.bounds:
                py.spend(45)
                bounds = ges.values(field.bounds)
                clamped = py.code("arithmetic.clamp(a, *bounds)", a=value, bounds=bounds)
                ges.scope[name] = py.kept(ges.cast(clamped, type_name))
        names = tuple(sorted(field.name.text for field in record.fields))
        py.spend(30 + 4 * len(names))
        template = "return values.new_record(name, names, (*parts,))"
        py.do(template, name=record.name, names=names, parts=[ges.scope[name] for name in names])
    cost = py.settle(body, _COSTLY_FUNCTION)
    return Compiled(_define(py, parameters, body), ANY, cost, body.effects)
