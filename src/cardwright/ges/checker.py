"""Checks names, labels and types, and links extension calls to the host."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeAlias

from cardwright.errors import Diagnostic, closest, did_you_mean
from cardwright.ges import callgraph, labelling, nodes
from cardwright.ges.host import Host
from cardwright.ges.nodes import Declaration, Expr, Function, Name, Node, Statement
from cardwright.ges.parser.cursor import MAX_DIAGNOSTICS
from cardwright.ges.parser.slips import FOREIGN_CALLS, FOREIGN_STATEMENTS, FOREIGN_VALUES
from cardwright.ges.runtime import casts
from cardwright.ges.runtime.values import UNLABELLED, Handler, Seconds, word
from cardwright.ges.symbols import Binding, Callee, Symbols, record_type

MAX_SELECTOR_COUNT = 32_767
# Looking for a likeness is slow, and nobody reads that far.
_MAX_HINTS = 20
_RULELESS = {nodes.Argument, nodes.Binary, nodes.Member, nodes.Arm, nodes.Unary, nodes.ListOf}

Scope: TypeAlias = ChainMap[str, Binding]


def check(
    declarations: list[Declaration], noticed: list[Diagnostic], host: Host
) -> tuple[Symbols, list[Diagnostic]]:
    """The errors of every phase, in the file's order. With any, the symbols cannot be compiled."""
    checker = _Checker(host, noticed)
    checker.check(declarations)
    return checker.symbols, sorted(checker.diagnostics, key=lambda each: (each.line, each.column))


