"""Collects the Python statements of one program, and counts the steps that they will cost.

Code with an effect is always emitted as a statement, in order. What an `Operand` holds is free of
effects, so it may be evaluated later, but only once unless it has been `kept`.

Steps are counted here rather than as the code runs. A stretch of code is paid for in one go by
the loop, function or handler round it; only a long branch pays for itself when it is taken.
"""

import ast
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from cardwright.ges.codegen import templates
from cardwright.ges.runtime.program import CODE_NAME, Place
from cardwright.ges.runtime.values import Value
from cardwright.ges.types import ANY, Type, either, type_of

UNKNOWN = object()
_LONG_BRANCH = 128
_LONG_BRANCH_RUN_ONCE = 400
# A loop that pays afterwards must not run up a large debt, so a turn this costly pays for itself.
_COSTLY_TURN = 200
# Paying for every item of a short List is better than counting turns as cheap as this.
_CHEAP_TURN = 30
# Python compiles at most 20 nested loops in a function, and GES allows more.
MAX_NESTED_LOOPS = 16
_SPEND = "rt.steps -= steps\nif rt.steps < 0: rt.spend(0)"


@dataclass(frozen=True, slots=True)
class Operand:
    code: ast.expr
    type: Type = ANY
    constant: Value = UNKNOWN

    def typed(self, type_: Type) -> "Operand":
        return Operand(self.code, type_, self.constant)


@dataclass(slots=True)
class Block:
    statements: list[ast.stmt]
    cost: int = 0
    effects: bool = False
    """It reads or changes the world, so it cannot be moved or remembered."""
    acts: bool = False
    """It changes the game or draws at random, so it cannot be left out."""
    shows: bool = False
    """It sends a message that a quiet machine does without."""
    calls: bool = False


@dataclass(slots=True)
class Turn:
    """The body of a loop, while it is being collected."""

    first: int
    """The variables from this number on are set inside it."""
    kept: list[Operand]
    """Variables that keep a value from one turn to the next, and are None until they have one."""
    before: Block
    """What is worked out once, ahead of the loop."""


