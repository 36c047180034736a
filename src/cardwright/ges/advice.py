"""Warnings about valid GES that hardly ever does what it seems to say."""

from collections.abc import Iterator

from cardwright.errors import Diagnostic
from cardwright.ges import nodes
from cardwright.ges.inference import Inference
from cardwright.ges.labelling import sketch
from cardwright.ges.nodes import Binary, Expr, Node
from cardwright.ges.parser.slips import REASSIGNMENT
from cardwright.ges.runtime.values import KIND_NAMES, Handler, Tag, word
from cardwright.ges.symbols import Symbols

_ORDERINGS = ("<", "<=", ">", ">=")
_SIZES = ("length", "len", "size", "count")
_LOGIC = ("and", "or", "xor")


def advise(symbols: Symbols, inference: Inference) -> Iterator[Diagnostic]:
    for binary in symbols.every(Binary):
        yield from _comparison(binary, inference)
        yield from _list_arithmetic(binary, inference)
    yield from _negations(symbols, inference)
    yield from _conditions(symbols, inference)
    yield from _members(symbols, inference)
    yield from _indexes(symbols)
    yield from _statements(symbols)


def warning(node: Node, code: str, message: str) -> Diagnostic:
    return Diagnostic(*node.place, f"lint.{code}", message)


def _bare(expr: nodes.Unary | Binary) -> bool:
    """Whether it has no parentheses of its own, which only show in its depth."""
    return expr.depth == 1 + max(child.depth for child in expr.children())


def _comparison(binary: Binary, inference: Inference) -> Iterator[Diagnostic]:
    operator, left, right = binary.operator, binary.left, binary.right
    if operator in _ORDERINGS and isinstance(left, Binary) and left.operator in _ORDERINGS:
        if _bare(left):
            message = "comparisons do not chain; write `a < x and x < b`, or `x is between a and b`"
            yield warning(binary, "chainedComparison", message)
    elif operator not in ("=", "<>"):
        return
    elif any(isinstance(side, nodes.Literal) and side.value is None for side in (left, right)):
        instead = "is nothing" if operator == "=" else "is not nothing"
        message = f"`{operator} nothing` is never true; write `{instead}`"
        yield warning(binary, "comparedWithNothing", message)
    elif (kind := inference.of(right).kind) in (str, Tag, int):
        other = inference.of(left).kind
        if other in (str, Tag, int, tuple, dict) and other is not kind:
            message = f"{KIND_NAMES[other]} never equals {KIND_NAMES[kind]}; "
            if other in (tuple, dict):
                message += "compare one of its parts, or look for an item with `in`"
            else:
                message += "write both the same way, or convert one, as in `x as :Text`"
            yield warning(binary, "differentKinds", message)


def _list_arithmetic(binary: Binary, inference: Inference) -> Iterator[Diagnostic]:
    if binary.operator not in ("+", "-") or (left := inference.of(binary.left)).kind is not tuple:
        return
    xs, x = sketch(binary.left, "xs"), sketch(binary.right, "x")
    right, item = inference.of(binary.right).kind, left.item and left.item.kind
    if binary.operator == "-" and right is dict:
        message = f"a List minus a Map, such as a card, is nothing; write `{xs} - [{x}]`"
        yield warning(binary, "listMinusMap", message)
    elif binary.operator == "+" and right is str:
        message = (
            f"a List plus a Text is one long Text; to add an item write `{xs} | [{x}]`, "
            f"or to show the List write `({xs} as :Text) + {x}`"
        )
        yield warning(binary, "listPlusText", message)
    elif binary.operator == "+" and right is tuple and item not in (tuple, None):
        message = f"`+` adds the second List as one item; to join them write `{xs} | {x}`"
        yield warning(binary, "listPlusList", message)


def _negations(symbols: Symbols, inference: Inference) -> Iterator[Diagnostic]:
    """`not` binds tightly, so `not x in xs` asks whether a Boolean is in them."""
    tested = [
        each.left
        for each in symbols.every(Binary)
        if isinstance(each.left, nodes.Unary)
        and (
            each.operator in ("in", *_ORDERINGS)
            or (each.operator in ("=", "<>") and inference.of(each.right).kind in (str, Tag, int))
        )
    ]
    tested += [
        each.operand
        for each in symbols.every(nodes.Unary)
        if each.operator in ("nothing", "empty", "has value")
        and isinstance(each.operand, nodes.Unary)
    ]
    subjects = (subject for each in symbols.every(nodes.PredicateTest) for subject in each.subjects)
    tested += [subject for subject in subjects if isinstance(subject, nodes.Unary)]
    for negation in tested:
        # In `x is not y`, the negation and its operand share one place or come after `x`.
        prefix = negation.operator == "not" and negation.place < negation.operand.place
        if prefix and _bare(negation) and not isinstance(negation.operand, nodes.PredicateTest):
            message = "`not` takes only the value right after it; write `not (…)` round the test"
            yield warning(negation, "tightNot", message)