class _Checker:
    def __init__(self, host: Host, noticed: list[Diagnostic]) -> None:
        self.symbols = Symbols()
        self.diagnostics = dict.fromkeys(noticed)
        self._host = host
        self._called: list[Callee] = []
        self._messages = {each.partition("(")[0] for each in (*host.natives, *host.defaults)}

    def _report(self, code: str, node: Node, message: str) -> None:
        if len(self.diagnostics) < MAX_DIAGNOSTICS:
            self.diagnostics[Diagnostic(*node.place, code, message)] = None

    def _hint(self, found: str, known: Iterable[str]) -> str:
        return did_you_mean(found, known) if len(self.diagnostics) < _MAX_HINTS else ""

    def check(self, declarations: list[Declaration]) -> None:
        for declaration in declarations:
            self._declare(declaration)
        calls: dict[Callee, list[Callee]] = {}
        for declaration in declarations:
            self._called = []
            match declaration:
                case Function():
                    scope = self._parameters(declaration.parameters, "Definition")
                    self._visit(declaration.body, scope)
                    calls[declaration] = self._called
                case nodes.RecordDeclaration():
                    self._record(declaration)
                    calls[declaration] = self._called
                case nodes.On():
                    self._handler(declaration)
            self.symbols.calls[declaration] = self._called
        ordering = callgraph.order(calls)
        self.symbols.callees_first = ordering.callees_first
        if ordering.problem:
            self.diagnostics[ordering.problem] = None
        self._predicates()

    def _declare(self, declaration: Declaration) -> None:
        symbols, name = self.symbols, declaration.name
        match declaration:
            case nodes.Constant():
                if symbols.constants.setdefault(name, declaration.value) is not declaration.value:
                    self._twice("Constant", declaration, f"${name}")
            case nodes.RecordDeclaration():
                if (
                    name in casts.TYPES
                    or symbols.records.setdefault(name, declaration) != declaration
                ):
                    self._twice("Type", declaration, f":{name}")
            case Function():
                overloads = symbols.overloads.setdefault(name, {})
                if next(iter(overloads.values()), declaration).predicate != declaration.predicate:
                    message = f"{name} is both a function and a predicate"
                    self._report("validate.predicateFunctionConflict", declaration, message)
                elif overloads.setdefault(declaration.signature, declaration) is not declaration:
                    kind = "Predicate" if declaration.predicate else "Function"
                    self._twice(kind, declaration, declaration.signature)
            case nodes.On():
                symbols.handlers.append(declaration)
                self._messages.add(name)

    def _twice(self, kind: str, node: Node, name: str) -> None:
        self._report(f"validate.duplicate{kind}", node, f"{name} is already declared")

    def _predicates(self) -> None:
        boolean: dict[Callee, bool] = {}
        for function in self.symbols.callees_first:
            if isinstance(function, Function):
                boolean[function] = self.symbols.is_boolean(function, boolean)
                if function.predicate and not boolean[function]:
                    message = (
                        f"the predicate {function.name} might not be true or false; "
                        "compare its value, add `as :Boolean`, or make it a function"
                    )
                    self._report("validate.invalidPredicate", function, message)

    def _parameters(self, parameters: list[nodes.Parameter], owner: str) -> Scope:
        scope: Scope = ChainMap()
        for parameter in parameters:
            if parameter.name.text in scope:
                self._twice(f"{owner}Parameter", parameter, f"the parameter {parameter.name.text}")
            scope[parameter.name.text] = Binding(parameter.name)
            if parameter.type:
                self._type(parameter.type, must_exist=True)
        return scope

    def _record(self, record: nodes.RecordDeclaration) -> None:
        every: Scope = ChainMap()
        for field in record.fields:
            self._bind(Binding(field.name), every)
            self._type(field.type, must_exist=True)
        so_far: Scope = ChainMap({name: every[name] for name in record_type(record).parameters})
        for field in record.fields:
            for bound in field.bounds:
                self._visit(bound, every)
            if field.computed:
                self._visit(field.computed, so_far)
                so_far[field.name.text] = every[field.name.text]

    def _handler(self, on: nodes.On) -> None:
        if on.name == "initialization" and (on.parameters or on.whole or on.matching or on.without):
            message = "`on initialization` takes no parameters or filters"
            self._report("validate.invalidMessageCase", on, message)
        if on.name == "undeliverable" and not on.whole:
            self._report("validate.invalidMessageCase", on, "write `on undeliverable as message`")
        if any(len(tags) > 1 for tags in on.without):
            self._report("validate.invalidTagFilter", on, "separate tags after `without` by commas")
        scope = self._parameters(on.parameters, "Handler")
        if on.whole:
            self._bind(Binding(on.whole), scope)
        self._block(on.body, scope)

    def _bind(self, binding: Binding, scope: Scope) -> None:
        name = binding.name
        if name.text in scope.maps[0]:
            message = f"{name.text} is already declared, and keeps its value; choose another name"
            self._report("validate.duplicateVariable", name, message)
        elif name.text in scope:
            message = f"{name.text} is already a name here, and cannot be hidden; choose another"
            self._report("validate.shadowedVariable", name, message)
        scope[name.text] = binding

    def _block(self, statements: Iterable[Statement], scope: Scope) -> None:
        for statement in statements:
            match statement:
                case nodes.Let():
                    self._visit(statement.value, scope)
                    self._bind(Binding(statement.name, self.symbols.origin(statement.value)), scope)
                case nodes.If():
                    self.symbols.written[nodes.If].append(statement)
                    checked = scope.new_child()
                    for test in statement.checks:
                        if isinstance(test, Expr):
                            self._visit(test, checked)
                        else:
                            self._block([test], checked)
                    self._block(statement.then, checked.new_child())
                    self._block(statement.otherwise, scope.new_child())
                case nodes.For():
                    self._visit(statement.source, scope)
                    inner = self._inner(statement.variables, scope.new_child(), statement.source)
                    self._block(statement.body, inner.new_child())
                case nodes.RandomScope():
                    self._visit(statement.seed, scope)
                    self._seed(statement.seed)
                    self._block(statement.body, scope.new_child())
                case _:
                    self.symbols.discarded.append(statement)
                    self._visit(statement, scope)

    def _inner(
        self, names: list[Name], inner: Scope, collection: Expr, steps: int | None = None
    ) -> Scope:
        for name in names:
            self._bind(Binding(name, None, collection if len(names) == 1 else None, steps), inner)
        return inner

    def _visit(self, node: Node, scope: Scope) -> None:
        self.symbols.written[type(node)].append(node)
        if type(node) is nodes.Variable:
            self._variable(node, scope)
        elif type(node) is nodes.Pipeline:
            self._visit(node.source, scope)
            for position in range(len(node.steps)):
                self._step(node, position, scope)
        else:
            for child in node.children():
                self._visit(child, scope)
            if type(node) not in _RULELESS:
                self._rules(node, scope)

    def _step(self, pipeline: nodes.Pipeline, position: int, scope: Scope) -> None:
        step = pipeline.steps[position]
        self.symbols.written[nodes.Step].append(step)
        if step.count > MAX_SELECTOR_COUNT:
            message = f"a selector's count is at most {MAX_SELECTOR_COUNT:,}"
            self._report("compile.numericLimitExceeded", step, message)
        for operand in step.operands:
            self._visit(operand, scope)
        inner = scope.new_child()
        if step.accumulator:
            self._bind(Binding(step.accumulator), inner)
        self._inner(step.variables, inner, pipeline, position)
        for body in step.bodies:
            self._visit(body, inner)

    def _rules(self, node: Node, scope: Scope) -> None:
        match node:
            case nodes.ConstantRef() if node.name not in self.symbols.constants:
                hint = self._hint(f"${node.name}", (f"${name}" for name in self.symbols.constants))
                self._report("compile.unresolvedSymbol", node, f"no constant ${node.name}{hint}")
            case nodes.Literal(value=Handler() as handler):
                self._labels(node, handler.labels)
            case nodes.Application():
                self._labels(node, node.labels)
                self._application(node, scope)
            case nodes.PredicateTest():
                self._predicate_test(node, scope)
            case nodes.Cast():
                self._type(node.type, must_exist=False)
            case nodes.TypeTest() if node.type.text in ("Integer", "Float"):
                self._type(node.type, must_exist=False)
            case nodes.Seeded():
                self._seed(node.seed)
            case nodes.Send() if node.delay:
                self._delay(node.delay)
            case nodes.Tagged():
                self._tags(node.tags)

    def _variable(self, node: nodes.Variable, scope: Scope) -> None:
        name = node.name
        for names in scope.maps:
            if name in names:
                self.symbols.bindings[node] = names[name]
                return
        if name in self.symbols.constants:
            hint = f"; did you mean ${name}?"
        elif name in self.symbols.overloads:
            hint = f"; did you mean {next(iter(self.symbols.overloads[name]))}?"
        elif advice := FOREIGN_VALUES.get(name) or FOREIGN_STATEMENTS.get(name):
            hint = f"; {advice}"
        else:
            hint = self._hint(name, scope) or f"; declare it first: `let {name} be …`"
        self._report("validate.unresolvedVariable", node, f"no variable {name} here{hint}")

    def _labels(self, node: Node, labels: Iterable[str]) -> None:
        seen = set()
        for label in labels:
            if label in seen and label != UNLABELLED:
                message = f"the label {label} is given twice"
                self._report("validate.duplicatePublishArgument", node, message)
            seen.add(label)

    def _application(self, node: nodes.Application, scope: Scope) -> None:
        if isinstance(node, nodes.Call):
            self._call(node, scope)
        elif isinstance(node, nodes.Construct):
            self._construct(node)
        elif isinstance(node, nodes.ExtensionCall) and node.signature not in self._host.extensions:
            self._unknown_extension(node)

    def _unknown_extension(self, call: nodes.ExtensionCall) -> None:
        known = [f":{each}" for each in self._host.extensions]
        if named := [each for each in known if each.startswith(f":{call.name}(")]:
            hint = labelling.mended(call, named) or f"; there is {' and '.join(named)}"
        else:
            # All of a namespace's functions begin alike, which must not count as likeness.
            name = call.name.partition(".")[2].lower()
            by_name = {each.partition(".")[2].partition("(")[0]: each for each in reversed(known)}
            close = closest(name, by_name) if len(self.diagnostics) < _MAX_HINTS else None
            hint = f"; did you mean {by_name[close]}?" if close else ""
            if name in FOREIGN_CALLS and name not in by_name:
                hint = f"; {FOREIGN_CALLS[name]}"
        self._report("link.missingExtension", call, f"no function :{call.signature}{hint}")

    def _call(self, call: nodes.Call, scope: Scope) -> None:
        overloads: Mapping[str, Function] = self.symbols.overloads.get(call.name, {})
        if function := self.symbols.function(call):
            self._called.append(function)
        elif overloads:
            kind = "Predicate" if next(iter(overloads.values())).predicate else "Function"
            some = list(islice(overloads, 5))
            message = (
                f"no {kind.lower()} {call.signature}; a call repeats the labels of "
                f"{' or '.join(some)} in order{labelling.mended(call, some)}"
            )
            self._report(f"validate.wrong{kind}Arity", call, message)
        elif call.name not in scope:
            message = f"no function {call.name}{self._instead_of_call(call)}"
            self._report("validate.missingCallable", call, message)

    def _instead_of_call(self, call: nodes.Call) -> str:
        name, host = call.name, self._host
        for extension in host.extensions:
            if f".{name.lower()}(" in extension:
                return f"; did you mean :{extension}?"
        message = name[0].upper() + name[1:]
        if advice := FOREIGN_CALLS.get(name) or FOREIGN_STATEMENTS.get(name):
            return f"; {advice}"
        if message in self._messages:
            return f"; a message starts with a capital: `emit {message}(…)`"
        return self._hint(name, self.symbols.overloads)

    def _predicate_test(self, test: nodes.PredicateTest, scope: Scope) -> None:
        fitting = self.symbols.predicates(test)
        self._called += fitting
        if len(fitting) != 1:
            wanted = "one parameter" if test.subjects else "no parameters"
            message = f"`is {test.name}` needs exactly one predicate {test.name} with {wanted}"
            if test.name in scope:
                message += f"; to compare with the variable, write `= {test.name}`"
            elif test.name in FOREIGN_VALUES:
                message = FOREIGN_VALUES[test.name]
            elif test.name not in self.symbols.overloads:
                message += self._hint(test.name, self.symbols.overloads)
            self._report("validate.invalidPredicate", test, message)

    def _type(self, name: Name, must_exist: bool) -> None:
        """A type that something is cast to."""
        if record := self.symbols.records.get(name.text):
            self._called.append(record)
        elif name.text in ("Integer", "Float"):
            self._bad_type(name, f"there is no type :{name.text}; use :Number")
        elif name.text == "Record":
            self._bad_type(name, "cast to the record's own type, not to :Record")
        elif must_exist and name.text not in casts.TYPES:
            known = (f":{each}" for each in (*casts.TYPES, *self.symbols.records))
            self._bad_type(name, f"no type :{name.text}{self._hint(f':{name.text}', known)}")

    def _bad_type(self, node: Node, message: str) -> None:
        self._report("validate.invalidTypeConstructor", node, message)

    def _construct(self, node: nodes.Construct) -> None:
        if node.name not in casts.TYPES:
            self._type(Name(node.place, node.name), must_exist=True)
            record = self.symbols.records.get(node.name)
            if record and record_type(record).bind(node.labels) is None:
                takes = ", ".join(record_type(record).parameters)
                self._bad_type(node, f"no constructor :{node.signature}; it takes {takes}")
        elif casts.constructor(node.name, node.labels) is None:
            self._bad_type(node, f"no constructor :{node.signature}")
        elif node.name == "Number" and len(node.arguments) == 2:
            unit = self.symbols.literal(node.arguments[1].value)
            if unit and word(unit.value) not in casts.UNITS:
                message = "not supported: units other than seconds"
                self._report("compile.unsupportedConstruct", node, message)

    def _seed(self, seed: Expr) -> None:
        match self.symbols.origin(seed):
            case nodes.Literal(value=value) if type(value) is int:
                pass
            case nodes.Cast(type=Name(text="Number")) | nodes.Construct(name="Number"):
                pass
            case _:
                self._bad_type(seed, "a seed is a whole number, or is cast `as :Number`")

    def _delay(self, delay: Expr) -> None:
        origin = self.symbols.origin(delay)
        wrong = isinstance(origin, nodes.Literal) and type(origin.value) is not Seconds
        if wrong or isinstance(origin, nodes.ListOf | nodes.MapOf):
            self._bad_type(delay, "a delay is in seconds, like 2s or 250ms")

    def _tags(self, tags: list[Expr]) -> None:
        for tag in tags:
            literal = self.symbols.literal(tag)
            if literal and literal.value is None:
                self._report("validate.invalidTag", tag, "nothing is not a tag")
            elif isinstance(tag, nodes.ListOf):
                self._tags(tag.items)
