"""What stands between the operators: literals, names, calls, collections and sends."""

import math
from collections.abc import Callable

from cardwright.ges import nodes
from cardwright.ges.lexer import MATH_WORDS, RESERVED
from cardwright.ges.nodes import Argument, Expr, Literal, Name
from cardwright.ges.parser import expressions, selectors, slips
from cardwright.ges.parser.cursor import Cursor
from cardwright.ges.runtime.values import UNLABELLED, Dice, Handler, Tag

MATH_CONSTANTS = {"pi": math.pi, "e": math.e, "tau": math.tau, "infinity": math.inf}
_WORDS = {"true": True, "false": False, "nothing": None}
_SCALARS = frozenset(("NUMBER", "TEXT", "TAG", *MATH_CONSTANTS, *_WORDS))
_UNSUPPORTED_TYPES = {
    "Vector": "vectors and geometry",
    "Point": "vectors and geometry",
    "Series": "series",
    "Bytes": "bytes",
}
# Contextual words that carry on the construct round an operand, so are not the start of one.
_CONTINUATIONS = ("then", "where", "by", "step", "ascending", "descending", "weighted", "between")


def scalar(p: Cursor) -> Literal | None:
    if p.token.kind not in _SCALARS:
        return None
    place, token = p.place, p.advance()
    if token.kind in MATH_CONSTANTS:
        return Literal(place, MATH_CONSTANTS[token.kind], real=True)
    if token.kind == "TAG":
        return Literal(place, Tag(token.value))
    real = token.kind == "NUMBER" and "." in token.text
    return Literal(place, _WORDS.get(token.kind, token.value), real)


def base(p: Cursor) -> Expr:
    """An operand with its suffixes."""
    read: Callable[[Cursor], Expr]
    if p.token.kind == "EXT" and (p.peek().kind != "(" or p.peek().broken):
        read = _bare_extension
    elif p.token.word == "from":
        read = range_
    elif (literal := scalar(p)) is not None:
        return selectors.suffixes(p, literal)
    else:
        read = _READERS.get(p.token.kind, _no_operand)
    with p.nested("expressions"):
        operand = read(p)
    chain = operand if read is _collection and isinstance(operand, nodes.Pipeline) else None
    return selectors.suffixes(p, operand, chain)


def _no_operand(p: Cursor) -> Expr:
    p.refuse_unsupported()
    if p.token.kind == "when":
        p.fail("a choice inside an operator or another choice needs parentheses")
    if p.token.kind in (")", "]") and p.peek(-1).kind == ",":
        p.fail("remove the comma before the closing bracket")
    if p.token.text in RESERVED and p.peek().kind == ":" and not p.at("else", across=True):
        p.name("a label")
    p.expected("a value", across=True)


def starts_operand(p: Cursor) -> bool:
    kinds = (*_SCALARS, *_READERS, *expressions.MATH, "-", "not", "empty", "parse")
    return p.at(*kinds) and not p.at("is", *_CONTINUATIONS)


def _parenthesised(p: Cursor) -> Expr:
    opened = p.advance().line
    inner = expressions.expression(p)
    p.expect(")", why=f"(the bracket was opened on line {opened})")
    return p.deepened(inner, inner.depth + 1)


def _named(p: Cursor) -> Expr:
    place, token = p.place, p.advance()
    if p.at("("):
        return p.built(nodes.Call(place, token.value, arguments(p)))
    glued = p.at("SELECTOR") and p.token.column == token.column + len(token.text)
    if glued and p.token.value not in selectors.READERS:
        p.fail(f"put a space after the colon: `{token.text}: {p.token.text[1:]}`")
    return nodes.Variable(place, token.value)


def _at_label(p: Cursor) -> bool:
    return p.peek().kind == ":" and (p.token.kind == "NAME" or p.token.kind in RESERVED)


def _argument(p: Cursor) -> Argument:
    place, label = p.place, UNLABELLED
    if _at_label(p):
        label = p.plain_name("a label", label=True).text
        p.advance()
    return Argument(place, label, expressions.expression(p))


def arguments(p: Cursor) -> list[Argument]:
    p.expect("(")
    return p.bracketed(_argument, ")")


def _extension_name(p: Cursor) -> str:
    name: str = p.token.value
    function = name.partition(".")[2]
    if function in RESERVED - MATH_WORDS:
        p.fail(f"`{function}` is a reserved word, so no extension has that name")
    p.advance()
    return name


