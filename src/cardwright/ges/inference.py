"""The kind of value that an expression has, unless it is nothing. For advice, not for code."""

from collections.abc import Mapping

from cardwright.ges import nodes
from cardwright.ges.host import Host
from cardwright.ges.nodes import Expr
from cardwright.ges.runtime.values import Dice, Range
from cardwright.ges.symbols import Symbols
from cardwright.ges.types import (
    ANY,
    BOOLEAN,
    INTEGER,
    MAP,
    NOTHING,
    TAG,
    TEXT,
    Type,
    either,
    list_of,
)

# Names and calls can chain without end, and Python's stack cannot.
_MAX_DEPTH = 50
_LIST = list_of(ANY)
_CASTS = {"List": _LIST, "Map": MAP, "Text": TEXT, "Tag": TAG, "Boolean": BOOLEAN}
_OPERATIONS = {"range": Type(Range), "roll": Type(Dice), "between": BOOLEAN}
_STEPS = {
    **dict.fromkeys(("values", "entries", "split", "cartesian", "lockstep", "zip"), _LIST),
    **dict.fromkeys(("any", "all", "contains", "has"), BOOLEAN),
    **dict.fromkeys(("group", "map"), MAP),
    "keys": list_of(TEXT),
    "count": INTEGER,
}
_PICKING = ("first", "last", "single", "draw", "min", "max", "lowest", "highest")
_LISTING = ("filter", "order", "shuffle")
_CUTTING = ("sort", "reverse", "distinct", "take", "drop", "choose")


class Inference:
    """Works on demand, and remembers. `given` are the parameters that the host fills."""

    def __init__(self, symbols: Symbols, host: Host, given: Mapping[nodes.Name, Type]) -> None:
        self._symbols, self._host, self._given = symbols, host, given
        self._known: dict[Expr, Type] = {}
        self._depth = 0

    def of(self, expr: Expr) -> Type:
        if expr not in self._known:
            if self._depth >= _MAX_DEPTH:
                return ANY
            # Rules with errors are asked about too, and may be recursive.
            self._known[expr] = ANY
            self._depth += 1
            self._known[expr] = self._infer(expr)
            self._depth -= 1
        return self._known[expr]

    def _infer(self, expr: Expr) -> Type:
        match expr:
            case nodes.Variable():
                return self._variable(expr)
            case nodes.Call():
                function = self._symbols.function(expr)
                return self.of(function.body) if function and not function.predicate else ANY
            case nodes.Member():
                return (self.of(expr.value).members or {}).get(expr.name, ANY)
            case nodes.ExtensionCall():
                extension = self._host.extensions.get(expr.signature)
                return extension.result if extension else ANY
            case nodes.Pipeline():
                return self._after(expr, len(expr.steps))
            case nodes.Binary():
                return self._binary(expr)
            case nodes.ListOf():
                return list_of(either(map(self.of, expr.items)))
            case nodes.MapOf():
                return MAP
            case nodes.Conditional():
                return either(map(self.of, (*(arm.result for arm in expr.arms), expr.otherwise)))
            case nodes.Lookup() if self.of(expr.key).kind is int:
                return self.of(expr.value).item or ANY
            case nodes.Cast():
                return _CASTS.get(expr.type.text, ANY)
            case nodes.Operation():
                return _OPERATIONS.get(expr.operator, ANY)
        if literal := self._symbols.literal(expr):
            if literal.value is not None:
                return Type(type(literal.value))
            # A constant that is nothing can be set to anything.
            return NOTHING if literal is expr else ANY
        return ANY

    def _variable(self, variable: nodes.Variable) -> Type:
        binding = self._symbols.bindings.get(variable)
        if binding is None:
            return ANY
        if binding.value:
            found = self.of(binding.value)
            return ANY if found is NOTHING else found
        if isinstance(binding.collection, nodes.Pipeline) and binding.steps is not None:
            return self._after(binding.collection, binding.steps).item or ANY
        if binding.collection:
            return self.of(binding.collection).item or ANY
        return self._given.get(binding.name, ANY)

    def _binary(self, expr: nodes.Binary) -> Type:
        if expr.operator not in ("+", "-", "|", "&", "default"):
            return ANY
        left, right = self.of(expr.left), self.of(expr.right)
        match expr.operator:
            case "default":
                return either((left, right))
            case "+" if str in (left.kind, right.kind):
                return TEXT
            case "+" if left.kind is tuple and right.kind is not None:
                return list_of(either((left.item or ANY, right)))
            case "|" if left.kind is tuple:
                return list_of(either((left.item or ANY, right.item or ANY)))
            case "-" | "&" if left.kind is tuple:
                return left
        return ANY

    def _after(self, pipeline: nodes.Pipeline, steps: int) -> Type:
        found = self.of(pipeline.source)
        for step in pipeline.steps[:steps]:
            name, item = step.name.partition(" ")[0], found.item or ANY
            if name == "select":
                found = list_of(self.of(step.bodies[0]))
            elif name in _PICKING or (name == "choose" and step.count == 1):
                found = item
            elif name in _LISTING or (name in _CUTTING and found.kind in (tuple, None)):
                found = list_of(item)
            else:
                found = _STEPS.get(name, ANY)
        return found
