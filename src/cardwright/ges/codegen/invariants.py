"""Calls and selectors whose value cannot change from one turn of a selector to the next.

They are worked out on the first turn that reaches them, not before the loop, so one that is never
reached still costs nothing and cannot fault.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen.builder import Operand

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions

_WORTH_KEEPING = (nodes.Call, nodes.PredicateTest, nodes.Pipeline)


def is_invariant(ges: "Expressions", node: nodes.Expr) -> bool:
    """Whether it uses no variable that the innermost loop sets. Its effects are not yet known."""
    if ges.py.turn is None or not isinstance(node, _WORTH_KEEPING):
        return False
    names = (each.name for each in node.walk() if isinstance(each, nodes.Variable | nodes.Call))
    return all(ges.py.is_steady(ges.scope[name]) for name in names if name in ges.scope)


def once(ges: "Expressions", node: nodes.Expr, read: Callable[[nodes.Expr], Operand]) -> Operand:
    py = ges.py
    turn, py.turn = py.turn, None
    with py.branch() as work:
        value = read(node)
    py.turn = turn
    assert turn is not None
    if work.acts or work.shows or (not work.statements and py.is_steady(value)):
        py.place(work)
        return value
    kept = py.merge((work, value))
    turn.kept.append(kept)
    py.choose(py.code("kept is None", kept=kept), work)
    return kept.typed(value.type)
