"""Choices and operators, by precedence climbing."""

from cardwright.ges import nodes
from cardwright.ges.nodes import Argument, Expr
from cardwright.ges.parser import operands
from cardwright.ges.parser.cursor import Cursor
from cardwright.ges.runtime.program import Place
from cardwright.ges.runtime.values import UNLABELLED

_LOOSEST_FIRST = [
    "->", "default", "|", "&", "zip", "or", "xor", "and", "= <>", "in ∉ starts ends has", "as is",
    "< <= > >=", "+ -", "* / div mod rem",
]  # fmt: skip
LEVELS = {kind: level for level, row in enumerate(_LOOSEST_FIRST) for kind in row.split()}

_PREFIXES = ("-", "not", "empty", "parse")
MATH = (
    "abs", "floor", "ceil", "truncate", "round", "chance", "sqrt", "cbrt",
    "ln", "exp", "sin", "cos", "tan", "asin", "acos", "atan",
)  # fmt: skip
_UNARY = frozenset((*_PREFIXES, *MATH))
_PHRASES = {
    ("at", "least"): ">=",
    ("at", "most"): "<=",
    ("more", "than"): ">",
    ("less", "than"): "<",
}
_POWERS = {"²": 2, "³": 3}


def expression(p: Cursor) -> Expr:
    place = p.place
    if p.at("when", across=True):
        arms = [_leading_arm(p)]
        while not _otherwise(p):
            arms.append(_leading_arm(p))
    else:
        first = _operators(p)
        if not p.at("when"):
            return first
        arms = [_trailing_arm(p, first)]
        while not _otherwise(p):
            arms.append(_trailing_arm(p, _operators(p)))
    choice = p.built(nodes.Conditional(place, arms, _operators(p)))
    if p.at("when"):
        p.fail("a choice inside another needs parentheses; or list all arms before `otherwise`")
    return choice


def _leading_arm(p: Cursor) -> nodes.Arm:
    p.expect("when", across=True)
    condition = _operators(p)
    p.expect("then", across=True)
    return nodes.Arm(condition.place, condition, _operators(p))


def _trailing_arm(p: Cursor, result: Expr) -> nodes.Arm:
    p.expect("when")
    return nodes.Arm(result.place, _operators(p), result)


def _otherwise(p: Cursor) -> bool:
    """Read what follows an arm; False if that is another arm."""
    comma = p.accept(",")
    if p.accept("otherwise", across=True):
        return True
    if not comma:
        p.expected("`otherwise` and a result, which every `when` needs")
    p.accept("or", across=True)
    return False


def equality(p: Cursor) -> Expr:
    return _operators(p, LEVELS["="])


def sum_(p: Cursor) -> Expr:
    return _operators(p, LEVELS["+"])


def _operators(p: Cursor, loosest: int = 0) -> Expr:
    left = unary(p)
    tightest = len(_LOOSEST_FIRST)
    while (level := LEVELS.get(p.token.kind, -1)) >= loosest:
        if p.token.broken or p.opens_clause():
            break
        if level > tightest:
            p.fail(f"put the cast or test before `{p.token.text}` in parentheses")
        place, operator = p.place, p.advance().kind
        with p.nested("expressions"):
            left = _operation(p, place, operator, left)
        tightest = level
    return left


def _operation(p: Cursor, place: Place, operator: str, left: Expr) -> Expr:
    if operator == "as":
        return p.built(nodes.Cast(place, left, operands.type_name(p)))
    if operator == "is":
        negated = p.accept("not", across=True)
        test = p.built(_test(p, place, left))
        return p.built(nodes.Unary(place, "not", test)) if negated else test
    if operator == "has":
        p.expect("value")
        return p.built(nodes.Unary(place, "has value", left))
    level = LEVELS[operator]
    if operator in ("starts", "ends"):
        p.expect("with")
    elif operator == "in" and p.token.word == "values" and p.peek().kind == "of":
        operator = "in values"
        p.advance()
        p.advance()
    right = _operators(p, level if operator == "->" else level + 1)
    if operator == "∉":
        return p.built(nodes.Unary(place, "not", p.built(nodes.Binary(place, "in", left, right))))
    return p.built(nodes.Binary(place, operator, left, right))


def _test(p: Cursor, place: Place, subject: Expr) -> Expr:
    """What follows `is` or `is not`."""
    if word := p.accept("nothing", "empty", "numeric", "integer", "fractional", across=True):
        return nodes.Unary(place, word.text, subject)
    if p.at("TYPE", across=True):
        return nodes.TypeTest(place, subject, operands.type_name(p))
    if p.at("EXT", across=True):
        argument = Argument(subject.place, UNLABELLED, subject)
        call = nodes.ExtensionCall(p.place, p.advance().value, [argument], depth=subject.depth)
        return nodes.Unary(place, "truth", call)
    if p.accept("between", across=True):
        low = sum_(p)
        p.expect("and", across=True)
        return nodes.Operation(place, "between", [subject, low, sum_(p)])
    if operator := _PHRASES.get((p.token.word, p.peek().word)):
        p.advance()
        p.advance()
        return nodes.Binary(place, operator, subject, sum_(p))
    if p.at("NAME", across=True):
        test = nodes.PredicateTest(p.place, p.advance().value, [subject])
        if p.at("(") or _bound_follows(p):
            p.fail(f"a name after `is` is a predicate; to compare, put {test.name} in parentheses")
        return test
    other, operator = sum_(p), "="
    if _bound_follows(p):
        p.advance()
        operator = "<=" if p.advance().word == "less" else ">="
    return nodes.Binary(place, operator, subject, other)


def _bound_follows(p: Cursor) -> bool:
    return p.at("or") and p.peek().word in ("less", "more")


def unary(p: Cursor) -> Expr:
    place = p.place
    if p.token.kind not in _UNARY:
        return _power(p, operands.base(p))
    operator = p.advance().kind
    if operator == "parse" and p.accept("strict"):
        operator = "parse strict"
    elif operator == "round":
        p.expect("half", why="(round half even, round half up or round half down)")
        operator = "round half " + p.expect("even", "up", "down").word
    with p.nested("expressions"):
        if operator.split()[0] in MATH and p.accept("("):
            operand = expression(p)
            p.expect(")")
            return _power(p, p.built(nodes.Unary(place, operator, operand)))
        return p.built(nodes.Unary(place, operator, unary(p)))


def _power(p: Cursor, base: Expr) -> Expr:
    if not p.at("^", "²", "³"):
        return base
    place, sign = p.place, p.advance()
    if sign.kind in _POWERS:
        return p.built(nodes.Binary(place, "^", base, nodes.Literal(place, _POWERS[sign.kind])))
    with p.nested("expressions"):
        return p.built(nodes.Binary(place, "^", base, unary(p)))
