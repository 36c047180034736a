"""Blocks and statements."""

from collections.abc import Callable
from typing import TypeVar

from cardwright.ges import nodes
from cardwright.ges.nodes import Expr, Statement
from cardwright.ges.parser import expressions, operands, selectors
from cardwright.ges.parser.cursor import Cursor, Misparse

DECLARATION_WORDS = ("constant", "record", "function", "predicate", "on")
_STATEMENT_WORDS = ("let", "if", "emit", "publish", "for")
_CONTINUATIONS = (*expressions.LEVELS, "^", "when", ",", ".", "with")

Item = TypeVar("Item")


def braced(p: Cursor, read: Callable[[Cursor], Item]) -> list[Item]:
    """The items between { and }. After an error, reading goes on with the next item."""
    opener = p.expect("{", across=True)
    items = []
    while not p.accept("}", across=True):
        if p.accept(";", across=True):
            continue
        if p.token.kind == "EOF" or at_declaration(p):
            p.fail("this `{` is never closed", (opener.line, opener.column))
        start = p.token
        try:
            items.append(read(p))
        except Misparse:
            p.header_depth = None
            if p.token is start:
                p.advance()
            _skip_item(p, opener.depth + 1)
            if p.token.kind == "EOF" or at_declaration(p):
                raise
    return items


def at_declaration(p: Cursor) -> bool:
    return p.token.starts_line and p.token.kind in DECLARATION_WORDS and p.peek().kind != ":"


def _skip_item(p: Cursor, depth: int) -> None:
    braces = 0
    while p.token.kind != "EOF" and not at_declaration(p):
        token = p.token
        if braces == 0:
            separated = token.depth <= depth and (token.broken or token.kind == ";")
            carries_on = token.kind in ("else", "otherwise", "{")
            # After an unclosed bracket no line break counts, so a keyword has to do.
            resumes = token.starts_line and token.kind in _STATEMENT_WORDS
            if token.kind == "}" or resumes or (separated and not carries_on):
                return
        braces += (token.kind == "{") - (token.kind == "}")
        p.advance()


def block(p: Cursor) -> list[Statement]:
    return braced(p, _terminated)


def _terminated(p: Cursor) -> Statement:
    statement = _statement(p)
    if not (p.token.starts_line or p.at(";", "}")):
        p.expected("the end of the statement")
    return statement


def _body(p: Cursor) -> list[Statement]:
    with p.nested("statements"):
        return block(p) if p.at("{", across=True) else [_statement(p)]


def _statement(p: Cursor) -> Statement:
    place, kind = p.place, p.token.kind
    if kind == "let":
        return _let(p)
    if kind == "if":
        return _if(p)
    if kind == "for":
        p.advance()
        return _for(p)
    if kind == "random" and p.peek().kind == "with":
        p.advance()
        p.advance()
        return nodes.RandomScope(place, expressions.expression(p), _body(p))
    if kind in ("emit", "publish") and not operands.at_timed_send(p):
        return operands.send(p, expressions.expression)
    if kind in _CONTINUATIONS and kind not in ("-", "is", "when") and p.token.broken:
        p.fail(f"`{p.token.text}` cannot start a line; move it to the end of the line above")
    return expressions.expression(p)


def _let(p: Cursor) -> nodes.Let:
    place = p.place
    p.advance()
    name = p.name("a name")
    p.expect("be", why=f"(write `let {name.text} be …`)")
    return nodes.Let(place, name, expressions.expression(p))


def _check(p: Cursor) -> nodes.Let | Expr:
    return _let(p) if p.token.kind == "let" else expressions.expression(p)


def _if(p: Cursor) -> nodes.If:
    place = p.place
    p.advance()
    checks = [_check(p)]
    while p.accept(";") and not p.at("{", across=True):
        checks.append(_check(p))
    if p.at("not") and p.peek().kind == "in":
        p.expected("`{`")
    return nodes.If(place, checks, _body(p), _body(p) if p.accept("else", across=True) else [])


def _for(p: Cursor) -> nodes.For:
    place, p.header_depth = p.place, p.token.depth
    variables, source = selectors.variables(p), selectors.loop_source(p)
    another = p.opens_clause()
    p.header_depth = None
    if not another:
        return nodes.For(place, variables, source, _body(p))
    p.advance()
    with p.nested("statements"):
        return nodes.For(place, variables, source, [_for(p)])