class Builder:
    def __init__(
        self, places: list[Place], namespace: dict[str, Any], numbers: Iterator[int]
    ) -> None:
        """Builders that share a `namespace` share the `numbers` that name its variables."""
        self.block = Block([])
        self.namespace = namespace
        self.line = 1
        self.loops = 0
        self.runs_once = False
        """Whether this is a handler, where little is lost by paying for a branch not taken."""
        self.turn: Turn | None = None
        self.accumulators: set[str] = set()
        self.opened: set[str] = set()
        """The variables that the code looks inside."""
        self._places = places
        self._numbers = numbers

    def line_of(self, place: Place) -> int:
        self._places.append(place)
        return len(self._places) - 1

    def variable(self, type_: Type = ANY) -> Operand:
        name = ast.Name(f"v{next(self._numbers)}", ast.Load(), lineno=self.line, col_offset=0)
        return Operand(name, type_)

    def constant(self, value: Value) -> Operand:
        type_ = type_of(value)
        if value is None or type(value) in (bool, int, float, str):
            return Operand(ast.Constant(value, lineno=self.line, col_offset=0), type_, value)
        variable = self.variable()
        self.namespace[name_of(variable)] = value
        return Operand(variable.code, type_, value)

    def _trees(self, holes: dict[str, Any]) -> dict[str, Any]:
        """A hole takes an operand, a list of operands, or a constant."""
        return {
            name: filling.code
            if type(filling) is Operand
            else [each.code for each in filling]
            if type(filling) is list
            else self.constant(filling).code
            for name, filling in holes.items()
        }

    def code(self, template: str, type_: Type = ANY, /, **holes: Any) -> Operand:
        return Operand(templates.expression(template, self._trees(holes), self.line), type_)

    def do(self, template: str, /, **holes: Any) -> list[ast.stmt]:
        made = templates.statements(template, self._trees(holes), self.line)
        self.block.statements += made
        return made

    def effect(self, template: str, type_: Type = ANY, /, **holes: Any) -> Operand:
        self.block.acts = True
        return self.reading(template, type_, **holes)

    def reading(self, template: str, type_: Type = ANY, /, **holes: Any) -> Operand:
        """An effect that changes nothing."""
        self.block.effects = True
        return self.kept(self.code(template, type_, **holes))

    def is_steady(self, operand: Operand) -> bool:
        """Whether it is the same on every turn of the innermost loop."""
        if operand.constant is not UNKNOWN:
            return True
        if self.turn is None or not isinstance(operand.code, ast.Name):
            return False
        return _number(operand) < self.turn.first and name_of(operand) not in self.accumulators

    def ahead(self, operand: Operand) -> Operand:
        """Evaluate it once, before the innermost loop. It must be steady, and unable to fault."""
        assert self.turn is not None
        with self.inside(self.turn.before):
            return self.kept(operand)

    def look_inside(self, operand: Operand) -> None:
        if isinstance(operand.code, ast.Name):
            self.opened.add(operand.code.id)

    def kept(self, operand: Operand) -> Operand:
        """The operand, evaluated now, in a form that can be used many times."""
        if isinstance(operand.code, ast.Name | ast.Constant):
            return operand
        variable = self.variable(operand.type)
        self.do("target = value", target=variable, value=operand)
        return variable

    def unpack(self, whole: Operand, parts: list[Operand]) -> None:
        if parts:
            (statement,) = self.do("first, = whole", whole=whole)
            assert isinstance(statement, ast.Assign)
            (target,) = statement.targets
            assert isinstance(target, ast.Tuple)
            place = {"lineno": self.line, "col_offset": 0}
            target.elts = [ast.Name(name_of(part), ast.Store(), **place) for part in parts]

    def spend(self, steps: int) -> None:
        self.block.cost += steps

    @contextmanager
    def apart(self) -> Iterator[Block]:
        """Collect statements without placing them or paying for them."""
        outer, self.block = self.block, Block([])
        try:
            yield self.block
        finally:
            outer.effects |= self.block.effects
            outer.acts |= self.block.acts
            outer.shows |= self.block.shows
            outer.calls |= self.block.calls
            self.block = outer

    def place(self, block: Block) -> None:
        self.block.statements += block.statements

    def settle(self, block: Block, threshold: int) -> int:
        """Make a costly block pay for itself; returns what is left for another to pay."""
        if block.cost <= threshold:
            return block.cost
        holes = self._trees({"steps": block.cost})
        block.statements[:0] = templates.statements(_SPEND, holes, self.line)
        return 0

    @contextmanager
    def branch(self) -> Iterator[Block]:
        """Collect statements that may not run."""
        with self.apart() as block:
            yield block
        once = self.runs_once and not self.loops
        self.spend(self.settle(block, _LONG_BRANCH_RUN_ONCE if once else _LONG_BRANCH))

    @contextmanager
    def inside(self, block: Block) -> Iterator[None]:
        """Add to a block that was collected earlier."""
        outer, self.block = self.block, block
        try:
            yield
        finally:
            self.block = outer

    def choose(self, test: Operand, then: Block, otherwise: Block | None = None) -> None:
        (statement,) = self.do("if test: pass", test=test)
        assert isinstance(statement, ast.If)
        statement.body = then.statements or statement.body
        statement.orelse = otherwise.statements if otherwise else []

    def merge(self, *outcomes: tuple[Block, Operand]) -> Operand:
        """One variable that each block sets to its own outcome."""
        result = self.variable(either(operand.type for _, operand in outcomes))
        for block, operand in outcomes:
            with self.inside(block):
                self.do("result = value", result=result, value=operand)
        return result

    @contextmanager
    def loop(self, item: Operand, items: Operand, *, stops_early: bool = False) -> Iterator[None]:
        """A loop that pays for all its turns at once: before, or after if it may stop early."""
        turns = self.variable() if stops_early else None
        outer, turn = self.turn, Turn(_number(item), [], Block([]))
        self.loops, self.turn = self.loops + 1, turn
        with self.apart() as body:
            yield
        self.loops, self.turn = self.loops - 1, outer
        if turns and items.type.short and body.cost <= _CHEAP_TURN:
            turns = None
        if turns:
            holes = self._trees({"turns": turns})
            body.statements[:0] = templates.statements("turns += 1", holes, self.line)
        self.place(turn.before)
        with self.apart() as forgetting:
            for variable in turn.kept:
                self.do("variable = None", variable=variable)
        # What a turn does to the world may change what the next one reads there.
        if body.acts:
            body.statements[:0] = forgetting.statements
        else:
            self.place(forgetting)
        if turns:
            cost = self.settle(body, _COSTLY_TURN) + 2
            self.do("turns = 0", turns=turns)
        elif items.type.short:
            # Steps alone bound a loop that cannot be long, and can be paid without a call.
            self.do(_SPEND, steps=self.code("len(items) * cost", items=items, cost=body.cost + 2))
        else:
            cost = body.cost + 2
            self.do("rt.loop(len(items), cost)", items=items, cost=cost)
        (statement,) = self.do("for item in items: pass", item=item, items=items)
        assert isinstance(statement, ast.For)
        statement.body = body.statements or statement.body
        if turns and items.type.short:
            self.do(_SPEND, steps=self.code("turns * cost", turns=turns, cost=cost))
        elif turns:
            self.do("rt.loop(turns, cost)", turns=turns, cost=cost)

    def define(self, function: Operand, parameters: list[str], body: Block) -> None:
        (statement,) = self.do("def function(): pass")
        assert isinstance(statement, ast.FunctionDef)
        statement.name = name_of(function)
        statement.args.args = [ast.arg(name, lineno=self.line, col_offset=0) for name in parameters]
        statement.body = body.statements or statement.body

    def compiled(self, parameters: list[Operand], body: Block) -> Operand:
        """Compile one function at once: its tree is far larger than its code, and can then go."""
        name = self.variable()
        with self.apart() as module:
            self.define(name, ["rt", *map(name_of, parameters)], body)
        # Rules may hold pointless code, such as `3 is nothing`, which Python would warn about.
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            code = compile(ast.Module(module.statements, []), CODE_NAME, "exec")
        exec(code, self.namespace)
        return name

    def set_aside(self, block: Block, scope: Iterable[Operand]) -> Operand:
        """Make a function of code that seldom runs, and give the call of it.

        Python takes longer to enter and leave a function for each variable that it has.
        """
        names = {name_of(each): each for each in scope if isinstance(each.code, ast.Name)}
        given = [each for name, each in names.items() if name not in self.namespace]
        return self.code("function(rt, *given)", function=self.compiled(given, block), given=given)

    @contextmanager
    def outlined(self, function: Operand) -> Iterator[None]:
        """Collect statements into a local function, where loops can nest afresh."""
        outer = self.loops, self.turn
        self.loops, self.turn = 0, None
        with self.apart() as body:
            yield
        self.loops, self.turn = outer
        self.spend(body.cost + 5)
        self.define(function, [], body)


def name_of(variable: Operand) -> str:
    assert isinstance(variable.code, ast.Name)
    return variable.code.id


def _number(variable: Operand) -> int:
    return int(name_of(variable)[1:])
