"""Expressions as Python statements that leave an `Operand`."""

import ast
from collections import ChainMap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardwright.ges import nodes
from cardwright.ges.codegen import calls, invariants, messages, operators, pipelines
from cardwright.ges.codegen.builder import MAX_NESTED_LOOPS, UNKNOWN, Block, Builder, Operand
from cardwright.ges.nodes import Expr
from cardwright.ges.runtime import casts
from cardwright.ges.runtime.program import Program
from cardwright.ges.runtime.values import Handler, Range, ordered_map
from cardwright.ges.symbols import Callee, Symbols
from cardwright.ges.types import ANY, BOOLEAN, TRUTH, Type, either, list_of

# Longer choices are laid out flat, because Python's compiler recurses into every `else`.
_MAX_NESTED_ARMS = 6
_SEND_STEPS = 30
_FEW = 24
# How many nodes of inlined functions each node of a declaration, and a whole file, may take in.
_MAX_GROWTH = 15
_MAX_INLINED = 60_000


class Expressions:
    def __init__(self, py: Builder, symbols: Symbols, program: Program) -> None:
        self.py = py
        self.scope: ChainMap[str, Operand] = ChainMap()
        self.compiled: dict[Callee, calls.Compiled] = {}
        self.symbols = symbols
        self.program = program
        self.displays = messages.displays(symbols, program.host)
        self.senders = messages.Senders(symbols, program.host)
        self.handler: nodes.On | None = None
        """The one whose own body is being compiled: None in a function, even an inlined one."""
        self.last_words: set[Expr] = set()
        self._usual_maps = program.host.usual_maps
        self.depth = 0
        self.room = 0
        """How many more nodes may be inlined into this declaration."""
        written = sum(map(len, symbols.written.values())) + 10 * len(symbols.calls)
        self._growth = min(_MAX_GROWTH, _MAX_INLINED // (written + 1))

    def begin(self, declaration: nodes.Declaration) -> int:
        """Start on a declaration, and return its size in nodes."""
        size = sum(isinstance(node, Expr | nodes.Step) for node in declaration.walk())
        self.py.line = self.py.line_of(declaration.place)
        self.handler = declaration if isinstance(declaration, nodes.On) else None
        self.last_words = messages.last_words(self.handler.body if self.handler else [])
        self.py.runs_once = self.handler is not None
        self.room = (size + 10) * self._growth
        return size

    def receive(self, parameters: list[nodes.Parameter], given: list[Operand]) -> None:
        for parameter, value in zip(parameters, given, strict=True):
            cast = self.py.kept(self.cast(value, parameter.type.text)) if parameter.type else value
            self.scope[parameter.name.text] = cast

    @contextmanager
    def inner_scope(self) -> Iterator[None]:
        self.scope = self.scope.new_child()
        yield
        self.scope = self.scope.parents

    def few_variables(self) -> list[Operand] | None:
        """All that are in scope, unless they are too many to hand to a function."""
        return [*self.scope.values()] if sum(map(len, self.scope.maps)) <= _FEW else None

    def bind(self, variables: list[nodes.Name], item: Operand) -> None:
        """Give loop variables an item, or its parts if there are several."""
        if len(variables) == 1:
            self.scope[variables[0].text] = item
            return
        template = "a if type(a) is tuple and len(a) >= n else selectors.unpack(rt, a, n)"
        parts = self.py.kept(self.py.code(template, a=item, n=len(variables)))
        self.py.spend(10 + 2 * len(variables))
        for index, variable in enumerate(variables):
            self.scope[variable.text] = self.py.kept(self.py.code("a[i]", a=parts, i=index))

    def values(self, expressions: Iterable[Expr]) -> list[Operand]:
        return [self.value(expression) for expression in expressions]

    def value(self, node: Expr) -> Operand:
        py = self.py
        if isinstance(node, nodes.Variable):
            py.spend(1)
            return self.scope[node.name]
        if literal := self.symbols.literal(node):
            py.spend(1)
            return py.constant(literal.value)
        outer, py.line = py.line, py.line_of(node.place)
        py.spend(2)
        self.depth += 1
        steady = invariants.is_invariant(self, node)
        result = invariants.once(self, node, self._compound) if steady else self._compound(node)
        self.depth -= 1
        py.line = outer
        return result

    def _compound(self, node: Expr) -> Operand:
        py = self.py
        match node:
            case nodes.Member(value=nodes.Member() as inner) if inner.name in self._usual_maps:
                py.spend(2)
                return operators.inner_member(py, self.value(inner.value), inner.name, node.name)
            case nodes.Member():
                return operators.member(py, self.value(node.value), node.name)
            case nodes.Binary(operator="and" | "or" | "->"):
                return self._logic(node)
            case nodes.Binary(operator="default"):
                return self._default(node)
            case nodes.Binary():
                return operators.binary(py, node.operator, *self.values((node.left, node.right)))
            case nodes.Unary():
                return operators.unary(py, node.operator, self.value(node.operand))
            case nodes.Application():
                return self._application(node, self.values(a.value for a in node.arguments))
            case nodes.Lookup():
                return operators.lookup(py, *self.values((node.value, node.key)))
            case nodes.Pipeline():
                return self._pipeline(node)
            case nodes.Conditional():
                return self._conditional(node.arms, node.otherwise)
            case nodes.ListOf():
                return self.list_of(self.values(node.items))
            case nodes.MapOf():
                return self._map(node.entries)
            case nodes.ShapeOf():
                return py.code("selectors.Shape(members)", members=self._map(node.entries))
            case nodes.PredicateTest():
                return calls.call(
                    self, self.symbols.predicates(node)[0], self.values(node.subjects)
                )
            case nodes.Cast():
                return self.cast(self.value(node.value), node.type.text)
            case nodes.TypeTest():
                return self._type_test(self.value(node.value), node.type.text)
            case nodes.Send():
                return self._send(node)
            case nodes.Tagged():
                return self._tagged(self.value(node.message), self.values(node.tags))
            case nodes.Operation(operator="between"):
                return self._between(*node.operands)
            case nodes.Seeded():
                with self.random_scope(node.seed):
                    return py.kept(self.value(node.body))
        assert isinstance(node, nodes.Operation)
        return self._operation(node, self.values(node.operands))

    def test(self, node: Expr) -> Operand:
        """Python that is truthy just when the expression is true: unknown need not be told."""
        self.depth += 1
        result = self._test(node)
        self.depth -= 1
        return result

    def _test(self, node: Expr) -> Operand:
        py = self.py
        if isinstance(node, nodes.PredicateTest) and not invariants.is_invariant(self, node):
            subjects = self.values(node.subjects)
            return calls.call(self, self.symbols.predicates(node)[0], subjects, as_test=True)
        if isinstance(node, nodes.Unary) and node.operator == "not":
            known = operators.truth(py, self.value(node.operand))
            return py.code("a is False" if known.type.optional else "not a", BOOLEAN, a=known)
        if not isinstance(node, nodes.Binary) or node.operator not in ("and", "or", "="):
            return operators.truth(py, self.value(node))
        py.spend(2)
        if node.operator == "=":
            return operators.equality_test(py, *self.values((node.left, node.right)))
        with py.branch() as rest:
            right = self.test(node.right)
        if node.operator == "or":
            return self._short_circuit("or", self.test(node.left), rest, right)
        if not rest.acts and not rest.shows:
            return self._short_circuit("and", self.test(node.left), rest, right)
        # An unknown left side fails the test, yet the right side's effects must happen.
        left = py.kept(operators.truth(py, self.value(node.left)))
        both = py.code("left and right", left=left, right=right)
        return self._short_circuit("and", py.code("a is not False", a=left), rest, both)

    def _short_circuit(self, word: str, left: Operand, rest: Block, right: Operand) -> Operand:
        py = self.py
        if not rest.statements:
            return py.code(f"left {word} right", left=left, right=right)
        skipped = Block([])
        result = py.merge((rest, right), (skipped, py.constant(word == "or")))
        py.choose(left, *((rest, skipped) if word == "and" else (skipped, rest)))
        return result

    def _logic(self, node: nodes.Binary) -> Operand:
        py = self.py
        read = operators.negation if node.operator == "->" else operators.truth
        word = "and" if node.operator == "and" else "or"
        left = read(py, self.value(node.left))
        with py.branch() as rest:
            right = operators.truth(py, self.value(node.right))
        if not left.type.optional:
            return self._short_circuit(word, left, rest, right).typed(right.type)
        left, decisive = py.kept(left), word == "or"
        with py.inside(rest):
            template = "b if a is not None or b is decisive else None"
            outcome = py.code(template, a=left, b=py.kept(right), decisive=decisive)
        undecided = left if decisive else py.code("a is not False", a=left)
        return self._short_circuit(word, undecided, rest, outcome).typed(TRUTH)

    def _default(self, node: nodes.Binary) -> Operand:
        """The right side is evaluated even when it is not needed, but only its effects can tell."""
        py = self.py
        left = py.kept(self.value(node.left))
        with py.branch() as rest:
            right = self.value(node.right)
        result = either((replace(left.type, optional=False), right.type)) if left.type.kind else ANY
        empty = operators.is_empty(py, left)
        if rest.acts or rest.shows or not rest.statements:
            py.place(rest)
            return py.code("b if empty else a", result, a=left, empty=empty, b=right)
        present = Block([])
        merged = py.merge((rest, right), (present, left))
        py.choose(empty, rest, present)
        return merged.typed(result)

    def _conditional(self, arms: list[nodes.Arm], otherwise: Expr) -> Operand:
        py = self.py
        if not arms:
            return self.value(otherwise)
        if len(arms) > _MAX_NESTED_ARMS:
            return self._flat_conditional(arms, otherwise)
        test = self.test(arms[0].condition)
        with py.branch() as then:
            chosen = self.value(arms[0].result)
        with py.branch() as rest:
            other = self._conditional(arms[1:], otherwise)
        if not then.statements and not rest.statements:
            result = either((chosen.type, other.type))
            return py.code("a if test else b", result, a=chosen, test=test, b=other)
        merged = py.merge((then, chosen), (rest, other))
        py.choose(test, then, rest)
        return merged

    def _flat_conditional(self, arms: list[nodes.Arm], otherwise: Expr) -> Operand:
        py = self.py
        undecided, outcomes = py.variable(), []
        py.do("undecided = True", undecided=undecided)
        for arm in arms:
            with py.branch() as trial:
                test = self.test(arm.condition)
                with py.branch() as then:
                    py.do("undecided = False", undecided=undecided)
                    outcomes.append((then, self.value(arm.result)))
                py.choose(test, then)
            py.choose(undecided, trial)
        with py.branch() as last:
            py.do("pass")
            outcomes.append((last, self.value(otherwise)))
        py.choose(undecided, last)
        return py.merge(*outcomes)

    def list_of(self, items: list[Operand]) -> Operand:
        if all(item.constant is not UNKNOWN for item in items):
            return self.py.constant(tuple(item.constant for item in items))
        return self.py.code("(*items,)", list_of(either(i.type for i in items)), items=items)

    def _map(self, entries: list[nodes.Argument]) -> Operand:
        return self.map_of({entry.label: self.value(entry.value) for entry in entries})

    def map_of(self, entries: dict[str, Operand]) -> Operand:
        py = self.py
        values = ordered_map(entries)
        type_ = Type(dict, members={key: value.type for key, value in values.items()})
        if all(value.constant is not UNKNOWN for value in values.values()):
            return py.constant({key: value.constant for key, value in values.items()}).typed(type_)
        py.spend(10 + 2 * len(values))
        keys: list[ast.expr | None] = [py.constant(key).code for key in values]
        codes = [value.code for value in values.values()]
        return Operand(ast.Dict(keys, codes, lineno=py.line, col_offset=0), type_)

    def _pipeline(self, node: nodes.Pipeline) -> Operand:
        py = self.py
        if py.loops < MAX_NESTED_LOOPS:
            return pipelines.pipeline(self, node)
        function = py.variable()
        with py.outlined(function):
            result = pipelines.pipeline(self, node)
            py.do("return result", result=result)
        return py.kept(py.code("function()", result.type, function=function))

    def _application(self, node: nodes.Application, arguments: list[Operand]) -> Operand:
        py = self.py
        if isinstance(node, nodes.ExtensionCall):
            return calls.extension(py, self.program.host.extensions[node.signature], arguments)
        if isinstance(node, nodes.Call) and (function := self.symbols.function(node)):
            return calls.call(self, function, arguments)
        py.spend(_SEND_STEPS)
        if isinstance(node, nodes.Construct):
            return self._construct(node, arguments)
        if isinstance(node, nodes.Call):
            template, handler = "operators.bind(handler, labels, given)", self.scope[node.name]
            return py.code(
                template, handler=handler, labels=node.labels, given=self.list_of(arguments)
            )
        signature = Handler(node.name, node.labels)
        return py.code("values.Message(h, given)", h=signature, given=self.list_of(arguments))

    def _construct(self, node: nodes.Construct, arguments: list[Operand]) -> Operand:
        if constructor := casts.constructor(node.name, node.labels):
            return self.py.code("new(rt, *arguments)", new=constructor, arguments=arguments)
        record = self.program.records[node.name]
        given = dict(zip(record.bind(node.labels) or (), arguments, strict=True))
        ordered = [given.get(name) or self.py.constant(None) for name in record.parameters]
        return calls.call(self, self.symbols.records[node.name], ordered)

    def cast(self, value: Operand, type_name: str) -> Operand:
        py = self.py
        if type_name in casts.TYPES:
            return operators.cast(py, value, type_name, casts.TYPES[type_name].cast)
        declaration = self.symbols.records.get(type_name)
        compiled = self.compiled[declaration] if declaration else None
        py.spend(operators.CALL_STEPS + (compiled.cost if compiled else 0))
        py.block.calls = True
        emit = py.effect if compiled and compiled.effects else py.code
        record = self.program.records.get(type_name)
        return emit(
            "casts.to_record(rt, a, name, record)", ANY, a=value, name=type_name, record=record
        )

    def _type_test(self, value: Operand, type_name: str) -> Operand:
        self.py.spend(5)
        if type_name == "List":
            return self.py.code("type(a) is tuple", BOOLEAN, a=value)
        if type_name in casts.TYPES:
            return self.py.code("test(a)", BOOLEAN, test=casts.TYPES[type_name].test, a=value)
        return self.py.code("casts.is_record(a, name)", BOOLEAN, a=value, name=type_name)

    def _between(self, subject: Expr, low: Expr, high: Expr) -> Operand:
        py = self.py
        value = py.kept(self.value(subject))
        above = py.kept(operators.binary(py, ">=", value, self.value(low)))
        with py.branch() as rest:
            below = py.kept(operators.binary(py, "<=", value, self.value(high)))
        both = py.code("False if b is False else a and b", a=above, b=below)
        result = self._short_circuit("and", py.code("a is not False", a=above), rest, both)
        return result.typed(either((above.type, below.type)))

    def _operation(self, node: nodes.Operation, operands: list[Operand]) -> Operand:
        py = self.py
        py.spend(15 * len(operands))
        match node.operator:
            case "clamp":
                return py.code("arithmetic.clamp(*operands)", operands=operands)
            case "range" if all(type(each.constant) is int for each in operands):
                start, stop, step = (*(each.constant for each in operands), 1)[:3]
                return py.constant(Range(start, stop, step))
            case "range":
                return py.code("casts.new_range(rt, *operands)", operands=operands)
            case "roll":
                return py.effect("chance.roll(rt, *operands)", operands=operands)
            case "random":
                bounds = map(self.symbols.literal, node.operands)
                real = any(bound and bound.real for bound in bounds)
                return py.effect(
                    "chance.between(rt, *operands, real)", operands=operands, real=real
                )
        sign = 1 if node.operator == "max" else -1
        return py.code("comparison.extreme(rt, (*operands,), sign)", operands=operands, sign=sign)

    def _tagged(self, message: Operand, tags: list[Operand]) -> Operand:
        self.py.spend(_SEND_STEPS)
        return self.py.code("casts.tagged(rt, a, tags)", a=message, tags=self.list_of(tags))

    def _send(self, node: nodes.Send) -> Operand:
        py, message = self.py, node.message
        py.spend(_SEND_STEPS)
        if node.delay is not None:
            delay = self.value(node.delay)
            if isinstance(message, nodes.Tagged):
                tags = self.values(message.tags)
                value = self._tagged(self.value(message.message), tags)
            else:
                value = self.value(message)
            template = "rt.send_after(delay, a, place)"
            return py.effect(template, BOOLEAN, delay=delay, a=value, place=message.place)
        if not isinstance(message, nodes.MessageOf):
            return py.effect("rt.send(a, place)", BOOLEAN, a=self.value(message), place=node.place)
        return messages.send(self, message)

    @contextmanager
    def random_scope(self, seed: Expr) -> Iterator[None]:
        self.py.spend(60)
        self.py.effect("rt.open_random_scope(seed)", seed=self.value(seed))
        yield
        self.py.do("rt.close_random_scope()")
