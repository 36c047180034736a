"""Folds that remember their way, so that a List which has grown is not read again from its start.

Going along a remembered trail costs the steps that it took the first time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen.builder import UNKNOWN, Builder, Operand

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions

_RECALL = """
hit = trail.get(item) if trail and type(item) in KEYS else None
if hit is not None and hit[1] <= rt.steps and hit[2] <= rt.loops:
    rt.steps -= hit[1]
    rt.loops -= hit[2]
    total = hit[0]
    trail = hit[3]
    continue
before = rt.steps, rt.loops
"""
_NOTE_STEPS = 40


def only_picks(body: nodes.Expr) -> bool:
    """Whether each turn gives a value that there was already, so that the total cannot grow."""
    if isinstance(body, nodes.Conditional):
        return all(map(only_picks, (body.otherwise, *(arm.result for arm in body.arms))))
    return isinstance(body, nodes.Variable)


def trail(ges: "Expressions", step: nodes.Step, seed: Operand | None) -> Operand | None:
    """A variable at the start of this fold's trail, if it is worth having one.

    The fold must start from a constant, and give only its total and its item to a pure function
    that calls others.
    """
    body = step.bodies[0]
    if seed is None or seed.constant is UNKNOWN or not isinstance(body, nodes.Call):
        return None
    function = ges.symbols.function(body)
    if function is None or ges.compiled[function].effects or not ges.compiled[function].calls:
        return None
    own = {name.text for name in (step.accumulator, *step.variables) if name}
    given = [argument.value for argument in body.arguments]
    if not given or not all(isinstance(a, nodes.Variable) and a.name in own for a in given):
        return None
    py, variable = ges.py, ges.py.variable()
    py.do("trail = start", trail=variable, start=py.constant(py.namespace["memory"].trail()))
    return variable


@contextmanager
def remembering(
    py: Builder, trail: Operand | None, item: Operand, total: Operand
) -> Iterator[None]:
    """Round the statements that work out the next total."""
    if trail is None:
        yield
        return
    holes = {"trail": trail, "item": item, "total": total, "before": py.variable()}
    py.spend(_NOTE_STEPS)
    py.do(_RECALL, **holes)
    # Work that only one turn did would be charged or not, as that turn was remembered or not.
    turn, py.turn = py.turn, None
    yield
    py.turn = turn
    py.do("trail = memory.extend(rt, trail, item, total, before)", **holes)
