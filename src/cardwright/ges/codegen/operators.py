"""Operators as Python: the usual case inline, and every other through the runtime."""

from dataclasses import replace

from cardwright.ges.codegen.builder import Builder, Operand
from cardwright.ges.runtime import arithmetic
from cardwright.ges.runtime.comparison import LONG_TEXT, text_steps
from cardwright.ges.runtime.values import Tag, word
from cardwright.ges.types import (
    ANY,
    BOOLEAN,
    INTEGER,
    OFTEN_TEXT,
    SMALL_INTEGER,
    TEXT,
    TRUTH,
    Type,
    either,
    type_of,
)

# Python compares ints of one machine digit fastest; the runtime takes the larger ones.
_SMALL = "-0x3FFFFFFF <= (quick := a {} b) <= 0x3FFFFFFF"
_SHORT_TEXT = f"type({{0}}) is str and len({{0}}) < {LONG_TEXT}"
_SAME_SMALL_KIND = (
    f"len(a) < {LONG_TEXT} and b is not None if type(a) is str else type(a) is type(b) in KEYS"
)

# For two ints: a further condition, and the result. Then the general case.
_ARITHMETIC = {
    "+": (_SMALL.format("+"), "quick", "operators.plus(rt, a, b)"),
    "-": (_SMALL.format("-"), "quick", "operators.minus(rt, a, b)"),
    "*": (_SMALL.format("*"), "quick", "operators.times(rt, a, b)"),
    "div": ("b > 0", "a // b", "arithmetic.floor_divide(a, b)"),
    "mod": ("b", "a % b", "arithmetic.modulo(a, b)"),
}
_ORDERS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_BINARY: dict[str, tuple[str, Type]] = {
    "/": ("arithmetic.divide(a, b)", ANY),
    "rem": ("arithmetic.remainder(a, b)", ANY),
    "^": ("arithmetic.power(a, b)", ANY),
    "|": ("operators.union(rt, a, b)", ANY),
    "&": ("operators.intersection(rt, a, b)", ANY),
    "zip": ("operators.zipped(rt, a, b)", ANY),
    "in": ("operators.contains(rt, a, b)", TRUTH),
    "in values": ("operators.contains_value(rt, a, b)", TRUTH),
    "starts": ("operators.has_edge(rt, a, b, False)", TRUTH),
    "ends": ("operators.has_edge(rt, a, b, True)", TRUTH),
}
_UNARY: dict[str, tuple[str, Type]] = {
    "-": ("arithmetic.negate(a)", ANY),
    "abs": ("arithmetic.absolute(a)", ANY),
    "sqrt": ("arithmetic.power(a, 0.5)", ANY),
    "cbrt": ("arithmetic.power(a, 1 / 3)", ANY),
    "numeric": ("values.numeric(a) is not None", BOOLEAN),
    "integer": ("casts.is_whole(a) is True", BOOLEAN),
    "fractional": ("casts.is_whole(a) is False", BOOLEAN),
}
_EFFECTS: dict[str, tuple[str, Type]] = {
    "chance": ("chance.happens(rt, a)", TRUTH),
    # `parse` can run a record's constructor, which can do anything.
    "parse": ("reading.parse(rt, a, False)", ANY),
    "parse strict": ("reading.parse(rt, a, True)", ANY),
}
_INNER_MEMBER = """
try:
    result = a[outer].get(name)
except NOT_MAPS:
    result = operators.member(rt, operators.member(rt, a, outer), name)
    rt.steps -= 50
"""
CALL_STEPS = 12


def _checks(kind: type, **operands: Operand) -> list[str]:
    unsure = (name for name, each in operands.items() if not each.type.surely(kind))
    return [f"type({name}) is {kind.__name__}" for name in unsure]


def _guarded(checks: list[str], quick: str, general: str) -> str:
    return f"{quick} if {' and '.join(checks)} else {general}" if checks else quick


def truth(py: Builder, a: Operand) -> Operand:
    """True, False or None."""
    if a.type.kind is bool:
        return a
    return py.code("a if type(a) is bool else comparison.truth(a)", TRUTH, a=py.kept(a))


def negation(py: Builder, a: Operand) -> Operand:
    a = truth(py, a)
    if not a.type.optional:
        return py.code("not a", BOOLEAN, a=a)
    return py.code("None if a is None else not a", TRUTH, a=py.kept(a))


def is_empty(py: Builder, a: Operand) -> Operand:
    if a.type.kind in (tuple, str, dict):
        return py.code("not a", BOOLEAN, a=a)
    if a.type.kind in (int, bool, Tag):
        return py.code("a is None", BOOLEAN, a=py.kept(a))
    template = "a is None or (not a if type(a) is tuple else comparison.is_empty(a))"
    return py.code(template, BOOLEAN, a=py.kept(a))


