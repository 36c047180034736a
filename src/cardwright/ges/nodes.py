"""The syntax tree. Sugar is already gone: `x is at least 3` arrives as `x >= 3`.

Trees are shared between compilations, so nothing after the parser may change a node.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from dataclasses import fields as dataclass_fields
from typing import ClassVar, Self, TypeAlias, dataclass_transform

from cardwright.ges.runtime.program import Place
from cardwright.ges.runtime.values import Tag, Value, signature

_LEAVES = (str, int, bool, Place, Value, list[frozenset[Tag]])


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class _Tree:
    _branches: ClassVar[tuple[str, ...]]
    """The fields that may hold nodes."""
    _parts: ClassVar[tuple[str, ...]]
    """Every field but the place."""

    def __init_subclass__(cls) -> None:
        parts = dataclass_fields(dataclass(eq=False, repr=False)(cls))  # type: ignore[arg-type]
        cls._branches = tuple(part.name for part in parts if part.type not in _LEAVES)
        cls._parts = tuple(part.name for part in parts if part.name != "place")


class Node(_Tree):
    place: Place
    depth: int = field(default=1, kw_only=True)
    """How deeply the expression nests, as the language's limit counts it."""

    def children(self) -> list["Node"]:
        """The nodes directly below, in source order."""
        found: list[Node] = []
        for name in self._branches:
            part = getattr(self, name)
            if type(part) is list:
                found += part
            elif part is not None:
                found.append(part)
        return found

    def moved(self, lines: int) -> Self:
        """A copy, that many lines further down."""
        # Field by field: asking for `__dict__` would double the objects that the collector visits.
        twin = object.__new__(type(self))
        twin.place = self.place[0] + lines, self.place[1]
        for name in self._parts:
            part = getattr(self, name)
            if part and name in self._branches:
                part = (
                    [each.moved(lines) for each in part]
                    if type(part) is list
                    else part.moved(lines)
                )
            setattr(twin, name, part)
        return twin

    def walk(self) -> Iterator["Node"]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.children()


class Name(Node):
    """A variable being declared, or a type being named."""

    text: str


# Expressions


class Expr(Node):
    pass


class Literal(Expr):
    value: Value
    real: bool = False
    """Spelled with a decimal point, which makes `random` draw a fraction."""


class ConstantRef(Expr):
    name: str


class Variable(Expr):
    name: str


class Unary(Expr):
    operator: str
    operand: Expr


class Binary(Expr):
    operator: str
    left: Expr
    right: Expr


class Operation(Expr):
    """Any other operator: between, clamp, min, max, range, random, roll."""

    operator: str
    operands: list[Expr]


class Cast(Expr):
    value: Expr
    type: Name


class TypeTest(Expr):
    value: Expr
    type: Name


class PredicateTest(Expr):
    name: str
    subjects: list[Expr]
    """Empty for `is name` with nothing before it."""


class Arm(Node):
    condition: Expr
    result: Expr


class Conditional(Expr):
    arms: list[Arm]
    otherwise: Expr


class Argument(Node):
    label: str
    value: Expr


class Application(Expr):
    name: str
    arguments: list[Argument]

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(argument.label for argument in self.arguments)

    @property
    def signature(self) -> str:
        return signature(self.name, self.labels)


class Call(Application):
    """A function, a predicate, or a variable that holds a Handler."""


class ExtensionCall(Application):
    pass


class Construct(Application):
    pass


class MessageOf(Application):
    pass


class Tagged(Expr):
    message: Expr
    tags: list[Expr]


class Send(Expr):
    message: Expr
    delay: Expr | None


class ListOf(Expr):
    items: list[Expr]


class MapOf(Expr):
    entries: list[Argument]


class ShapeOf(Expr):
    entries: list[Argument]


class Seeded(Expr):
    seed: Expr
    body: Expr


class Member(Expr):
    value: Expr
    name: str


class Lookup(Expr):
    value: Expr
    key: Expr


class Step(Node):
    """One selector. `operands` are evaluated once; `bodies` for each item, seeing `variables`."""

    name: str
    operands: list[Expr] = field(default_factory=list)
    variables: list[Name] = field(default_factory=list)
    bodies: list[Expr] = field(default_factory=list)
    count: int = 0
    accumulator: Name | None = None
    fused: bool = True
    """False for a filter that waits until the steps before it have finished."""


class Pipeline(Expr):
    source: Expr
    steps: list[Step]


# Statements


class Let(Node):
    name: Name
    value: Expr


class If(Node):
    checks: list[Let | Expr]
    then: list["Statement"]
    otherwise: list["Statement"]


class For(Node):
    variables: list[Name]
    source: Expr
    body: list["Statement"]


class RandomScope(Node):
    seed: Expr
    body: list["Statement"]


Statement: TypeAlias = Let | If | For | RandomScope | Expr


# Declarations


class Parameter(Node):
    label: str
    name: Name
    type: Name | None


class Constant(Node):
    name: str
    value: Literal


class Field(Node):
    name: Name
    positional: bool
    type: Name
    bounds: list[Expr]
    computed: Expr | None


class RecordDeclaration(Node):
    name: str
    fields: list[Field]


class Function(Node):
    name: str
    parameters: list[Parameter]
    body: Expr
    predicate: bool

    @property
    def signature(self) -> str:
        return signature(self.name, (parameter.label for parameter in self.parameters))


class On(Node):
    name: str
    parameters: list[Parameter]
    whole: Name | None
    matching: list[frozenset[Tag]]
    without: list[frozenset[Tag]]
    body: list[Statement]

    @property
    def signature(self) -> str | None:
        labels = (parameter.label for parameter in self.parameters)
        return None if self.whole else signature(self.name, labels)


Declaration: TypeAlias = Constant | RecordDeclaration | Function | On
