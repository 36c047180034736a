"""Functions, record constructors and handlers as Python functions."""

from dataclasses import replace

from cardwright.ges import nodes
from cardwright.ges.codegen import calls, operators, statements
from cardwright.ges.codegen.builder import Builder, Operand, name_of
from cardwright.ges.codegen.calls import Compiled
from cardwright.ges.codegen.expressions import Expressions
from cardwright.ges.runtime.budget import Budget, Fault
from cardwright.ges.runtime.memory import FREE_STEPS
from cardwright.ges.runtime.program import Receiver
from cardwright.ges.symbols import record_type
from cardwright.ges.types import ANY, Type

# A cheaper function is paid for by its callers, which saves a charge for each call.
_COSTLY_FUNCTION = 200
# Looking a result up costs about as much as this many steps of computing it.
_WORTH_REMEMBERING = 10
_FOLDING_STEPS = 4_000
# A List is slow to look up and seldom comes again, so only a longer function tries.
_WORTH_A_LIST = 60
_IS_KEY = "type(a) in KEYS"
_IS_KEY_OR_LIST = f"{_IS_KEY} or (type(a) is tuple and memory.is_key(a))"
_RECALL = """
had = None
if keyed:
    hit = table.get(key)
    if hit is not None and hit[1] <= rt.steps and hit[2] <= rt.loops:
        rt.steps -= hit[1]
        rt.loops -= hit[2]
        return hit[0]
    had = before
"""


def handler(ges: Expressions, on: nodes.On, receiver: Receiver) -> None:
    """It takes its arguments as one tuple, since Python is slow to spread them over a call."""
    py = ges.py
    ges.begin(on)
    given = py.variable()
    with py.apart() as body, ges.inner_scope():
        if on.whole:
            ges.scope[on.whole.text] = given
        parameters = [py.variable(each) for each in ges.senders.types(on)]
        py.unpack(given, parameters)
        py.do("rt.loops = most", most=ges.program.host.limits.loop_iterations)
        ges.receive(on.parameters, parameters)
        py.spend(20)
        statements.block(ges, on.body)
    py.settle(body, 0)
    receiver.only_shows = body.shows and not body.acts
    receiver.run = py.namespace[name_of(py.compiled([given], body))]


def function(ges: Expressions, declared: nodes.Function) -> Compiled:
    py, size = ges.py, ges.begin(declared)
    parameters = [py.variable() for _ in declared.parameters]
    with py.apart() as body, ges.inner_scope():
        ges.receive(declared.parameters, parameters)
        result = ges.value(declared.body)
        if declared.predicate:
            result = operators.truth(py, result)
    opened = tuple(place for place, each in enumerate(parameters) if name_of(each) in py.opened)
    # The cost leaves out loops and long branches, which pay for themselves.
    worthwhile = body.cost >= _WORTH_REMEMBERING or size >= 2 * _WORTH_REMEMBERING
    remembered = worthwhile and not body.effects and not opened
    # What a function does unpaid must not include other functions' unpaid work.
    free = py.constant({}) if remembered and not body.calls else None
    lists = remembered and size > _WORTH_A_LIST
    cost = py.settle(body, _COSTLY_FUNCTION) + (FREE_STEPS // 10 if free else 0)
    with py.inside(body):
        if remembered:
            result = _remember(py, parameters, py.kept(result), free, lists)
        py.do("return result", result=result)
    name = py.compiled(parameters, body)
    constant = None if parameters or body.effects else _folded(ges, name, result.type)
    traits = body.effects, body.acts, body.shows, body.calls
    return Compiled(
        name, result.type, cost, *traits, size, opened, remembered, lists, free, constant
    )


def _folded(ges: Expressions, function: Operand, result: Type) -> Operand | None:
    """The one result of a pure function without parameters, if it comes quickly and cleanly."""
    budget = Budget(replace(ges.program.host.limits, steps=_FOLDING_STEPS))
    try:
        constant = ges.py.constant(ges.py.namespace[name_of(function)](budget))
    except (Fault, RecursionError):
        return None
    if budget.reported:
        return None
    return constant.typed(result) if result.members or (result.item or ANY).members else constant


def _remember(
    py: Builder, parameters: list[Operand], result: Operand, free: Operand | None, lists: bool
) -> Operand:
    """Wrap the body that has been collected in a lookup of its arguments."""
    lookup = calls.lookup_of(py, parameters, _IS_KEY_OR_LIST if lists else _IS_KEY)
    holes = {**lookup, "table": py.constant({}), "a": result}
    with py.apart() as recall:
        before = py.code("memory.lend(rt)" if free else "rt.steps, rt.loops")
        py.do(_RECALL, before=before, **holes)
    py.block.statements[:0] = recall.statements
    if free:
        py.do("if had: memory.repay(rt, free, table, key, a, had)", free=free, **holes)
    else:
        py.do("if had: memory.keep(rt, table, key, a, had)", **holes)
    return result


def constructor(ges: Expressions, record: nodes.RecordDeclaration) -> Compiled:
    py = ges.py
    ges.begin(record)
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
    return Compiled(py.compiled(parameters, body), ANY, cost, body.effects, body.acts, body.shows)
