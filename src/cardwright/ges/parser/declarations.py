"""Constants, records, functions and handlers."""

import re

from cardwright.errors import Diagnostic, RulesError
from cardwright.ges import nodes
from cardwright.ges.lexer import tokenize
from cardwright.ges.nodes import Declaration
from cardwright.ges.parser import expressions, operands, statements
from cardwright.ges.parser.cursor import Cursor, Misparse
from cardwright.ges.runtime.arithmetic import negate
from cardwright.ges.runtime.values import UNLABELLED, Tag

_MODULE_PART = re.compile(r"[a-z][a-z0-9]*")
_UNSUPPORTED = ("schema", "document", "store", "external", "asm")


def read(text: str, first_line: int) -> tuple[list[Declaration], list[Diagnostic]]:
    """The declarations in some whole lines of a file, and all that is wrong with them."""
    p = Cursor(tokenize(text, first_line))
    try:
        return _declarations(p), p.diagnostics
    except RulesError:
        return [], p.diagnostics


def _declarations(p: Cursor) -> list[Declaration]:
    declarations: list[Declaration] = []
    first = True
    while p.token.kind != "EOF":
        if p.accept(";", across=True):
            continue
        start = p.token
        try:
            if first and start.kind == "module":
                _module(p)
            else:
                declarations.append(_declaration(p))
                if not (p.token.starts_line or p.at(";")):
                    p.expected("the end of the declaration")
        except Misparse:
            p.header_depth = None
            if p.token is start:
                p.advance()
            while not (p.token.kind == "EOF" or _resumes(p)):
                p.advance()
        first = False
    return declarations


def _resumes(p: Cursor) -> bool:
    outermost = p.token.depth == 0 and p.token.kind in statements.DECLARATION_WORDS
    return outermost or statements.at_declaration(p)


def _module(p: Cursor) -> None:
    p.advance()
    while True:
        cut_off = p.token.broken and p.peek(-1).kind != "."
        if cut_off or not _MODULE_PART.fullmatch(p.token.text):
            p.expected("a module name in lowercase, like cards.rummy")
        p.advance()
        if not p.accept("."):
            return


def _declaration(p: Cursor) -> Declaration:
    match p.token.kind:
        case "constant":
            return _constant(p)
        case "record":
            return _record(p)
        case "function" | "predicate":
            return _function(p)
        case "on":
            return _on(p)
        case "module":
            p.fail("`module` comes once, before everything else")
    if p.token.word in _UNSUPPORTED:
        p.unsupported(f"`{p.token.word}` declarations")
    if p.token.kind in (*expressions.LEVELS, "when"):
        p.fail(f"`{p.token.text}` cannot start a line; move it to the end of the line above")
    p.expected("a declaration: on, function, predicate, constant or record", across=True)


def _constant(p: Cursor) -> nodes.Constant:
    p.advance()
    if not p.at("CONST"):
        p.expected("a constant's name, like $handSize")
    place, name = p.place, p.advance().value
    p.expect("be")
    negative = p.accept("-", across=True)
    numeral = p.at("NUMBER", *operands.MATH_CONSTANTS, across=True)
    value = operands.scalar(p) if numeral or not negative else None
    if value is None:
        p.expected("one number, text, tag, Boolean or nothing (else use a function)", across=True)
    if negative:
        value.value = negate(value.value)
    return nodes.Constant(place, name, value)


def _record(p: Cursor) -> nodes.RecordDeclaration:
    p.advance()
    name = operands.type_name(p)
    p.expect("as")
    return nodes.RecordDeclaration(name.place, name.text, statements.braced(p, _field))


def _field(p: Cursor) -> nodes.Field:
    positional = p.accept(UNLABELLED, across=True) is not None
    name = p.plain_name("a field's name", label=True, across=True)
    p.expect(":", why="and a space before the field's type")
    field = nodes.Field(name.place, name, positional, operands.type_name(p), [], None)
    if p.peek().word == "between" and p.accept("clamped", across=True):
        field.bounds = operands.clamp_bounds(p)
    if p.peek().word == "by" and p.accept("computed", across=True):
        if positional:
            p.fail("a computed field is no parameter, so it cannot be positional", name.place)
        p.advance()
        field.computed = expressions.expression(p)
    p.accept(",")
    return field


def _parameter(p: Cursor) -> nodes.Parameter:
    unlabelled = p.accept(UNLABELLED)
    name = p.name("a parameter") if unlabelled else p.plain_name("a label")
    cast = operands.type_name(p) if p.accept("as") else None
    return nodes.Parameter(name.place, UNLABELLED if unlabelled else name.text, name, cast)


def _function(p: Cursor) -> nodes.Function:
    predicate = p.advance().kind == "predicate"
    name = p.plain_name("a function's name")
    p.expect("(")
    parameters = p.bracketed(_parameter, ")")
    p.expect("be", why="and one expression")
    return nodes.Function(name.place, name.text, parameters, expressions.expression(p), predicate)


def _tag(p: Cursor) -> Tag:
    if not p.at("TAG", across=True):
        p.expected("a tag, like #urgent", across=True)
    return Tag(p.advance().value)


def _on(p: Cursor) -> nodes.On:
    p.advance()
    if not p.at("MSG", "initialization", "undeliverable"):
        p.expected("a message's name, which starts with a capital letter")
    on = nodes.On(p.place, p.advance().value, [], None, [], [], [])
    if p.accept("("):
        on.parameters = p.bracketed(_parameter, ")")
    elif p.accept("as"):
        on.whole = p.name("a name for the message")
    while word := p.accept("matching", "without", across=True):
        clauses = on.matching if word.kind == "matching" else on.without
        clauses += p.several(lambda p: frozenset(p.several(_tag, "|")))
    on.body = statements.block(p)
    return on
