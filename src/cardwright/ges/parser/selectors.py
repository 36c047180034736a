"""Suffixes: members, lookups and selectors.

A selector that is another one after a filter or a projection is read as the two:
`:count x where c` becomes `:filter x where c :count`.
"""

from collections.abc import Callable

from cardwright.errors import did_you_mean
from cardwright.ges import nodes
from cardwright.ges.nodes import Argument, Expr, Name, Step
from cardwright.ges.parser import expressions, operands
from cardwright.ges.parser.cursor import Cursor, depth_of
from cardwright.ges.parser.slips import FOREIGN_CALLS
from cardwright.ges.runtime.program import Place

COMBINATIONS = ("cartesian", "lockstep", "zip", "union", "intersect", "difference")
_KINDS = {"pair": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_SLICES = ("first", "last", "highest", "lowest")


def suffixes(p: Cursor, value: Expr, chain: nodes.Pipeline | None = None) -> Expr:
    """Selectors that follow `chain` directly are added to it, so that they can be fused."""
    while p.at(".", "["):
        place = p.place
        if p.advance().kind == ".":
            name = p.plain_name("a member's name", label=True, across=True)
            value = p.built(nodes.Member(name.place, value, name.text))
            continue
        with p.nested("expressions"):
            if not p.at("SELECTOR"):
                value = p.built(nodes.Lookup(place, value, expressions.expression(p)))
            if p.at("SELECTOR"):
                if value is not chain:
                    chain = nodes.Pipeline(place, value, [], depth=value.depth)
                value = _steps(p, chain)
        p.expect("]", why=f"or a selector (the bracket was opened on line {place[0]})")
    return value


def _steps(p: Cursor, chain: nodes.Pipeline) -> nodes.Pipeline:
    while p.at("SELECTOR"):
        place, name = p.place, p.token.value
        if name == "term":
            p.unsupported("series (`:term`)")
        if name not in READERS:
            hint = did_you_mean(f":{name}", (f":{known}" for known in READERS))
            if name in FOREIGN_CALLS:
                hint = f"; {FOREIGN_CALLS[name]}"
            p.fail(f"there is no selector :{name}{hint}")
        p.advance()
        steps = READERS[name](p, Step(place, name))
        chain.steps += steps
        p.deepened(chain, max(chain.depth, *map(depth_of, steps)) + 1)
    return chain


def combination(p: Cursor, place: Place) -> nodes.Pipeline:
    """`[:cartesian a, b …]`, from its selector on."""
    if p.token.value not in COMBINATIONS:
        p.fail(f"{p.token.text} needs something to select from, written just before the `[`")
    step = Step(p.place, p.advance().value)
    source, *step.operands = p.several(expressions.expression)
    if not step.operands:
        p.fail(f":{step.name} needs at least two sources", step.place)
    chain = _steps(p, p.built(nodes.Pipeline(place, source, [step])))
    p.expect("]")
    return chain


def generated_list(p: Cursor, place: Place) -> Expr:
    """`:List[:select x in xs where c => e]`, from its selector on."""
    if not p.at("SELECTOR") or p.token.value != "select":
        p.expected("`:select`")
    p.advance()
    variables = [p.name("a variable")]
    source = loop_source(p)
    steps = []
    if p.accept("where"):
        steps.append(Step(place, "filter", [], variables, [expressions.expression(p)]))
    p.expect("=>")
    steps.append(Step(place, "select", [], variables, [expressions.expression(p)]))
    p.expect("]")
    return p.built(nodes.Pipeline(place, source, steps))


def loop_source(p: Cursor) -> Expr:
    if p.at("from"):
        return operands.range_(p)
    p.expect("in", "from")
    if p.at("from", across=True):
        p.fail("a range needs no `in`: write `x from 1 to 3`")
    return expressions.expression(p)


def variables(p: Cursor) -> list[Name]:
    return p.several(lambda p: p.name("a variable", across=True))


def _scoped(p: Cursor, step: Step, link: str) -> Step:
    if p.at("]", "SELECTOR") and link != "by" and step.accumulator is None:
        form = "x where condition" if link == "where" else "x => x"
        p.fail(f":{step.name} names each item first: `xs[:{step.name} {form}]`")
    step.variables = variables(p)
    p.expect(link, why=f"after the variable of :{step.name.split()[0]}")
    step.bodies = [expressions.expression(p)]
    return step


def _where(p: Cursor, step: Step) -> list[Step]:
    return [_scoped(p, step, "where")]


def _lambda(p: Cursor, step: Step) -> list[Step]:
    return [_scoped(p, step, "=>")]


def _bare(_: Cursor, step: Step) -> list[Step]:
    return [step]


def _filtered(p: Cursor, step: Step) -> list[Step]:
    return [*_where(p, Step(step.place, "filter")), step] if p.at("NAME") else [step]


def _projected(p: Cursor, step: Step) -> list[Step]:
    return [*_lambda(p, Step(step.place, "select")), step] if p.at("NAME") else [step]


def _fold(p: Cursor, step: Step) -> list[Step]:
    step.accumulator = p.name("a name for the accumulator")
    if step.name == "fold":
        p.expect("be")
        step.operands = [expressions.expression(p)]
    p.expect(",")
    return _lambda(p, step)


def _direction(p: Cursor, step: Step) -> list[Step]:
    step.name += " " + p.expect("ascending", "descending").word
    return [step]


def _by(p: Cursor, step: Step) -> list[Step]:
    p.expect("by")
    step.name += " by"
    return _lambda(p, step)


def _map(p: Cursor, step: Step) -> list[Step]:
    _scoped(p, step, "by")
    if p.accept("=>"):
        step.bodies.append(expressions.expression(p))
    return [step]


def _contains(p: Cursor, step: Step) -> list[Step]:
    if word := p.accept("any", "all"):
        step.name += " " + word.word
    step.operands = [expressions.expression(p)]
    return [step]


def _slice(p: Cursor, step: Step) -> list[Step]:
    step.name += " " + p.expect(*_SLICES).word
    step.count = p.whole_number("a count")
    return [step]


def _pattern(p: Cursor, step: Step) -> list[Step]:
    word = p.expect(*_KINDS, "full", "straight").word
    if word == "full":
        p.expect("house")
        step.name += " full house"
    elif word == "straight":
        step.name += " straight"
    else:
        step.count = _KINDS[word]
        has_of = p.accept("of") if word == "pair" else p.expect("of")
        if has_of and word != "pair" and p.at("a") and p.peek().word == "kind":
            p.advance()
            p.advance()
        elif has_of:
            step.operands = [expressions.unary(p)]
        step.name += " of" if step.operands else " of a kind"
    return [step]


def _shape(p: Cursor) -> Expr:
    place = p.place
    p.advance()
    with p.nested("expressions"):
        return p.built(nodes.ShapeOf(place, p.bracketed(_shape_entry, "]")))


def _shape_entry(p: Cursor) -> Argument:
    key = p.plain_name("a member's name")
    p.expect(":")
    nested = p.at("[") and p.peek().kind == "NAME" and p.peek(2).kind == ":"
    return Argument(key.place, key.text, _shape(p) if nested else expressions.expression(p))


def _has(p: Cursor, step: Step) -> list[Step]:
    if not p.at("["):
        return _pattern(p, step)
    step.name, step.operands = "has shape", [_shape(p)]
    return [step]


def _draw(p: Cursor, step: Step) -> list[Step]:
    step.count = p.whole_number("a count")
    step.name = "draw" if step.count == 1 else "take first"
    return [step]


def _choose(p: Cursor, step: Step) -> list[Step]:
    steps = _draw(p, step)
    if p.at("at") and p.peek().kind == "random":
        p.advance()
        p.advance()
        step.name = "choose at random"
    if p.at("NAME") and not (p.at("weighted") and p.peek().word == "by"):
        steps[:0] = _where(p, Step(step.place, "filter", fused=False))
    if p.accept("weighted"):
        step.name = "choose weighted"
        _by(p, step)
    return steps


def _split(p: Cursor, step: Step) -> list[Step]:
    p.expect("on")
    if p.accept("whitespace"):
        step.name = "split on whitespace"
    else:
        step.operands = [expressions.expression(p)]
    return [step]


def _combined(p: Cursor, step: Step) -> list[Step]:
    step.operands = p.several(expressions.expression)
    return [step]


READERS: dict[str, Callable[[Cursor, Step], list[Step]]] = {
    **dict.fromkeys(("filter", "any", "all"), _where),
    **dict.fromkeys(("count", "first", "last", "single"), _filtered),
    **dict.fromkeys(("select", "foreach", "min", "max", "lowest", "highest"), _lambda),
    **dict.fromkeys(("sum", "average"), _projected),
    **dict.fromkeys(("fold", "reduce"), _fold),
    **dict.fromkeys(("keys", "values", "entries", "shuffle", "reverse"), _bare),
    **dict.fromkeys(COMBINATIONS, _combined),
    "sort": _direction,
    "order": lambda p, step: _direction(p, *_by(p, step)),
    "distinct": lambda p, step: _by(p, step) if p.at("by") else [step],
    "group": _by,
    "map": _map,
    "contains": _contains,
    "take": lambda p, step: _slice(p, step) if p.at(*_SLICES) else _pattern(p, step),
    "drop": _slice,
    "draw": _draw,
    "choose": _choose,
    "has": _has,
    "split": _split,
}
