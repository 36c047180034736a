"""Functions, record constructors and handlers as Python functions."""

import ast
import warnings

from cardwright.ges import nodes
from cardwright.ges.codegen import operators, statements
from cardwright.ges.codegen.builder import Block, Builder, Operand, name_of
from cardwright.ges.codegen.expressions import Compiled, Expressions
from cardwright.ges.runtime.program import CODE_NAME
from cardwright.ges.symbols import record_type
from cardwright.ges.types import ANY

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


def _parameters(ges: Expressions, parameters: list[nodes.Parameter]) -> list[Operand]:
    given = [ges.py.variable() for _ in parameters]
    for parameter, value in zip(parameters, given, strict=True):
        cast = ges.py.kept(ges.cast(value, parameter.type.text)) if parameter.type else value
        ges.scope[parameter.name.text] = cast
    return given


def _define(py: Builder, parameters: list[Operand], body: Block) -> Operand:
    """Compile one function at once: its tree is far larger than its code, and can then go."""
    name = py.variable()
    with py.apart() as module:
        py.define(name, ["rt", *map(name_of, parameters)], body)
    # Rules may hold pointless code, such as `3 is nothing`, which Python would warn about.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        code = compile(ast.Module(module.statements, []), CODE_NAME, "exec")
    exec(code, py.namespace)
    return name


def handler(ges: Expressions, on: nodes.On) -> Operand:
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


def function(ges: Expressions, declared: nodes.Function) -> Compiled:
    py = ges.py
    with py.apart() as body, ges.inner_scope():
        parameters = _parameters(ges, declared.parameters)
        result = ges.value(declared.body)
        if declared.predicate:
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


def constructor(ges: Expressions, record: nodes.RecordDeclaration) -> Compiled:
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