def _extension(p: Cursor) -> Expr:
    return p.built(nodes.ExtensionCall(p.place, _extension_name(p), arguments(p)))


def _bare_extension(p: Cursor) -> Expr:
    place, name = p.place, _extension_name(p)
    given: list[Argument] = []
    while _at_label(p) and not p.token.broken:
        given.append(_argument(p))
    if not given:
        values = []
        if p.accept("of"):
            values = p.several(expressions.equality, "and")
        elif starts_operand(p):
            values = [expressions.unary(p)]
        given = [Argument(value.place, UNLABELLED, value) for value in values]
    return p.built(nodes.ExtensionCall(place, name, given))


def _entry(p: Cursor) -> Argument:
    key = p.plain_name("a key")
    p.expect(":")
    value = Literal(key.place, True) if p.at(",", "]") else expressions.expression(p)
    return Argument(key.place, key.text, value)


def _collection(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    if p.accept(":"):
        p.expect("]")
        return nodes.MapOf(place, [])
    if p.at("SELECTOR"):
        return selectors.combination(p, place)
    if _at_label(p):
        return p.built(nodes.MapOf(place, p.bracketed(_entry, "]")))
    return p.built(nodes.ListOf(place, p.bracketed(expressions.expression, "]")))


def type_name(p: Cursor) -> Name:
    if not p.at("TYPE", across=True):
        p.expected("a type, like :Text", across=True)
    place, name = p.place, p.advance().value
    if name in _UNSUPPORTED_TYPES:
        p.unsupported(f"{_UNSUPPORTED_TYPES[name]} (`:{name}`)", place)
    if name == "Quantity":
        p.expect("(")
        if not p.at("s", "second", "none") or p.peek().kind != ")":
            p.unsupported("units other than seconds (`:Quantity`)", place)
        name = "Quantity(none)" if p.advance().word == "none" else "Quantity(s)"
        p.advance()
    return Name(place, name)


def _typed(p: Cursor) -> Expr:
    place, name = p.place, type_name(p).text
    if name == "List" and p.accept("["):
        return selectors.generated_list(p, place)
    if name == "Dice" and p.accept("["):
        return Literal(place, Dice(p.bracketed(lambda p: p.whole_number("a roll"), "]")))
    if name in ("Message", "Handler") and p.at("(") and p.peek().kind == "MSG":
        p.advance()
        inner = _handler(p) if name == "Handler" else tags(p, message(p), expressions.expression)
        if name == "Message" and p.accept(","):
            given = (inner, expressions.expression(p))
            inner = nodes.Construct(place, name, [Argument(place, UNLABELLED, v) for v in given])
            p.built(inner)
        p.expect(")")
        return inner
    construct = nodes.Construct(place, name, arguments(p))
    if name == "Text" and "utf8" in construct.labels:
        p.unsupported("bytes (`:Text(utf8: …)`)", place)
    return p.built(construct)


def _slot(p: Cursor) -> str:
    if p.accept(UNLABELLED):
        p.accept("NAME")
        return UNLABELLED
    return p.plain_name("a label").text


def _handler(p: Cursor) -> Expr:
    place, name = p.place, p.advance().value
    p.expect("(")
    return Literal(place, Handler(name, p.bracketed(_slot, ")")))


def _only_slots(p: Cursor) -> bool:
    distance = 2
    while p.peek(distance).kind in ("NAME", UNLABELLED):
        distance += 1 + (
            p.peek(distance).kind == UNLABELLED and p.peek(distance + 1).kind == "NAME"
        )
        if p.peek(distance).kind != ",":
            break
        distance += 1
    return p.peek(distance).kind == ")"


def _message_or_handler(p: Cursor) -> Expr:
    if p.peek().kind == "(" and not p.peek().broken and _only_slots(p):
        return _handler(p)
    value = message(p)
    if set(value.labels) <= {UNLABELLED}:
        if foreign := slips.FOREIGN_VALUES.get(value.name):
            p.fail(foreign, value.place)
        if p.peek(-3).word == "handler":
            p.fail(f"a handler lists its labels, as in `{value.name}(action, player)`", value.place)
        advice = f"send it with `emit`, or write :Message({value.name}(…)) to keep it as a value"
        p.fail(f"{value.name} starts with a capital, so it is a message; {advice}", value.place)
    return p.built(value)


def message(p: Cursor) -> nodes.MessageOf:
    place, name = p.place, p.advance().value
    value = nodes.MessageOf(place, name, arguments(p) if p.at("(") else [])
    value.depth = max((argument.value.depth for argument in value.arguments), default=1)
    return value


def tags(p: Cursor, value: Expr, read: Callable[[Cursor], Expr]) -> Expr:
    if not p.accept("with"):
        return value
    tagged = nodes.Tagged(value.place, value, p.several(read))
    tagged.depth = max(child.depth for child in tagged.children())
    return tagged


def send(p: Cursor, read: Callable[[Cursor], Expr]) -> nodes.Send:
    """`emit` or `publish`. No host here has an outbound sink, so the two do the same."""
    place, delay, timed = p.place, None, at_timed_send(p)
    p.advance()
    if timed:
        if p.token.word == "every":
            p.unsupported("named timers (`emit every`)")
        p.advance()
        delay, read = expressions.expression(p), expressions.unary
    value = tags(p, message(p) if p.token.kind == "MSG" else read(p), read)
    if p.at("named"):
        p.unsupported("named timers (`named`)")
    return nodes.Send(place, value, delay)


_AFTER_VARIABLE = ("with", ";", "}", ")", "]", ",", ".", "[", "else")


def at_timed_send(p: Cursor) -> bool:
    """Whether the `after` or `every` behind this verb is the grammar's word, and not a name."""
    if p.peek().word not in ("after", "every"):
        return False
    following = p.peek(2)
    if following.broken:
        return following.kind in ("NUMBER", "CONST")
    call = following.kind == "(" and p.peek(4).kind == ":"
    return not call and following.kind not in _AFTER_VARIABLE


def range_(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    bounds = _bounds(p)
    if p.accept("step"):
        bounds.append(expressions.expression(p))
    return p.built(nodes.Operation(place, "range", bounds))


def _bounds(p: Cursor) -> list[Expr]:
    low = expressions.sum_(p)
    p.expect("to", across=True)
    return [low, expressions.sum_(p)]


def _random(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    if p.accept("with"):
        return p.built(nodes.Seeded(place, expressions.expression(p), expressions.expression(p)))
    p.accept("from")
    return p.built(nodes.Operation(place, "random", _bounds(p)))


def _roll(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    p.expect("dice")
    count, word = p.whole_number("the number of dice"), p.token.word
    if p.accept("d"):
        sides = p.whole_number("the number of sides")
    elif word[:1] == "d" and word[1:].isdigit() and len(word) < 12 and 0 < int(word[1:]) < 2**31:
        sides = int(p.advance().word[1:])
    else:
        p.expected("the dice's sides, as in `roll dice 2d6`")
    return nodes.Operation(place, "roll", [Literal(place, count), Literal(place, sides)])


def _extreme(p: Cursor) -> Expr:
    place, word = p.place, p.advance().kind
    p.expect("of", why=f"(write `{word} of a and b`)")
    return p.built(nodes.Operation(place, word, p.several(expressions.equality, "and")))


def clamp_bounds(p: Cursor) -> list[Expr]:
    p.expect("between", across=True)
    low = expressions.equality(p)
    p.expect("and")
    return [low, expressions.equality(p)]


def _clamp(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    return p.built(nodes.Operation(place, "clamp", [expressions.unary(p), *clamp_bounds(p)]))


def _nullary_test(p: Cursor) -> Expr:
    p.advance()
    negated = p.accept("not")
    name = p.name("a predicate's name")
    test = nodes.PredicateTest(name.place, name.text, [])
    return p.built(nodes.Unary(name.place, "not", test)) if negated else test


_READERS: dict[str, Callable[[Cursor], Expr]] = {
    "NAME": _named,
    "CONST": lambda p: nodes.ConstantRef(p.place, p.advance().value),
    "EXT": _extension,
    "TYPE": _typed,
    "MSG": _message_or_handler,
    "(": _parenthesised,
    "[": _collection,
    "emit": lambda p: p.built(send(p, expressions.unary)),
    "publish": lambda p: p.built(send(p, expressions.unary)),
    "random": _random,
    "roll": _roll,
    "min": _extreme,
    "max": _extreme,
    "clamp": _clamp,
    "is": _nullary_test,
}