def unary(py: Builder, operator: str, a: Operand) -> Operand:
    match operator:
        case "truth":
            return truth(py, a)
        case "not":
            return negation(py, a)
        case "nothing":
            return py.code("a is None", BOOLEAN, a=a)
        case "empty":
            return is_empty(py, a)
        case "has value":
            return negation(py, is_empty(py, a))
    py.spend(CALL_STEPS)
    if operator in _EFFECTS:
        py.spend(30)
        return py.effect(*_EFFECTS[operator], a=a)
    if operator in arithmetic.ROUNDINGS:
        py.spend(50)
        return py.code("arithmetic.rounded(mode, a)", mode=operator, a=a)
    if operator in arithmetic.FUNCTIONS:
        return py.code("arithmetic.applied(function, a)", function=operator, a=a)
    return py.code(*_UNARY[operator], a=a)


def binary(py: Builder, operator: str, a: Operand, b: Operand) -> Operand:
    if operator in ("=", "<>"):
        return _equality(py, py.kept(a), py.kept(b), negated=operator == "<>")
    if operator in _ORDERS:
        return _order(py, operator, py.kept(a), py.kept(b))
    if operator in _ARITHMETIC:
        return _arithmetic(py, operator, a, b)
    if operator == "xor":
        a, b = py.kept(truth(py, a)), py.kept(truth(py, b))
        return py.code("None if a is None or b is None else a is not b", TRUTH, a=a, b=b)
    if operator == "in" and type(b.constant) is tuple:
        return _among_constants(py, a, b)
    py.spend(CALL_STEPS)
    if operator == "in" and b.type.kind in (tuple, None):
        return _among(py, py.kept(a), py.kept(b))
    template, result = _BINARY[operator]
    if operator in ("|", "&") and a.type.surely(tuple) and b.type.surely(tuple):
        result = replace(either((a.type, b.type)), short=False, different=False)
    return py.code(template, result, a=a, b=b)


def equals_exactly(a: Operand, b: Operand) -> str | None:
    """Python that is true just when `a = b` is, if a Text or a Tag makes that simple."""
    if a.type.surely(Tag) or b.type.surely(Tag):
        return "a is b"
    return "a == b" if _is_short_text(a.constant) or _is_short_text(b.constant) else None


def _is_short_text(constant: object) -> bool:
    return type(constant) is str and len(constant) < LONG_TEXT


def equality_test(py: Builder, a: Operand, b: Operand) -> Operand:
    """Python that is truthy just when `a = b` is true."""
    if exact := equals_exactly(a, b):
        return py.code(exact, a=a, b=b)
    if a.type.kind is b.type.kind is int and not (a.type.optional and b.type.optional):
        return py.code("a == b", BOOLEAN, a=a, b=b)
    # Only a Text equals a Text, and a whole number that is known to be one compares exactly.
    kind = str if a.type.often_text else int if a.type.kind is int else None
    if kind and py.turn and py.is_steady(b):
        plain = _SHORT_TEXT.format("b") if kind is str else "type(b) is int"
        template = f"b if {plain} else comparison.wanted(rt, b)"
        return py.code("a == b", TRUTH, a=a, b=py.ahead(py.code(template, b=b)))
    a, b = py.kept(a), py.kept(b)
    general = _equality(py, a, b, negated=False)
    if not a.type.often_text:
        return general
    template = f"a == b if {_SHORT_TEXT.format('a')} else general"
    return py.code(template, TRUTH, a=a, b=b, general=general)


def _equality(py: Builder, a: Operand, b: Operand, negated: bool) -> Operand:
    absent = [f"{name} is None" for name, each in (("a", a), ("b", b)) if each.type.optional]
    if exact := equals_exactly(a, b):
        template = f"not {exact}" if negated else exact
        if absent:
            template = f"None if {' or '.join(absent)} else {template}"
    else:
        checks = [f"({_SAME_SMALL_KIND})"]
        if a.type.surely(int) or b.type.surely(int):
            checks = _checks(int, a=a, b=b)
        quick, general = ("a != b", "unequal") if negated else ("a == b", "equal")
        template = _guarded(checks, quick, f"comparison.{general}(rt, a, b)")
    return py.code(template, TRUTH if absent else BOOLEAN, a=a, b=b)


def _order(py: Builder, operator: str, a: Operand, b: Operand) -> Operand:
    general = f"comparison.compare(operator.{_ORDERS[operator]}, a, b)"
    template = _guarded(_checks(int, a=a, b=b), f"a {operator} b", general)
    return py.code(template, TRUTH if a.type.optional or b.type.optional else BOOLEAN, a=a, b=b)