def _conditions(symbols: Symbols, inference: Inference) -> Iterator[Diagnostic]:
    logic = [each for each in symbols.every(Binary) if each.operator in _LOGIC]
    conditions = [
        *(test for each in symbols.every(nodes.If) for test in each.checks),
        *(arm.condition for arm in symbols.every(nodes.Arm)),
        *(each.operand for each in symbols.every(nodes.Unary) if each.operator == "not"),
        *(side for each in logic for side in (each.left, each.right)),
    ]
    for condition in conditions:
        kind = inference.of(condition).kind if isinstance(condition, Expr) else None
        if kind in (tuple, dict):
            message = f"{KIND_NAMES[kind]} is neither true nor false; ask `has value` or `is empty`"
            yield warning(condition, "noCondition", message)
    for each in logic:
        compared = isinstance(each.left, Binary) and each.left.operator in ("=", "<>")
        if compared and isinstance(each.right, nodes.Literal) and word(each.right.value):
            message = "this is no test by itself; compare again, or write `x in [a, b]`"
            yield warning(each.right, "noCondition", message)


def _members(symbols: Symbols, inference: Inference) -> Iterator[Diagnostic]:
    keys: set[str | None] | None = None
    for member in symbols.every(nodes.Member):
        kind, xs = inference.of(member.value).kind, sketch(member.value, "xs")
        counting = member.name in _SIZES and kind in (tuple, str)
        if kind is None and member.name in ("length", "size"):
            keys = _possible_keys(symbols) if keys is None else keys
            counting = member.name not in keys
        if counting:
            message = f"there is no .{member.name}; count with `{xs}[:count]`"
            yield warning(member, "noSuchMember", message)
        elif kind is tuple:
            name = member.name[:40]
            message = (
                f"a List has no .{name}; take an item first, as in `{xs}[1]`, "
                f"or write `{xs}[:select x => x.{name}]`"
            )
            if name in ("first", "last"):
                message = f"a List has no .{name}; write `{xs}[:{name}]`"
            yield warning(member, "noSuchMember", message)


def _possible_keys(symbols: Symbols) -> set[str | None]:
    return {
        *(argument.label for argument in symbols.every(nodes.Argument)),
        *(
            word(each.value)
            for each in (*symbols.every(nodes.Literal), *symbols.constants.values())
        ),
        *(field.name.text for record in symbols.records.values() for field in record.fields),
    }


def _indexes(symbols: Symbols) -> Iterator[Diagnostic]:
    for lookup in symbols.every(nodes.Lookup):
        index = None if isinstance(lookup.key, nodes.ConstantRef) else symbols.literal(lookup.key)
        if index and type(index.value) is int and index.value <= 0:
            xs = sketch(lookup.value, "xs")
            instead = f"the last is `{xs}[:last]`" if index.value else f"the first is `{xs}[1]`"
            message = f"items are counted from 1, so this is always nothing; {instead}"
            yield warning(lookup.key, "indexFromOne", message)


def _statements(symbols: Symbols) -> Iterator[Diagnostic]:
    for statement in symbols.discarded:
        match statement:
            case Binary(operator="=", left=nodes.Variable() | nodes.Member() | nodes.Lookup()):
                yield warning(statement, "assignment", f"`=` only compares: {REASSIGNMENT}")
            case nodes.MessageOf(name=name) | nodes.Literal(value=Handler(name=name)):
                message = f"this message is never sent; write `emit {name}(…)`"
                yield warning(statement, "missingEmit", message)
            case Binary(operator="+" | "-" | "|", left=nodes.Variable()):
                yield warning(statement, "unusedValue", f"this result is lost: {REASSIGNMENT}")
            case nodes.Pipeline(source=nodes.Variable(), steps=[nodes.Step(bodies=[])]):
                message = f"this result is lost: {REASSIGNMENT}"
                yield warning(statement.steps[0], "unusedValue", message)
