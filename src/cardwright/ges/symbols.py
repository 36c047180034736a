"""What a file declares, and what can be told of an expression without running it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardwright.ges import nodes
from cardwright.ges.nodes import Expr, Function, Literal, RecordDeclaration
from cardwright.ges.runtime.arithmetic import negate
from cardwright.ges.runtime.casts import RecordType

Callee: TypeAlias = Function | RecordDeclaration
Kind = TypeVar("Kind", bound=nodes.Node)

_TESTS = {"empty", "has value", "nothing", "numeric", "integer", "fractional", "truth", "chance"}
_COMPARISONS = {"=", "<>", "<", "<=", ">", ">=", "in", "in values", "starts", "ends"}
_LOGIC = {"and", "or", "xor", "->", "default"}


class Binding(NamedTuple):
    """Where a variable was declared, and what is known there of its value."""

    name: nodes.Name
    value: Expr | None = None
    """What a `let` gave it, seen through other names and constants."""
    collection: Expr | None = None
    """What a loop's or selector's only variable visits."""
    steps: int | None = None
    """For a selector, how many steps of that pipeline come before it."""


@dataclass(slots=True)
class Symbols:
    constants: dict[str, Literal] = field(default_factory=dict)
    records: dict[str, RecordDeclaration] = field(default_factory=dict)
    overloads: dict[str, dict[str, Function]] = field(default_factory=dict)
    """Functions and predicates by name, then by signature."""
    handlers: list[nodes.On] = field(default_factory=list)
    callees_first: list[Callee] = field(default_factory=list)
    """Every function and record, each after all that it calls."""
    calls: dict[nodes.Declaration, list[Callee]] = field(default_factory=dict)
    """What each declaration calls directly."""
    bindings: dict[nodes.Variable, Binding] = field(default_factory=dict)
    discarded: list[Expr] = field(default_factory=list)
    """The expressions that stand alone as statements."""
    written: defaultdict[type, list[Any]] = field(default_factory=lambda: defaultdict(list))

    def every(self, kind: type[Kind]) -> list[Kind]:
        """The expressions, their parts or the `if`s of exactly this class, anywhere in the file."""
        return self.written.get(kind, [])

    def origin(self, expr: Expr) -> Expr:
        """The literal or other expression that a name or constant stands for."""
        if isinstance(expr, nodes.Variable):
            binding = self.bindings.get(expr)
            return (binding and binding.value) or expr
        return self.literal(expr) or expr

    def function(self, call: nodes.Call) -> Function | None:
        return self.overloads.get(call.name, {}).get(call.signature)

    def predicates(self, test: nodes.PredicateTest) -> list[Function]:
        named = self.overloads.get(test.name, {}).values()
        return [f for f in named if f.predicate and len(f.parameters) == len(test.subjects)]

    def literal(self, expr: Expr) -> Literal | None:
        """The expression's value, if it is a literal, a constant, or one of those negated."""
        if isinstance(expr, nodes.ConstantRef):
            return self.constants.get(expr.name)
        if isinstance(expr, nodes.Unary) and expr.operator == "-":
            inner = self.literal(expr.operand)
            return inner and Literal(expr.place, negate(inner.value), inner.real)
        return expr if isinstance(expr, Literal) else None

    def is_boolean(self, function: Function, known: Mapping[Callee, bool]) -> bool:
        """Whether the body can only be true, false or nothing, given that of its callees."""
        declared = {p.name.text: p.type.text for p in function.parameters if p.type}

        def boolean(expr: Expr) -> bool:
            match expr:
                case nodes.Unary(operator="not"):
                    return boolean(expr.operand)
                case nodes.Unary():
                    return expr.operator in _TESTS
                case nodes.Binary() if expr.operator in _LOGIC:
                    return boolean(expr.left) and boolean(expr.right)
                case nodes.Binary():
                    return expr.operator in _COMPARISONS
                case nodes.Operation():
                    return expr.operator == "between"
                case nodes.TypeTest() | nodes.PredicateTest() | nodes.Send():
                    return True
                case nodes.Conditional():
                    return boolean(expr.otherwise) and all(boolean(a.result) for a in expr.arms)
                case nodes.Pipeline():
                    return expr.steps[-1].name.split()[0] in ("any", "all", "contains", "has")
                case nodes.Call() if callee := self.function(expr):
                    # An unknown callee is part of a cycle, which is reported as that.
                    return callee.predicate or known.get(callee, True)
                case nodes.Seeded():
                    return boolean(expr.body)
            if literal := self.literal(expr):
                return literal.value is None or type(literal.value) is bool
            return self._declared_type(expr, declared) == "Boolean"

        return boolean(function.body)

    def _declared_type(self, expr: Expr, variables: Mapping[str, str]) -> str | None:
        match expr:
            case nodes.Variable():
                return variables.get(expr.name)
            case nodes.Cast():
                return expr.type.text
            case nodes.Construct():
                return expr.name
            case nodes.Member():
                record = self.records.get(self._declared_type(expr.value, variables) or "")
                types = {f.name.text: f.type.text for f in record.fields} if record else {}
                return types.get(expr.name)
        return None


def record_type(record: RecordDeclaration) -> RecordType:
    parameters = tuple(f.name.text for f in record.fields if f.computed is None)
    return RecordType(parameters, tuple(f.name.text for f in record.fields if f.positional))
