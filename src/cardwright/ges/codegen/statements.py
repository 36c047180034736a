"""Statements as Python."""

import ast

from cardwright.ges import nodes
from cardwright.ges.codegen import operators, pipelines
from cardwright.ges.codegen.builder import MAX_NESTED_LOOPS, Block, Operand
from cardwright.ges.codegen.expressions import Expressions
from cardwright.ges.nodes import Statement
from cardwright.ges.types import ANY


def block(ges: Expressions, statements: list[Statement]) -> None:
    """A quiet machine skips each statement that does nothing but show something."""
    py = ges.py
    with ges.inner_scope():
        for statement in statements:
            with py.apart() as own:
                _statement(ges, statement)
            py.spend(own.cost)
            if own.shows and not own.acts and not isinstance(statement, nodes.Let):
                _unless_quiet(ges, own)
            else:
                py.place(own)


def _unless_quiet(ges: Expressions, showing: Block) -> None:
    py = ges.py
    only_sends = len(showing.statements) == 1 and isinstance(showing.statements[0], ast.Expr)
    if (scope := ges.few_variables()) is not None and not only_sends:
        py.do("if not rt.quiet: call", call=py.set_aside(showing, scope))
    else:
        py.choose(py.code("not rt.quiet"), showing)


def _statement(ges: Expressions, statement: Statement) -> None:
    py = ges.py
    outer, py.line = py.line, py.line_of(statement.place)
    match statement:
        case nodes.Let():
            _let(ges, statement)
        case nodes.If():
            _if(ges, statement)
        case nodes.For() if py.loops < MAX_NESTED_LOOPS:
            _for(ges, statement)
        case nodes.For():
            function = py.variable()
            with py.outlined(function):
                _for(ges, statement)
            py.do("function()", function=function)
        case nodes.RandomScope():
            with ges.random_scope(statement.seed):
                block(ges, statement.body)
        case _:
            py.kept(ges.value(statement))
    py.line = outer


def _let(ges: Expressions, let: nodes.Let) -> Operand:
    value = ges.scope[let.name.text] = ges.py.kept(ges.value(let.value))
    return value


def _check(ges: Expressions, check: nodes.Let | nodes.Expr) -> Operand:
    if isinstance(check, nodes.Let):
        return operators.unary(ges.py, "has value", _let(ges, check))
    return ges.test(check)


def _if(ges: Expressions, statement: nodes.If) -> None:
    py = ges.py
    with ges.inner_scope():
        first, *others = statement.checks
        test = _check(ges, first)
        for check in others:
            passed = py.variable()
            py.do("passed = test", passed=passed, test=test)
            with py.branch() as trial:
                py.do("passed = test", passed=passed, test=_check(ges, check))
            py.choose(passed, trial)
            test = passed
        with py.branch() as then:
            block(ges, statement.then)
    with py.branch() as otherwise:
        block(ges, statement.otherwise)
    py.choose(test, then, otherwise)


def _for(ges: Expressions, statement: nodes.For) -> None:
    py = ges.py
    py.spend(operators.CALL_STEPS)
    items = pipelines.items_of(py, pipelines.loop_source(ges, statement.source))
    item = py.variable(items.type.item or ANY)
    if not items.type.surely(tuple):
        items = py.kept(py.code("items or ()", items=items))
    with py.loop(item, items), ges.inner_scope():
        # Statements nearly always act, after which nothing could be kept for the next turn.
        py.turn = None
        ges.bind(statement.variables, item)
        block(ges, statement.body)