def _arithmetic(py: Builder, operator: str, a: Operand, b: Operand) -> Operand:
    condition, quick, general = _ARITHMETIC[operator]
    py.spend(3)
    kinds = a.type.kind, b.type.kind
    if str in kinds or tuple in kinds:
        py.spend(CALL_STEPS)
        joined = operator == "+" and (a.type.surely(str) or b.type.surely(str))
        absent = a.type.optional or b.type.optional
        return py.code(general, Type(str, absent) if joined else ANY, a=a, b=b)
    a, b = py.kept(a), py.kept(b)
    checks, result = _checks(int, a=a, b=b), ANY
    if operator in ("div", "mod") and type(b.constant) is int and b.constant > 0:
        small = a.type.small or (operator == "mod" and b.type.small)
        result = ANY if checks else SMALL_INTEGER if small else INTEGER
    elif operator in "+-*" and not checks and a.type.small and b.type.small:
        return py.code(f"a {operator} b", INTEGER, a=a, b=b)
    else:
        checks.append(condition)
    return py.code(_guarded(checks, quick, general), result, a=a, b=b)


def _among(py: Builder, a: Operand, b: Operand) -> Operand:
    """A List of a few items costs no more to search than the operator is charged."""
    checks = [*_checks(tuple, b=b), "len(b) < 9"]
    if not a.type.surely(Tag):
        # Python takes 0 and 1 for false and true.
        checks.append("(type(a) is str and len(a) < 100 or type(a) is int and a > 1)")
    return py.code(_guarded(checks, "a in b", "operators.contains(rt, a, b)"), TRUTH, a=a, b=b)


def _among_constants(py: Builder, a: Operand, b: Operand) -> Operand:
    kinds = set(map(type, b.constant))
    py.spend(len(b.constant) + text_steps(b.constant))
    if kinds <= {str, Tag}:
        return py.code("a in b", BOOLEAN, a=a, b=b)
    general = "operators.contains(rt, a, b)"
    a = py.kept(a)
    template = _guarded(_checks(int, a=a), "a in b", general) if kinds == {int} else general
    return py.code(template, BOOLEAN, a=a, b=b)


def member(py: Builder, a: Operand, name: str) -> Operand:
    py.look_inside(a)
    if a.type.kind is not dict:
        template = "a.get(name) if type(a) is dict else operators.member(rt, a, name)"
        return py.code(template, a=py.kept(a), name=name)
    known = (a.type.members or {}).get(name)
    template, result = ("a[name]", known) if known else ("a.get(name)", a.type.others or ANY)
    if not a.type.optional:
        return py.code(template, result, a=a, name=name)
    template = f"None if a is None else {template}"
    return py.code(template, result.or_nothing(), a=py.kept(a), name=name)


def inner_member(py: Builder, a: Operand, outer: str, name: str) -> Operand:
    """`a.outer.name`, where `a.outer` is nearly always a Map. A `try` is free until it fails."""
    if a.type.kind is dict and a.type.optional:
        a = py.kept(a)
        inner = member(py, a.typed(replace(a.type, optional=False)), outer)
        if inner.type.surely(dict):
            found = member(py, inner, name)
            return py.code("None if a is None else b", found.type.or_nothing(), a=a, b=found)
    if a.type.kind is not None:
        return member(py, member(py, a, outer), name)
    a, result = py.kept(a), py.variable(OFTEN_TEXT)
    py.look_inside(a)
    py.do(_INNER_MEMBER, result=result, a=a, outer=outer, name=name)
    return result


def lookup(py: Builder, a: Operand, key: Operand) -> Operand:
    if (name := word(key.constant)) is not None:
        return member(py, a, name)
    if a.type.surely(tuple) and type(key.constant) is int and key.constant > 0:
        template, known = "a[place] if len(a) > place else None", a.type.item or ANY
        return py.code(template, known.or_nothing(), a=py.kept(a), place=key.constant - 1)
    template = "operators.lookup(rt, a, key)"
    for whole, part, quick, checks in (
        (dict, str, "a.get(key)", []),
        (tuple, int, "a[key - 1]", ["0 < key <= len(a)"]),
    ):
        if a.type.kind in (whole, None) and key.type.kind in (part, None):
            kinds = _checks(part, key=key) + _checks(whole, a=a)
            template = _guarded(kinds + checks, quick, template)
    py.spend(2)
    item = a.type.item if key.type.kind is int else None
    if type(a.constant) is dict and a.constant:
        item = either(map(type_of, a.constant.values()))
    return py.code(template, item.or_nothing() if item else ANY, a=py.kept(a), key=py.kept(key))


_CAST_RESULTS = {
    "Boolean": BOOLEAN,
    "Text": TEXT,
    "Tag": Type(Tag, optional=True),
    "List": Type(tuple),
    "Map": Type(dict),
}


def cast(py: Builder, a: Operand, type_name: str, general: object) -> Operand:
    """A cast to a built-in type, whose `general` function is the runtime's."""
    result = _CAST_RESULTS.get(type_name, ANY)
    if result.kind and a.type.surely(result.kind):
        return a
    if type_name == "Boolean":
        return py.code("a is True", BOOLEAN, a=truth(py, a))
    py.spend(CALL_STEPS)
    return py.code("cast(rt, a)", result, cast=general, a=a)
